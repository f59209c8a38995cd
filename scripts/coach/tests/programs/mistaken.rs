//! Makes the mistake that its input names. On any other input it is right.

#![allow(unconditional_recursion)]

use std::hint::black_box;
use std::io;

fn factorial(n: u8) -> u8 {
    if n == 0 {
        return 1;
    }
    n * factorial(n - 1)
}

fn linear(n: u64) -> u64 {
    if n == 0 {
        return 0;
    }
    black_box(linear(n - 1)) + 1
}

fn flood(map: &mut [[bool; 3]; 3], row: usize, col: usize, does_mark: bool) -> u32 {
    if row >= 3 || col >= 3 || map[row][col] {
        return 0;
    }
    map[row][col] = does_mark;
    let neighbours = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
    1 + neighbours.map(|(row, col)| flood(map, row, col, does_mark)).iter().sum::<u32>()
}

fn pick(at: usize) -> u8 {
    [1, 2][at] + pick(at + 1)
}

fn pick_back(at: usize) -> u8 {
    [1, 2][at] + pick_back(at - 1)
}

fn count(rest: &[u8], calls: &mut u64) -> u64 {
    *calls += 1;
    rest.first().map_or(0, |_| black_box(count(rest, calls)) + 1)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<_> = input.split_whitespace().collect();
    let map = &mut [[false; 3]; 3];
    match words[0] {
        "product" => println!("{}", factorial(6)),
        "no_recursion" => println!("{}", black_box(200_u8) + 100),
        "parse" => println!("{}", words[1].parse::<u8>().unwrap()),
        "linear" => println!("{}", linear(words[1].parse().unwrap())),
        "unmarked" => println!("{}", flood(map, 0, 0, false)),
        "flooded" => println!("{}", flood(map, 0, 0, true)),
        "past_the_end" => println!("{}", pick(0)),
        "before_the_start" => println!("{}", pick_back(1)),
        "quotient" => println!("{}", i32::MIN / black_box(-1)),
        "endless_slice" => println!("{}", count(&[1, 2], &mut 0)),
        _ => println!("{} {} {}", factorial(3) / 2, linear(3), flood(map, 1, 1, true)),
    }
}
