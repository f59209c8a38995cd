//! Reads `SEED SIZE`. The map is a rough slope, a winding road, a road with forks, or full of dead
//! ends. No cell has more than 10^9 paths from the start or to the goal, so 32 bits are enough.

type Map = Vec<Vec<usize>>;

const TOP: usize = 10_000;

/// A seeded source of numbers.
struct Random(u64);

impl Random {
    fn between(&mut self, low: usize, high: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (self.0 >> 32) as usize % (high - low + 1)
    }
}

/// It falls towards the goal. The rougher it is, the fewer paths it has.
fn slope(rows: usize, cols: usize, roughness: usize, random: &mut Random) -> Map {
    let mut map = vec![vec![0; cols]; rows];
    for (row, line) in map.iter_mut().enumerate() {
        for (col, height) in line.iter_mut().enumerate() {
            *height = 1 + 3 * (rows - 1 - row + cols - 1 - col) + random.between(0, roughness);
        }
    }
    map
}

/// A road goes to and fro between walls, for as long as the heights last.
fn winding(rows: usize, cols: usize) -> Map {
    let mut map = vec![vec![TOP; cols]; rows];
    let mut height = TOP;
    let mut col = 0;
    for (row, line) in map.iter_mut().enumerate() {
        let may_turn_back = row + 2 < rows && height > 2 * cols + rows;
        let end = match row % 4 {
            2 if may_turn_back => 0,
            1 | 3 if row + 1 < rows => col,
            _ => cols - 1,
        };
        for step in 0..=col.abs_diff(end) {
            line[if end > col { col + step } else { col - step }] = height;
            height -= 1;
        }
        col = end;
    }
    map
}

/// A road between walls, which now and then goes around both sides of a corner.
fn forking(rows: usize, cols: usize, random: &mut Random) -> Map {
    let mut map = vec![vec![TOP; cols]; rows];
    let mut pave = |row: usize, col: usize| map[row][col] = TOP - 9 * (row + col);
    let (mut row, mut col) = (0, 0);
    while (row, col) != (rows - 1, cols - 1) {
        if row + 1 < rows && col + 1 < cols && random.between(0, 1 + (rows + cols) / 25) == 0 {
            pave(row + 1, col);
            pave(row, col + 1);
            (row, col) = (row + 1, col + 1);
        } else if col + 1 == cols || (row + 1 < rows && random.between(0, 1) == 0) {
            row += 1;
        } else {
            col += 1;
        }
        pave(row, col);
    }
    map
}

/// A hill at the start has up to 155 million ways down into a long dead end. A pit at the goal is
/// the same for a search that goes backwards. One road may lead from the hill to the pit.
fn dead_ends(rows: usize, cols: usize, has_road: bool) -> Map {
    let mut map = vec![vec![5000; cols]; rows];
    let side = (rows.min(cols) / 3).clamp(1, 16);
    for row in 0..rows {
        for col in 0..cols {
            let is_on_hill = row < side && (col < side || (row + 1 == side && col + 2 < cols));
            if is_on_hill {
                map[row][col] = TOP - row - col;
                map[rows - 1 - row][cols - 1 - col] = 1 + row + col;
            } else if has_road && (col == 0 || (row + 1 == rows && col + side < cols)) {
                map[row][col] = TOP - row - col;
            }
        }
    }
    map
}

/// No cell has more paths than this, from the start or to the goal.
fn most_paths(map: &Map) -> u64 {
    let (rows, cols) = (map.len(), map[0].len());
    let mut cells: Vec<_> = (0..rows * cols).map(|cell| (cell / cols, cell % cols)).collect();
    cells.sort_by_key(|&(row, col)| map[row][col]);
    let mut most = 0;
    for origin in [(rows - 1, cols - 1), (0, 0)] {
        let mut ways = vec![vec![0_u64; cols]; rows];
        ways[origin.0][origin.1] = 1;
        for &(row, col) in &cells {
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            let mut count = ways[row][col];
            // A neighbour on the wrong side is still 0. Only the origin can be counted too often.
            for (r, c) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
                if r < rows && c < cols && map[r][c] != map[row][col] {
                    count = count.saturating_add(ways[r][c]);
                }
            }
            ways[row][col] = count;
            most = most.max(count);
        }
        cells.reverse();
    }
    most
}

fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    let seed: u64 = seed.parse().unwrap();
    let size: usize = size.parse().unwrap();
    let mut random = Random(seed);

    let side = if size <= 10 { size + 1 } else { 5 * size };
    let shortest = if size < 100 { side.div_ceil(2) } else { side };
    let mut roughness = 4;
    let mut map = loop {
        let (rows, cols) = (random.between(shortest, side), random.between(shortest, side));
        let map = match seed % 4 {
            0 => slope(rows, cols, roughness, &mut random),
            1 => winding(rows, cols),
            2 => forking(rows, cols, &mut random),
            _ => dead_ends(rows, cols, seed % 8 == 3),
        };
        if most_paths(&map) <= 1_000_000_000 {
            break map;
        }
        roughness += 1 + roughness / 2;
    };

    // Half of the maps are turned over, so that their roads go up the page.
    if seed % 8 < 4 {
        map = (0..map[0].len()).map(|col| map.iter().map(|row| row[col]).collect()).collect();
    }
    println!("{} {}", map.len(), map[0].len());
    for row in map {
        println!("{}", row.iter().map(|height| height.to_string()).collect::<Vec<_>>().join(" "));
    }
}
