//! Walks up the sequence, keeping the last two numbers.

fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    let (answer, _) = (0..n).fold((0_u64, 1), |(this, next), _| (next, this + next));
    println!("{answer}");
}
