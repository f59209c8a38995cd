//! Reads `SEED SIZE`. The seed chooses the tree's shape, and the order of its names and its edges.
//! From size 50 on, N is 100,000, so a verdict meets all eight shapes at full size.

/// A seeded source of numbers.
struct Random(u64);

impl Random {
    fn between(&mut self, low: usize, high: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (self.0 >> 32) as usize % (high - low + 1)
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for at in 1..items.len() {
            items.swap(at, self.between(0, at));
        }
    }
}

fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    let seed: u64 = seed.parse().unwrap();
    let size: usize = size.parse().unwrap();
    let mut random = Random(seed);

    let n = match size {
        ..=10 => size + 1,
        11..=49 => size * size,
        _ => 100_000,
    };
    let shape = seed % 8;
    // The last few nodes of a long chain hang from it as leaves.
    let chain = n - n / 1000;
    // The places count from 0, which is the root's.
    let mut parent = |place: usize| match shape {
        0..=2 if place < chain => place - 1,
        3 => 0,
        4 => (place - 1).min(n / 2),
        5 => (place - 1) / 2,
        6 => random.between(place.saturating_sub(5), place - 1),
        _ => random.between(0, place.min(chain / 2 + 1) - 1),
    };
    let mut edges: Vec<_> = (1..n).map(|place| [parent(place), place]).collect();

    let mut names: Vec<_> = (1..=n).collect();
    match shape {
        0 => {}
        1 => {
            names[1..].reverse();
            edges.reverse();
        }
        _ => {
            random.shuffle(&mut names[1..]);
            random.shuffle(&mut edges);
        }
    }
    let mut text = format!("{n}\n");
    for edge in edges {
        let first = if shape == 0 { 0 } else { random.between(0, 1) };
        text += &format!("{} {}\n", names[edge[first]], names[edge[1 - first]]);
    }
    print!("{text}");
}
