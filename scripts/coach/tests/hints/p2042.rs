fn build(_tree: (), node: usize, low: usize, high: usize, list: [i64; 4]) -> [i64; 8] {
    let mut tree = [0; 8];
    super::build(&mut tree, node, low, high, &list);
    tree
}

fn built() -> [i64; 8] {
    build((), 1, 0, 3, [4, 1, 8, 2])
}

fn set(_tree: (), node: usize, low: usize, high: usize, at: usize, value: i64) -> [i64; 8] {
    let mut tree = built();
    super::set(&mut tree, node, low, high, at, value);
    tree
}

fn sum(_tree: (), node: usize, low: usize, high: usize, first: usize, last: usize) -> i64 {
    super::sum(&built(), node, low, high, first, last)
}
