//! Prints the same rows in the way that its input names.

use std::fmt::Write as _;
use std::io::{self, BufWriter, Write};

struct Sinks {
    way: String,
    writer: BufWriter<io::Stdout>,
    text: String,
    bytes: Vec<u8>,
}

fn put(row: String, to: &mut Sinks) {
    match to.way.as_str() {
        "println" => println!("{row}"),
        "writeln" => writeln!(to.writer, "{row}").unwrap(),
        "write_all" => to.writer.write_all((row + "\n").as_bytes()).unwrap(),
        "bytes" => to.bytes.extend(row.bytes().chain([b'\n'])),
        "stderr" => writeln!(io::stderr().lock(), "{row}").unwrap(),
        "mixed" => {
            write!(to.text, "{row}").unwrap();
            to.text.push('\n');
        }
        _ => to.text += &(row + "\n"),
    }
}

fn show(n: u8, to: &mut Sinks) {
    put(format!("({n}"), to);
    if n > 1 {
        show(n - 1, to);
    }
    put(format!("{n})"), to);
}

fn main() {
    let way = io::read_to_string(io::stdin()).unwrap().trim().to_string();
    let writer = BufWriter::new(io::stdout());
    let mut sinks = Sinks { way, writer, text: String::new(), bytes: Vec::new() };
    show(2, &mut sinks);
    print!("{}{}", sinks.text.trim_end(), String::from_utf8_lossy(&sinks.bytes));
}
