//! Works out each line from its number alone, as digits whose bases are N, N - 1, and so on.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, m) = (numbers[0], numbers[1]);
    let (lines, mut text) = ((n - m + 1..=n).product::<usize>(), String::new());
    for line in 0..lines {
        let (mut unused, mut block): (Vec<char>, _) = (('1'..='8').take(n).collect(), lines);
        for place in 1..=m {
            block /= unused.len();
            text.push(unused.remove(line / block % unused.len()));
            text.push(if place == m { '\n' } else { ' ' });
        }
    }
    print!("{text}");
}
