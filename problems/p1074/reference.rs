//! The answer's bits are those of the row and of the column, taken in turns.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let spread = |number: u64| (0..15).map(|bit| ((number >> bit) & 1) << (2 * bit)).sum::<u64>();
    println!("{}", spread(numbers[1]) * 2 + spread(numbers[2]));
}
