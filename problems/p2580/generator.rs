//! Reads `SEED SIZE`. It shuffles a finished board and blanks up to 52 of its cells. Any board
//! that the plain search finds hard gets cells back, so the promise of ten million calls holds.

const FULL: &[u8] =
    b"567829134481356927293147568652734891748691253319285476874562319926413785135978642";
const MAX_CALLS: u32 = 100_000;

/// The plain search, which gives up past `MAX_CALLS`.
fn search(board: &mut [usize], cell: usize, calls: &mut u32) -> bool {
    *calls += 1;
    if cell == 81 || *calls > MAX_CALLS {
        return true;
    }
    if board[cell] != 0 {
        return search(board, cell + 1, calls);
    }
    let corner = cell / 27 * 27 + cell % 9 / 3 * 3;
    let seen = |at: usize| [cell / 9 * 9 + at, at * 9 + cell % 9, corner + at / 3 * 9 + at % 3];
    (1..=9).any(|digit| {
        if (0..9).flat_map(seen).any(|other| board[other] == digit) {
            return false;
        }
        board[cell] = digit;
        let is_done = search(board, cell + 1, calls);
        board[cell] = 0;
        is_done
    })
}

fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    let (seed, size): (u64, i64) = (seed.parse().unwrap(), size.parse().unwrap());
    let mut state = seed;
    let mut between = |low: i64, high: i64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (state >> 32) as i64 % (high - low + 1)
    };

    let mut shuffled = |count: usize| {
        let mut order: Vec<usize> = (0..count).collect();
        (1..count).for_each(|at| order.swap(at, between(0, at as i64) as usize));
        order
    };
    let mut lines = || -> Vec<usize> {
        shuffled(3)
            .into_iter()
            .flat_map(|band| shuffled(3).into_iter().map(move |at| 3 * band + at))
            .collect()
    };
    let (rows, cols, digits) = (lines(), lines(), shuffled(9));
    let full =
        |cell: usize| 1 + digits[usize::from(FULL[rows[cell / 9] * 9 + cols[cell % 9]] - b'1')];

    let mut blanks = shuffled(81);
    blanks.truncate(if size <= 10 { 4 * size - 3 } else { 42 + size / 10 } as usize);
    loop {
        let board: Vec<_> =
            (0..81).map(|cell| if blanks.contains(&cell) { 0 } else { full(cell) }).collect();
        let mut calls = 0;
        if search(&mut board.clone(), 0, &mut calls) && calls <= MAX_CALLS {
            for row in board.chunks(9) {
                println!("{}", row.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
            }
            return;
        }
        blanks.pop();
    }
}
