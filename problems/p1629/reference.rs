//! Goes through the bits of B from the lowest, squaring A, in 128 bits.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u128> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (mut square, modulus, mut product) = (numbers[0], numbers[2], 1);
    for bit in 0..31 {
        if (numbers[1] >> bit) & 1 == 1 {
            product = product * square % modulus;
        }
        square = square * square % modulus;
    }
    println!("{product}");
}
