//! Accepts any board that keeps the given digits and the rules. It does not read the answer.

use std::{env, fs, process::exit};

fn read(argument: usize) -> String {
    String::from_utf8_lossy(&fs::read(env::args_os().nth(argument).unwrap()).unwrap()).into()
}

fn wrong(reason: String) -> ! {
    println!("{reason}");
    exit(1)
}

fn main() {
    let (input, output) = (read(1), read(2));
    let board: Vec<&str> = output.split_ascii_whitespace().collect();
    if board.len() != 81 {
        wrong(format!("expected 81 digits with spaces between them, found {} words", board.len()));
    }
    for (cell, (given, &found)) in input.split_whitespace().zip(&board).enumerate() {
        let place = format!("row {}, column {}", cell / 9 + 1, cell % 9 + 1);
        if !matches!(found.as_bytes(), [b'1'..=b'9']) {
            wrong(format!("{place} holds {found}, not a digit from 1 to 9"));
        }
        if given != "0" && given != found {
            wrong(format!("{place} was given as {given}, but holds {found}"));
        }
    }
    for (a, b) in (0..81).flat_map(|b| (0..b).map(move |a| (a, b))) {
        let group = match board[a] == board[b] {
            true if a / 9 == b / 9 => format!("row {}", a / 9 + 1),
            true if a % 9 == b % 9 => format!("column {}", a % 9 + 1),
            true if (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3) => {
                format!("the box around row {}, column {}", a / 27 * 3 + 2, a % 9 / 3 * 3 + 2)
            }
            _ => continue,
        };
        wrong(format!("{} comes twice in {group}", board[a]));
    }
    if output.lines().any(|line| ![0, 9].contains(&line.split_ascii_whitespace().count())) {
        println!("the digits are right, but they must stand nine to a line");
        exit(2);
    }
}
