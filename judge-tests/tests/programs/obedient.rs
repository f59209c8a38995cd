//! A test program. It repeats its input, after doing what the input's first word says.

use std::hint::black_box;
use std::io::{self, Write};
use std::{process, thread, time::Duration};

fn descend(calls: u64) -> u64 {
    if calls == 0 {
        return 0;
    }
    black_box(descend(calls - 1)) + 1
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    match input.split_whitespace().next().unwrap_or_default() {
        "spin" => loop {
            black_box(());
        },
        "sleep" => thread::sleep(Duration::from_secs(600)),
        "flood" => while writeln!(io::stdout(), "{:1000}", "wrong").is_ok() {},
        "grumble" => eprint!("{}", "grumble\n".repeat(1 << 17)),
        "hoard" => loop {
            black_box(vec![1_u8; 1 << 20]).leak();
        },
        "reserve" => drop(black_box(Vec::<u8>::with_capacity(1 << 30))),
        "deep" => assert_eq!(descend(1_000_000), 1_000_000),
        "bottomless" => println!("{}", descend(u64::MAX)),
        "panic" => panic!("{}", black_box("as asked")),
        "overreach" => drop(black_box(vec![0_u64; black_box(usize::MAX)])),
        "underflow" => println!("{}", [0][black_box(0_usize) - 1]),
        "abort" => process::abort(),
        _ => {}
    }
    print!("{input}");
    process::exit(i32::from(input.starts_with("fail")));
}
