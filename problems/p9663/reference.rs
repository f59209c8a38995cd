//! Keeps no queens and makes no calls: a stack holds the columns and the diagonals that are taken,
//! as bits.

fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    let (all, mut ways) = ((1_u32 << n) - 1, 0);
    let mut pending = vec![(0_u32, 0_u32, 0_u32)];
    while let Some((columns, left, right)) = pending.pop() {
        ways += u32::from(columns == all);
        let mut free = all & !(columns | left | right);
        while free != 0 {
            let square = free & free.wrapping_neg();
            free ^= square;
            pending.push((columns | square, (left | square) << 1, (right | square) >> 1));
        }
    }
    println!("{ways}");
}
