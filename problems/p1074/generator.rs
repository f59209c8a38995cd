//! Reads `SEED SIZE`. The row and the column are each random, at an edge, or beside the middle.

fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    let (seed, size): (u64, i64) = (seed.parse().unwrap(), size.parse().unwrap());
    let mut state = seed;
    let mut between = |low: i64, high: i64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (state >> 32) as i64 % (high - low + 1)
    };

    let largest = (1..=15).rfind(|n| 4 * n * n <= 9 * size).unwrap();
    let n = (largest - (seed % 3) as i64).max(1);
    let last = (1 << n) - 1;
    let [row, col] = [0; 2].map(|_| {
        let anywhere = between(0, last);
        [0, last, last / 2, last / 2 + 1].get(between(0, 11) as usize).copied().unwrap_or(anywhere)
    });
    println!("{n} {row} {col}");
}
