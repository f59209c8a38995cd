//! Numbers every house, and lets the smaller number spread to its neighbours until nothing changes.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let (n, rest) = input.trim().split_once('\n').unwrap();
    let n: usize = n.parse().unwrap();
    let is_house: Vec<bool> = rest.lines().flat_map(str::chars).map(|c| c == '1').collect();
    let across = (0..n * n).filter(|cell| cell % n > 0).map(|cell| (cell - 1, cell));
    let down = (n..n * n).map(|cell| (cell - n, cell));
    let pairs: Vec<_> = across.chain(down).filter(|&(a, b)| is_house[a] && is_house[b]).collect();

    let mut group: Vec<usize> = (0..n * n).collect();
    while pairs.iter().any(|&(a, b)| group[a] != group[b]) {
        for &(a, b) in &pairs {
            group[a] = group[a].min(group[b]);
            group[b] = group[a];
        }
    }
    let mut sizes = vec![0; n * n];
    for cell in (0..n * n).filter(|&cell| is_house[cell]) {
        sizes[group[cell]] += 1;
    }
    sizes.retain(|&size| size > 0);
    sizes.sort();
    println!("{}", sizes.len());
    for size in sizes {
        println!("{size}");
    }
}
