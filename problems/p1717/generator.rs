//! Reads `SEED SIZE`. The joins are random, or they build one long chain or a balanced tree. Which
//! order makes a chain depends on the program, so there are several. From size 50 on, n and m are
//! at their bounds, and a verdict meets all eight shapes there.

/// A seeded source of numbers.
struct Random(u64);

impl Random {
    fn between(&mut self, low: usize, high: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (self.0 >> 32) as usize % (high - low + 1)
    }
}

/// Two members to join, by their places in a row of `count + 1`.
fn link(shape: u64, step: usize, count: usize) -> [usize; 2] {
    match shape {
        0 | 4 => [step, step + 1],
        1 => [count - step - 1, count - step],
        2 => [step + 1, 0],
        3 => [count - step, count - step - 1],
        // Pairs, then pairs of pairs, and so on.
        _ => {
            let member = count - step;
            [member - (1 << member.trailing_zeros()), member]
        }
    }
}

fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    let seed: u64 = seed.parse().unwrap();
    let size: usize = size.parse().unwrap();
    let mut random = Random(seed);

    let (n, m) = match size {
        ..=10 => (size + 1, 4 * size + 2),
        11..=49 => (10 * size, 20 * size),
        _ => (1_000_000, 100_000),
    };
    // The first large case of a verdict has the seed 45, and gets the longest chain.
    let shape = (seed % 8 + 3) % 8;
    let mut lines = Vec::new();
    if shape < 6 {
        let count = n.min(if shape == 4 { m * 9 / 10 } else { m / 2 });
        let gap = n / count;
        for step in 0..count {
            let [a, b] = link(shape, step, count);
            lines.push([0, a * gap, b * gap]);
        }
        // Each question is about both ends, since either may be the deep one.
        while lines.len() < m {
            let near = count / 100;
            let a = random.between(0, near) * gap;
            let b = random.between(count - near, count) * gap;
            lines.push([1, a, if random.between(0, 3) == 0 { random.between(0, n) } else { b }]);
        }
    } else {
        // Where the members are few, the sets grow large.
        let lowest = if shape == 6 { 0 } else { n.saturating_sub(m / 3) };
        for at in 1..=m {
            let kind = if at == m { 1 } else { random.between(0, 1) };
            lines.push([kind, random.between(lowest, n), random.between(lowest, n)]);
        }
    }
    let mut text = format!("{n} {m}\n");
    for [kind, a, b] in lines {
        text += &format!("{kind} {a} {b}\n");
    }
    print!("{text}");
}
