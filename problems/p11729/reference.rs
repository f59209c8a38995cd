//! Reads each move off its number's bits. The formula ends on the third peg for an odd N, and for
//! an even one the last two pegs swap.

fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    let pegs = if n & 1 == 1 { ['1', '2', '3'] } else { ['1', '3', '2'] };
    let mut text = format!("{}\n", (1 << n) - 1);
    for m in 1_usize..1 << n {
        text.extend([pegs[(m & (m - 1)) % 3], ' ', pegs[((m | (m - 1)) + 1) % 3], '\n']);
    }
    print!("{text}");
}
