use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    // The words of the input. To make a number of one:
    //     let n: usize = words[0].parse().unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();

    // Replace this line with your answer.
    println!("not solved yet: {words:?}");
}
