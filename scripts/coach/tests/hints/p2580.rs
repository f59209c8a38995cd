/// The output of the task's example, with two other rows at its end.
fn board(a: u32, b: u32) -> [[usize; 9]; 9] {
    let start = "567829134\n481356927\n293147568\n652734891\n748691253\n319285476\n874562319";
    let rows = cells(&format!("{start}\n{a}\n{b}"), |cell| digit(cell) as usize);
    std::array::from_fn(|row| rows[row][..].try_into().unwrap())
}

fn solve(mut board: [[usize; 9]; 9], from: usize) -> Text {
    let is_solved = super::solve(&mut board, from);
    let [a, b] = [board[7], board[8]].map(|row| row.map(|digit| digit.to_string()).concat());
    Text(format!("{is_solved}, {a}, {b}"))
}
