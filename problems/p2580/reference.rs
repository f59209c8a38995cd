//! Keeps whole boards on a stack, and always guesses at the blank with the fewest digits left. So
//! it often finds another solution than `main.rs` does.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let sees = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    let mut pending = vec![numbers];
    while let Some(board) = pending.pop() {
        let choices = |cell: usize| {
            let fits =
                |&digit: &usize| !(0..81).any(|other| board[other] == digit && sees(cell, other));
            (cell, (1..=9).filter(fits).collect::<Vec<_>>())
        };
        let blanks = (0..81).filter(|&cell| board[cell] == 0).map(choices);
        let Some((cell, digits)) = blanks.min_by_key(|(_, digits)| digits.len()) else {
            for row in board.chunks(9) {
                println!("{}", row.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
            }
            return;
        };
        pending.extend(
            digits.iter().map(|&digit| [&board[..cell], &[digit], &board[cell + 1..]].concat()),
        );
    }
    panic!("this board has no solution");
}
