//! Plucks leaves until only the root is left. The one neighbour that a leaf still has is its parent,
//! so the sum of each node's neighbours is all that has to be kept.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let mut degree = vec![0; n + 1];
    let mut sum = vec![0; n + 1];
    for edge in numbers[1..].chunks(2) {
        for end in 0..2 {
            degree[edge[end]] += 1;
            sum[edge[end]] += edge[1 - end];
        }
    }
    for mut leaf in 2..=n {
        while leaf != 1 && degree[leaf] == 1 {
            let parent = sum[leaf];
            degree[leaf] = 0;
            degree[parent] -= 1;
            sum[parent] -= leaf;
            leaf = parent;
        }
    }
    let lines: Vec<String> = sum[2..].iter().map(usize::to_string).collect();
    println!("{}", lines.join("\n"));
}
