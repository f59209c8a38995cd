//! 11729, as a method that fills a string. Each peg is a list of its own.

#[derive(Default)]
struct Hanoi {
    count: u32,
    moves: String,
}

type Peg = Vec<usize>;

impl Hanoi {
    fn go(&mut self, n: usize, names: [u8; 3], from: &mut Peg, to: &mut Peg, via: &mut Peg) {
        let [a, b, c] = names;
        if n > 1 {
            self.go(n - 1, [a, c, b], from, via, to);
        }
        to.extend(from.pop());
        self.count += 1;
        self.moves += &format!("{a} {b}\n");
        if n > 1 {
            self.go(n - 1, [c, b, a], via, to, from);
        }
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = input.trim().parse().unwrap();
    let mut hanoi = Hanoi::default();
    hanoi.go(n, [1, 3, 2], &mut (1..=n).rev().collect(), &mut vec![], &mut vec![]);
    print!("{}\n{}", hanoi.count, hanoi.moves);
}
