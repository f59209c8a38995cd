//! Makes no calls: there is one for each pair that matches, and one more.

fn main() {
    for word in std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace().skip(1) {
        let pairs = word.bytes().zip(word.bytes().rev()).take(word.len() / 2);
        let matched = pairs.take_while(|(left, right)| left == right).count();
        println!("{} {}", u8::from(matched == word.len() / 2), matched + 1);
    }
}
