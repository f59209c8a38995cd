//! Fills the whole table in loops, smallest arguments first.

fn main() {
    let mut w = vec![vec![vec![1_i64; 21]; 21]; 21];
    for (a, b, c) in (0..8000).map(|at| (at / 400 + 1, at / 20 % 20 + 1, at % 20 + 1)) {
        w[a][b][c] = match a < b && b < c {
            true => w[a][b][c - 1] + w[a][b - 1][c - 1] - w[a][b - 1][c],
            false => {
                w[a - 1][b][c] + w[a - 1][b - 1][c] + w[a - 1][b][c - 1] - w[a - 1][b - 1][c - 1]
            }
        };
    }
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut text = String::new();
    for query in numbers.chunks(3).take_while(|&query| query != [-1; 3]) {
        let (a, b, c) = (query[0], query[1], query[2]);
        let value = match (a.min(b).min(c), a.max(b).max(c)) {
            (..=0, _) => 1,
            (_, 21..) => w[20][20][20],
            _ => w[a as usize][b as usize][c as usize],
        };
        text += &format!("w({a}, {b}, {c}) = {value}\n");
    }
    print!("{text}");
}
