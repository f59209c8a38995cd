//! Reads `SEED SIZE`. The numbers are small, or beyond 32 bits, or a few are beyond 2^53, where a
//! float loses digits. Their absolute values always add up to less than 2^62.

/// A seeded source of numbers.
struct Random(u64);

impl Random {
    fn between(&mut self, low: i64, high: i64) -> i64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (self.0 >> 1) as i64 % (high - low + 1)
    }
}

fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    let seed: u64 = seed.parse().unwrap();
    let size: i64 = size.parse().unwrap();
    let mut random = Random(seed);

    let shape = seed % 4;
    let n = match size {
        ..=10 => size + shape as i64 / 2,
        11..=99 => size * size * size / 10,
        // Just past a power of two, a tree needs the most nodes for its size.
        _ if shape == 3 => (1 << 19) + (1 << 10),
        _ => 1_000_000,
    };
    let count = if size <= 10 { size + 1 } else { size * size };
    // At most 32 places ever hold a huge number.
    let gap = n / 32 + 1;
    let number = |at: i64, random: &mut Random| {
        let most = match shape {
            0 => 9,
            1 => 1 << 40,
            _ if at % gap == 0 => (1 << 61) / n.min(32),
            _ => 1000,
        };
        random.between(if shape == 3 { 0 } else { -most }, most)
    };

    let mut text = format!("{n} {count} {count}\n");
    for at in 1..=n {
        text += &format!("{}\n", number(at, &mut random));
    }
    // The largest cases sum long ranges and change early numbers, which no plain list survives.
    let reach = if size == 100 && shape != 0 { n / 50 } else { n };
    let mut changes_left = count;
    let mut at = 1;
    for lines_left in (1..=2 * count).rev() {
        if random.between(1, lines_left) <= changes_left {
            changes_left -= 1;
            // One place is often changed twice in a row.
            if random.between(0, 2) > 0 {
                at = random.between(1, reach);
            }
            text += &format!("1 {at} {}\n", number(at, &mut random));
        } else {
            let ends = [random.between(1, reach), random.between(n - reach + 1, n)];
            text += &format!("2 {} {}\n", ends[0].min(ends[1]), ends[0].max(ends[1]));
        }
    }
    print!("{text}");
}
