//! 15649, with fixed arrays and a `print!` for each number.

fn dfs(depth: usize, n: usize, m: usize, arr: &mut [usize; 8], used: &mut [bool; 9]) {
    if depth == m {
        for number in &arr[..m] {
            print!("{number} ");
        }
        println!();
        return;
    }
    for i in 1..=n {
        if !used[i] {
            used[i] = true;
            arr[depth] = i;
            dfs(depth + 1, n, m, arr, used);
            used[i] = false;
        }
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    dfs(0, numbers[0], numbers[1], &mut [0; 8], &mut [false; 9]);
}
