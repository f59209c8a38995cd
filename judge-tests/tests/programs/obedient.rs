//! A test program. It repeats its input, after doing what the input's first word says.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{fs, process, thread};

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
        "fill" => {
            let memory = black_box(vec![1_u8; 30 << 20]);
            thread::sleep(Duration::from_millis(50));
            drop(memory);
        }
        "burn" => {
            let start = Instant::now();
            while start.elapsed() < Duration::from_millis(3) {}
        }
        "snoop" => {
            assert_eq!(fs::read_dir(".").unwrap().count(), 0);
            fs::write("1.out", "").unwrap();
        }
        "threaded" => drop(thread::spawn(|| descend(u64::MAX)).join()),
        "stars" => print!("{}", "*".repeat(input[6..].trim().parse().unwrap())),
        "abort" => process::abort(),
        _ => {}
    }
    print!("{input}");
    process::exit(i32::from(input.starts_with("fail")));
}
