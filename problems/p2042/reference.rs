//! Keeps the sum of each block of 1,000 numbers. A range is some whole blocks and two loose ends.

const BLOCK: usize = 1000;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (list, lines) = numbers[3..].split_at(numbers[0] as usize);
    let mut list = list.to_vec();
    let mut blocks: Vec<i64> = list.chunks(BLOCK).map(|block| block.iter().sum()).collect();
    let mut answers = String::new();
    for line in lines.chunks(3) {
        let at = line[1] as usize - 1;
        if line[0] == 1 {
            blocks[at / BLOCK] += line[2] - list[at];
            list[at] = line[2];
        } else {
            let before = |end: usize| -> i64 {
                blocks[..end / BLOCK].iter().chain(&list[end - end % BLOCK..end]).sum()
            };
            answers += &format!("{}\n", before(line[2] as usize) - before(at));
        }
    }
    print!("{answers}");
}
