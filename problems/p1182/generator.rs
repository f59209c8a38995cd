//! Reads `SEED SIZE`. The numbers are small with many ties, at the ends of their range, positive,
//! or anything. S is mostly the sum of some of them.

fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    let (seed, size): (u64, i64) = (seed.parse().unwrap(), size.parse().unwrap());
    let mut state = seed;
    let mut between = |low: i64, high: i64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (state >> 32) as i64 % (high - low + 1)
    };

    let count = if size <= 10 { size } else { 10 + size / 10 };
    let list: Vec<i64> = (0..count)
        .map(|_| match seed % 4 {
            0 => between(-3, 3),
            1 => between(-1, 1) * 100_000,
            2 => between(1, 9),
            _ => between(-100_000, 100_000),
        })
        .collect();
    let target = match between(0, 5) {
        0 => 0,
        1 => between(-9, 9),
        _ => list.iter().map(|number| number * between(0, 1)).sum(),
    };
    println!("{count} {}", target.clamp(-1_000_000, 1_000_000));
    println!("{}", list.iter().map(i64::to_string).collect::<Vec<_>>().join(" "));
}
