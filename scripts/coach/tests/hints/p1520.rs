fn paths(_map: (), _memo: (), row: usize, col: usize) -> u32 {
    super::paths(&cells(SHOWN, digit), &mut vec![vec![None; 3]; 3], row, col)
}
