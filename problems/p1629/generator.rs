//! Reads `SEED SIZE`. Each number is random up to a bound that grows with the size. Even in small
//! cases, one may be 1 or near the largest.

fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    let (seed, size): (u64, i64) = (seed.parse().unwrap(), size.parse().unwrap());
    let mut state = seed;
    let mut between = |low: i64, high: i64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (state >> 32) as i64 % (high - low + 1)
    };

    let largest = i64::from(i32::MAX);
    let bound = if size <= 10 { 4 * size } else { largest >> ((100 - size) / 4) };
    let [a, b, c] = [0; 3].map(|_| match between(0, 9) {
        0 if size < 100 => 1,
        1 | 2 if size > 3 => largest - between(0, 9),
        _ => between(1, bound),
    });
    println!("{a} {b} {c}");
}
