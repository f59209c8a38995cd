//! Reads `SEED SIZE`. Half of the strings nest properly. The rest have one small fault: a bracket
//! is changed, lost or moved. `inputs/` holds the shortest string of each kind of fault.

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

    let pairs = if size <= 10 { size + 2 } else { 12 + size * 3 / 100 };
    let mut text = Vec::new();
    for _ in 0..pairs {
        let at = random.between(0, text.len());
        text.splice(at..at, [['(', ')'], ['[', ']']][random.between(0, 1)]);
    }
    let at = random.between(0, text.len() - 1);
    match seed % 6 {
        1 => text[at] = ['(', ')', '[', ']'][random.between(0, 3)],
        3 => drop(text.remove(at)),
        5 => text.swap(at, random.between(0, 2 * pairs - 1)),
        _ => {}
    }
    println!("{}", String::from_iter(text));
}
