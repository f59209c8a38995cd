fn draw(_grid: (), height: usize, row: usize, col: usize) -> Text {
    drawn(b' ', 11, |grid| super::draw(grid, height, row, col))
}
