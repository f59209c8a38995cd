//! Values that `trace` must show, and calls that only look like repeats.

use std::cell::Cell;
use std::io::{self, Write};

#[derive(Debug)]
struct Point {
    x: u8,
}

struct Opaque(u8);

thread_local!(static COUNT: Cell<u8> = const { Cell::new(0) });

fn texts<'a>(word: &'a str, owned: String, bytes: &[u8], raw: Vec<u8>, n: u8) -> &'a str {
    if n == 0 || owned.is_empty() || raw == bytes {
        return word;
    }
    texts(word, owned, bytes, raw, n - 1)
}

fn nested(pair: (u8, char), maybe: Option<u8>, point: &Point, n: u8) -> Option<u8> {
    if maybe? > pair.0 && n == 0 {
        return Some(point.x);
    }
    nested(pair, maybe, point, 0).and(nested(pair, maybe, point, 0))
}

fn bulky(list: &[u32], grid: &[Vec<u8>], sink: &mut io::Stdout, n: u8) -> io::Result<()> {
    for _ in 0..2 * n {
        bulky(list, grid, sink, 0)?;
    }
    write!(sink, "{}", list.len() + grid.len())
}

fn last(list: &mut [u8]) -> &mut u8 {
    match list {
        [only] => only,
        _ => last(&mut list[1..]),
    }
}

fn hidden(value: Opaque) -> u8 {
    (0..value.0).map(|less| hidden(Opaque(less))).sum()
}

fn count() -> u8 {
    COUNT.replace(COUNT.get() + 1)
}

fn counting(n: u8) -> u8 {
    count() + (0..n).map(|_| counting(0)).sum::<u8>()
}

fn size<T>(n: u8) -> usize {
    size_of::<T>() + if n > 0 { size::<u8>(0) + size::<u16>(0) } else { 0 }
}

fn main() -> io::Result<()> {
    texts("별", "b".into(), b"ab", vec![0, 255], 1);
    texts("", String::new(), b"", vec![], 0);
    nested((1, 'a'), Some(2), &Point { x: 1 }, 1);
    nested((1, 'a'), None, &Point { x: 1 }, 1);
    *last(&mut [1, 2]) = hidden(Opaque(2)) + counting(2) + size::<u32>(1) as u8;
    bulky(&vec![7; 1_000_000], &vec![vec![0; 99]; 99], &mut io::stdout(), 1)
}
