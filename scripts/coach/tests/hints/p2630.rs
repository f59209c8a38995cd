fn cut(_sheet: (), size: usize, row: usize, col: usize) -> (u32, u32) {
    super::cut(&cells(SHOWN, digit), size, row, col)
}
