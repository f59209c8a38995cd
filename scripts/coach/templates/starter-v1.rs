use std::io::{self, BufWriter, Write};

fn solve(input: &str, out: &mut impl Write) -> io::Result<()> {
    // The words of the input. To make a number of one:
    //     let n: usize = words[0].parse().unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();

    // Replace this line with your answer.
    writeln!(out, "not solved yet: {words:?}")
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let mut out = BufWriter::new(io::stdout().lock());
    solve(&input, &mut out)?;
    out.flush()
}
