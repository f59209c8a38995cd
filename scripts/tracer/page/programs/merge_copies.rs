//! 24060, on copied halves.

fn sort(list: &mut Vec<usize>, stores: &mut Vec<usize>) {
    if list.len() > 1 {
        let mut right = list.split_off(list.len().div_ceil(2));
        let mut left = list.clone();
        sort(&mut left, stores);
        sort(&mut right, stores);
        *list = [left, right].concat();
        list.sort();
        stores.extend(list.iter());
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut stores = Vec::new();
    sort(&mut numbers[2..].to_vec(), &mut stores);
    println!("{}", stores.get(numbers[1] - 1).map_or(-1, |&value| value as i64));
}
