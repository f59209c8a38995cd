//! Reads `SEED SIZE`. The houses are sparse, or so dense that groups wind far, or nearly everywhere.

/// A seeded source of numbers.
struct Random(u64);

impl Random {
    fn between(&mut self, low: usize, high: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (self.0 >> 32) as usize % (high - low + 1)
    }
}

fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    let seed: u64 = seed.parse().unwrap();
    let size: usize = size.parse().unwrap();
    let mut random = Random(seed);

    let n = if size <= 10 { 5 + size / 2 } else { 10 + size * 15 / 100 };
    let percent = [25, 45, 60, 80][seed as usize % 4];
    println!("{n}");
    for _ in 0..n {
        let digits = (0..n).map(|_| if random.between(1, 100) <= percent { '1' } else { '0' });
        println!("{}", String::from_iter(digits));
    }
}
