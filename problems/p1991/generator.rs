//! Reads `SEED SIZE`. The tree is bushy, a chain, or random. As in the site's sample, a node's
//! line comes after its parent's, in no other order: the statement does not say whether it may
//! come before.

fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    let (seed, size): (u64, i64) = (seed.parse().unwrap(), size.parse().unwrap());
    let mut state = seed;
    let mut between = |low: i64, high: i64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (state >> 32) as i64 % (high - low + 1)
    };

    let count = if size <= 10 { size } else { 10 + size * 16 / 100 } as usize;
    let mut letters: Vec<char> = ('A'..='Z').take(count).collect();
    for at in 2..if seed % 2 == 0 { count } else { 0 } {
        letters.swap(at, between(1, at as i64) as usize);
    }
    let mut children = vec![['.'; 2]; count];
    let mut free = vec![(0, 0), (0, 1)];
    for (node, &letter) in letters.iter().enumerate().skip(1) {
        let last = free.len() as i64 - 1;
        let choice = match seed % 3 {
            0 => 0,
            1 => between(last - 1, last),
            _ => between(0, last),
        };
        let (parent, side) = free.remove(choice as usize);
        children[parent][side] = letter;
        free.extend([(node, 0), (node, 1)]);
    }
    println!("{count}");
    for (letter, [left, right]) in letters.iter().zip(children) {
        println!("{letter} {left} {right}");
    }
}
