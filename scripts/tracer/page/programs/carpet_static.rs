//! 2447, in a fixed global array that starts as `'\0'`.

static mut MAP: [[char; 2187]; 2187] = [['\0'; 2187]; 2187];

fn star(i: usize, j: usize, size: usize) {
    if size == 1 {
        unsafe { MAP[i][j] = '*' };
        return;
    }
    let third = size / 3;
    for a in 0..3 {
        for b in 0..3 {
            if (a, b) != (1, 1) {
                star(i + a * third, j + b * third, third);
            }
        }
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = input.trim().parse().unwrap();
    star(0, 0, n);
    let at = |i: usize, j: usize| unsafe { MAP[i][j].max(' ') };
    for i in 0..n {
        println!("{}", (0..n).map(|j| at(i, j)).collect::<String>());
    }
}
