//! Each innermost pair adds the product of all the brackets that are open around it, and its own.

fn value(text: &[u8]) -> u64 {
    let mut open = Vec::new();
    let mut total = 0;
    for (at, &bracket) in text.iter().enumerate() {
        let factor = if b"()".contains(&bracket) { 2 } else { 3 };
        if b"([".contains(&bracket) {
            open.push(factor);
        } else if open.pop() != Some(factor) {
            return 0;
        } else if b"([".contains(&text[at - 1]) {
            total += factor * open.iter().product::<u64>();
        }
    }
    if open.is_empty() {
        total
    } else {
        0
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", value(input.trim().as_bytes()));
}
