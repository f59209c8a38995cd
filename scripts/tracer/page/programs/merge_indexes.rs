//! 24060, with indexes and not slices. It exits at the K-th store.

fn merge_sort(a: &mut Vec<usize>, p: usize, r: usize, left: &mut usize) {
    if p < r {
        let q = (p + r) / 2;
        merge_sort(a, p, q, left);
        merge_sort(a, q + 1, r, left);
        let mut merged = a[p..=r].to_vec();
        merged.sort();
        for (at, value) in merged.into_iter().enumerate() {
            a[p + at] = value;
            *left -= 1;
            if *left == 0 {
                println!("{value}");
                std::process::exit(0);
            }
        }
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut left = numbers[1];
    merge_sort(&mut numbers[2..].to_vec(), 0, numbers[0] - 1, &mut left);
    println!("-1");
}
