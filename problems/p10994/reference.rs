//! A cell is a star when its distance to the nearest edge is even.

fn main() {
    let n: usize = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    let last = 4 * (n - 1);
    for row in 0..=last {
        let distance = |col: usize| row.min(col).min(last - row).min(last - col);
        println!("{}", (0..=last).map(|col| ['*', ' '][distance(col) % 2]).collect::<String>());
    }
}
