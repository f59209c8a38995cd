fn draw(_grid: (), n: usize, corner: usize) -> Text {
    drawn(' ', 9, |grid| super::draw(grid, n, corner))
}
