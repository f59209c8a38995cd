//! A test program. It repeats its input, but gets a size of 4 or more wrong.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    match input.split_whitespace().nth(1).and_then(|size| size.parse().ok()) {
        Some(size @ 4_u32..) => print!("{}", input.replacen(&size.to_string(), "3", 1)),
        _ => print!("{input}"),
    }
}
