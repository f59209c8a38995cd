fn draw(_grid: (), size: usize, row: usize, col: usize) -> Text {
    drawn(b' ', 9, |grid| super::draw(grid, size, row, col))
}
