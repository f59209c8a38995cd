//! A test program. It repeats its input, after doing what the input's first word says.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{env, fs, process, thread};

fn descend(calls: u64) -> u64 {
    if calls == 0 {
        return 0;
    }
    black_box(descend(calls - 1)) + 1
}

/// Starts a copy of this program, which writes the file `pulse` for as long as it lives.
#[allow(clippy::zombie_processes)]
fn leave_a_child(pulse: &str) {
    process::Command::new(env::current_exe().unwrap()).env("PULSE", pulse).spawn().unwrap();
    while fs::metadata(pulse).is_err() {}
}

fn main() {
    while let Some(pulse) = env::var_os("PULSE") {
        let _ = fs::write(pulse, "");
        thread::sleep(Duration::from_millis(10));
    }
    let input = io::read_to_string(io::stdin()).unwrap();
    match input.split_whitespace().next().unwrap_or_default() {
        "spin" => loop {
            black_box(());
        },
        "sleep" => thread::sleep(Duration::from_secs(600)),
        "nap" => thread::sleep(Duration::from_millis(1500)),
        "breed" => leave_a_child(input[6..].trim()),
        "brood" => {
            leave_a_child(input[6..].trim());
            thread::sleep(Duration::from_secs(600));
        }
        "status" => process::exit(u32::from_str_radix(input[7..].trim(), 16).unwrap() as i32),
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
