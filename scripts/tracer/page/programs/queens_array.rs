//! 9663, with a fixed array of columns that is never cleared.

fn solve(row: usize, n: usize, cols: &mut [usize; 15], count: &mut u32) {
    if row == n {
        *count += 1;
        return;
    }
    for col in 0..n {
        if (0..row).all(|r| cols[r] != col && cols[r].abs_diff(col) != row - r) {
            cols[row] = col;
            solve(row + 1, n, cols, count);
        }
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = input.trim().parse().unwrap();
    let mut count = 0;
    solve(0, n, &mut [0; 15], &mut count);
    println!("{count}");
}
