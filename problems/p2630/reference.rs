//! Cuts nothing. Every cell starts as a piece, and each aligned square of one colour turns four
//! pieces into one.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, cells) = (numbers[0], &numbers[1..]);
    let mut pieces = [0, 1].map(|colour| cells.iter().filter(|&&cell| cell == colour).count());
    for size in (1..=n.ilog2()).map(|power| 1 << power) {
        let mut blue = vec![0; n * n];
        for (at, cell) in cells.iter().enumerate() {
            blue[at / n / size * n + at % n / size] += cell;
        }
        let squares = (0..n / size).flat_map(|row| &blue[row * n..][..n / size]);
        for &count in squares.filter(|&&count| count == 0 || count == size * size) {
            pieces[count.min(1)] -= 3;
        }
    }
    println!("{}\n{}", pieces[0], pieces[1]);
}
