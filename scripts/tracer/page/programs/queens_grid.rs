//! 9663, on a board of `bool`.

fn is_safe(board: &[Vec<bool>], row: usize, col: usize) -> bool {
    let attacks = |r: usize, c: usize| board[r][c] && (c == col || c.abs_diff(col) == row - r);
    !(0..row).any(|r| (0..board.len()).any(|c| attacks(r, c)))
}

fn count(board: &mut [Vec<bool>], row: usize) -> u32 {
    if row == board.len() {
        return 1;
    }
    let mut ways = 0;
    for col in 0..board.len() {
        if is_safe(board, row, col) {
            board[row][col] = true;
            ways += count(board, row + 1);
            board[row][col] = false;
        }
    }
    ways
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = input.trim().parse().unwrap();
    println!("{}", count(&mut vec![vec![false; n]; n], 0));
}
