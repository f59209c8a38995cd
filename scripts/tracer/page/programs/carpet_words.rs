//! 2447, on a grid of `&str` behind a named lifetime. `x` is the column.

#![allow(clippy::needless_lifetimes)]

fn draw<'a>(grid: &'a mut [Vec<&'static str>], x: usize, y: usize, n: usize) {
    if n == 1 {
        grid[y][x] = "*";
        return;
    }
    for block in (0..9).filter(|&block| block != 4) {
        draw(grid, x + block % 3 * n / 3, y + block / 3 * n / 3, n / 3);
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = input.trim().parse().unwrap();
    let mut grid = vec![vec![" "; n]; n];
    draw(&mut grid, 0, 0, n);
    for row in grid {
        println!("{}", row.concat());
    }
}
