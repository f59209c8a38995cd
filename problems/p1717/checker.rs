//! Accepts `yes` for `YES`, and `no` for `NO`.

use std::{env, fs, process::exit};

fn read(argument: usize) -> String {
    String::from_utf8_lossy(&fs::read(env::args_os().nth(argument).unwrap()).unwrap()).into()
}

fn main() {
    let output = read(2);
    let answer = read(3);
    let found: Vec<&str> = output.split_ascii_whitespace().collect();
    let expected: Vec<&str> = answer.split_ascii_whitespace().collect();
    for (index, (&found, &expected)) in found.iter().zip(&expected).enumerate() {
        if found != expected && found != expected.to_lowercase() {
            println!("answer {} should be {expected}, but is {found:.40}", index + 1);
            exit(1);
        }
    }
    if found.len() != expected.len() {
        println!("expected {} answers, found {}", expected.len(), found.len());
        exit(1);
    }
    if output.lines().any(|line| line.split_ascii_whitespace().count() > 1) {
        println!("the answers are right, but each must have a line of its own");
        exit(2);
    }
}
