//! Multiplies in a loop.

fn main() {
    let n: u128 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", (1..=n).product::<u128>());
}
