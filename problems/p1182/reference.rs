//! Lists the sum of every selection, doubling the list for each number.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut sums = vec![0];
    for number in &numbers[2..] {
        sums.extend(sums.iter().map(|sum| sum + number).collect::<Vec<_>>());
    }
    println!("{}", sums[1..].iter().filter(|&&sum| sum == numbers[1]).count());
}
