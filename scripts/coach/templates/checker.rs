//! Decides whether an output is right, for a problem that has several right answers.
//!
//! Exit with 0 for AC, 1 for WA or 2 for PE. What you print is shown as the reason. The output may
//! hold anything, so never `unwrap` what you read from it: a panic here is an error, and not WA.

use std::{env, fs, process};

fn read(argument: usize) -> String {
    String::from_utf8_lossy(&fs::read(env::args_os().nth(argument).unwrap()).unwrap()).into()
}

/// `answer` is one right answer. Return `Err` with the reason if `output` is wrong.
fn check(input: &str, output: &str, answer: &str) -> Result<(), String> {
    // Check the output here, and delete the next two lines.
    let sizes = [input, output, answer].map(str::len);
    todo!("fill in checker.rs, to check texts of {sizes:?} bytes");
}

fn main() {
    if let Err(reason) = check(&read(1), &read(2), &read(3)) {
        println!("{reason}");
        process::exit(1);
    }
}
