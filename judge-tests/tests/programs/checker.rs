//! A test checker. It does what the input's first word says, and else accepts any order of words.

use std::{env, fs, process::exit};

fn main() {
    let files: Vec<_> = env::args().skip(1).map(|path| fs::read_to_string(path).unwrap()).collect();
    let [output, answer] = [1, 2].map(|index| {
        let mut words: Vec<_> = files[index].split_whitespace().collect();
        words.sort();
        words
    });
    match files[0].split_whitespace().next() {
        Some("ugly") => exit(2),
        Some("confused") => exit(3),
        Some("crash") => panic!("as asked"),
        Some("endless") => loop {
            println!("{:1000}", "hm");
        },
        _ if output != answer => {
            println!("other words");
            eprintln!("than the answer's");
            exit(1)
        }
        _ => {}
    }
}
