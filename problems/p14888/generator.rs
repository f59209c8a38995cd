//! Reads `SEED SIZE`. The numbers are small, large or anything, and the operators mixed or of few
//! kinds. Numbers are halved until no arrangement passes 10^9.

fn is_legal(value: i64, rest: &[i64], counts: [i64; 4]) -> bool {
    value.abs() <= 1_000_000_000
        && (0..4).filter(|&kind| counts[kind] > 0).all(|kind| {
            let (next, mut left) = (rest[0], counts);
            left[kind] -= 1;
            is_legal(
                [value + next, value - next, value * next, value / next][kind],
                &rest[1..],
                left,
            )
        })
}

fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    let (seed, size): (u64, i64) = (seed.parse().unwrap(), size.parse().unwrap());
    let mut state = seed;
    let mut between = |low: i64, high: i64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (state >> 32) as i64 % (high - low + 1)
    };

    let count = if size <= 10 { 2 + size / 2 } else { 7 + size / 25 };
    let (low, high) = [(1, 3), (1, 12), (90, 100), (1, 100)][(seed % 4) as usize];
    let mut list: Vec<i64> = (0..count).map(|_| between(low, high)).collect();
    let (mut counts, first_kind) = ([0; 4], if size < 100 { between(-3, 2).max(0) } else { 0 });
    (1..count).for_each(|_| counts[between(first_kind, 3) as usize] += 1);
    while !is_legal(list[0], &list[1..], counts) {
        let at = between(0, count - 1) as usize;
        list[at] -= list[at] / 2;
    }
    let line = |numbers: &[i64]| numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
    println!("{count}\n{}\n{}", line(&list), line(&counts));
}
