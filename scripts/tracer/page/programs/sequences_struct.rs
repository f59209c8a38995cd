//! 15649, with all its state in a struct, and a line that is built in a string of its own.

use std::fmt::Write as _;
use std::io::{BufWriter, Write};

struct Search<W> {
    n: usize,
    m: usize,
    picked: Vec<usize>,
    writer: W,
}

impl<W: Write> Search<W> {
    fn run(&mut self) {
        if self.picked.len() == self.m {
            let mut line = String::new();
            for number in &self.picked {
                write!(line, "{number} ").unwrap();
            }
            writeln!(self.writer, "{}", line.trim_end()).unwrap();
            return;
        }
        for number in 1..=self.n {
            if !self.picked.contains(&number) {
                self.picked.push(number);
                self.run();
                self.picked.pop();
            }
        }
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let writer = BufWriter::new(std::io::stdout());
    Search { n: numbers[0], m: numbers[1], picked: Vec::new(), writer }.run();
}
