//! Reads `SEED SIZE`. The sheet is made of squares of random sizes, is noise, or is plain but for
//! one cell.

fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    let (seed, size): (u64, i64) = (seed.parse().unwrap(), size.parse().unwrap());
    let mut state = seed;
    let mut between = |low: i64, high: i64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (state >> 32) as i64 % (high - low + 1)
    };

    let n: usize = 1 << [1, 3, 8, 20, 35, 50, 76].iter().filter(|&&from| size >= from).count();
    let mut sheet = vec![between(0, 1); n * n];
    match seed % 4 {
        0 => {
            sheet[[n * n - 1, between(0, (n * n) as i64 - 1) as usize][between(0, 1) as usize]] ^= 1
        }
        1 => sheet.fill_with(|| between(0, 1)),
        _ => {
            for side in (0..n.ilog2()).rev().map(|power| 1 << power) {
                for _ in 0..between(1, (n / side) as i64) {
                    let [row, col] =
                        [0; 2].map(|_| between(0, (n / side) as i64 - 1) as usize * side);
                    let colour = between(0, 1);
                    (row..row + side).for_each(|row| sheet[row * n + col..][..side].fill(colour));
                }
            }
        }
    }
    println!("{n}");
    for row in sheet.chunks(n) {
        println!("{}", row.iter().map(i64::to_string).collect::<Vec<_>>().join(" "));
    }
}
