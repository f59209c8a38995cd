//! Reads `SEED SIZE`. The queries are anywhere, at the edges of the rules, within the table, or
//! all costly. The site states no limit on their number; the largest size has 500.

fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    let (seed, size): (u64, i64) = (seed.parse().unwrap(), size.parse().unwrap());
    let mut state = seed;
    let mut between = |low: i64, high: i64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (state >> 32) as i64 % (high - low + 1)
    };

    let count = size.max(size * size / 20);
    let top = (2 * size).min(20);
    for _ in 0..count {
        let [a, b, c] = [0; 3].map(|_| match seed % 4 {
            0 => between(-50, 50).min(5 * size),
            1 => [-50, -1, -1, 0, 1, 2, top, top + 1, 50][between(0, 7 + size / 5).min(8) as usize],
            2 => between(1, top),
            _ => between(top - 1, top + 1),
        });
        println!("{a} {b} {}", if [a, b, c] == [-1; 3] { 0 } else { c });
    }
    println!("-1 -1 -1");
}
