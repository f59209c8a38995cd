//! Reads `SEED SIZE`. The list is shuffled, rising or falling, with small or large values. K is
//! anywhere, late, the last store, or past it.

fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    let (seed, size): (u64, i64) = (seed.parse().unwrap(), size.parse().unwrap());
    let mut state = seed;
    let mut between = |low: i64, high: i64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (state >> 32) as i64 % (high - low + 1)
    };

    let count = (4 + size + size.pow(6) / 2_000_000).min(500_000);
    let (shape, gap) = (seed % 4, 1_000_000_000 / count);
    let mut list: Vec<i64> = match shape {
        0 => (1..=count).map(|n| n * gap - between(0, gap - 1)).collect(),
        _ => (1..=count).collect(),
    };
    match shape {
        1 => list.reverse(),
        2 if size % 2 == 0 => {}
        _ => (1..count).for_each(|at| list.swap(at as usize, between(0, at) as usize)),
    }
    let full = (count as u64).next_power_of_two() as i64;
    let stores = count * i64::from(full.ilog2()) - (full - count);
    let k = match if size == 100 { shape as i64 } else { between(0, 9) } {
        0 => between(stores - count + 1, stores),
        1 => stores,
        2 => [stores + 1, 100_000_000][between(0, 1) as usize],
        3 => between(stores / 2, stores),
        _ => between(1, stores),
    };
    println!("{count} {k}\n{}", list.iter().map(i64::to_string).collect::<Vec<_>>().join(" "));
}
