//! 11729, with the disks on three lists and the moves in a list of bytes.

use std::io::Write;

fn hanoi(n: usize, pegs: &mut [Vec<usize>; 3], from: u8, to: u8, out: &mut Vec<u8>) {
    if n == 0 {
        return;
    }
    hanoi(n - 1, pegs, from, 3 - from - to, out);
    let disk = pegs[from as usize].pop().unwrap();
    pegs[to as usize].push(disk);
    out.write_all(&[b'1' + from, b' ', b'1' + to, b'\n']).unwrap();
    hanoi(n - 1, pegs, 3 - from - to, to, out);
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = input.trim().parse().unwrap();
    let mut out = Vec::new();
    hanoi(n, &mut [(1..=n).rev().collect(), vec![], vec![]], 0, 2, &mut out);
    println!("{}", (1 << n) - 1);
    std::io::stdout().write_all(&out).unwrap();
}
