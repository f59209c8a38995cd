//! Reads `SEED SIZE`, and prints one legal input. SIZE runs from 1, tiny, to 100, the largest that
//! the problem allows. The same line must always give the same input.
//!
//! Let small inputs hold extreme values too, and let the seed choose among shapes.

use std::io;

struct Random(u64);

impl Random {
    /// Both ends are included.
    fn between(&mut self, low: i64, high: i64) -> i64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let wide = u128::from(self.0) * (u128::from(high.abs_diff(low)) + 1);
        low.wrapping_add((wide >> 64) as i64)
    }
}

fn main() {
    let line = io::read_to_string(io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    let mut random = Random(seed.parse().unwrap());
    let size: i64 = size.parse().unwrap();

    // An example: N, and then N numbers. Print your problem's input in its place.
    let largest = if random.between(0, 1) == 0 { 9 } else { 1_000_000_000 };
    let numbers: Vec<String> = (0..size).map(|_| random.between(1, largest).to_string()).collect();
    println!("{size}\n{}", numbers.join(" "));

    // Then delete the next line.
    todo!("fill in generator.rs");
}
