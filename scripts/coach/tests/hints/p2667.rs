fn fill(_map: (), row: usize, col: usize) -> usize {
    super::fill(&mut cells(SHOWN, |cell| cell), row, col)
}
