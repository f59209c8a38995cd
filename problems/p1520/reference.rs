//! Goes through the cells from the highest to the lowest, and hands each one's count of ways on.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let width = numbers[1];
    let heights = &numbers[2..];
    let mut cells: Vec<usize> = (0..heights.len()).collect();
    cells.sort_by_key(|&cell| heights[cell]);
    let mut ways = vec![0_u64; heights.len()];
    ways[0] = 1;
    for &cell in cells.iter().rev() {
        let neighbours = [
            (cell >= width, cell.wrapping_sub(width)),
            (cell + width < heights.len(), cell + width),
            (cell % width > 0, cell.wrapping_sub(1)),
            (cell % width + 1 < width, cell + 1),
        ];
        for (exists, next) in neighbours {
            if exists && heights[next] < heights[cell] {
                ways[next] += ways[cell];
            }
        }
    }
    println!("{}", ways[heights.len() - 1]);
}
