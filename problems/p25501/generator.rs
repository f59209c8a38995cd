//! Reads `SEED SIZE`. The words are palindromes, palindromes with one letter changed, or random.
//! At the largest size, most are as long as they can be.

fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    let (seed, size): (u64, i64) = (seed.parse().unwrap(), size.parse().unwrap());
    let mut state = seed;
    let mut between = |low: i64, high: i64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (state >> 32) as i64 % (high - low + 1)
    };

    let most = size.max(size * size / 10);
    let count = if size == 100 { most } else { between(1, most) };
    println!("{count}");
    for _ in 0..count {
        let length = match seed % 4 {
            0 | 1 if size == 100 => most - between(0, 1),
            _ => between(1, (most + 3).min(1000)),
        };
        let last_letter = [0, 1, 25][between(0, 2) as usize];
        let mut word: Vec<u8> = (0..length).map(|_| b'A' + between(0, last_letter) as u8).collect();
        let shape = if seed % 4 == 0 { 0 } else { between(0, 3) };
        for at in 0..if shape < 3 { word.len() / 2 } else { 0 } {
            word[at] = word[word.len() - 1 - at];
        }
        if shape == 2 {
            word[between(0, length - 1) as usize] = b'Z';
        }
        println!("{}", String::from_utf8(word).unwrap());
    }
}
