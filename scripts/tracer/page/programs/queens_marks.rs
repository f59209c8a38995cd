//! N-Queen on a list that keeps its old columns. The input is the number of the first row, 0 or 1,
//! and then 1 if `row` names the next row, or 0 if it names the row just filled.
//! Each call prints the row and the column of every queen that stands, which it tracks apart.

const SIZE: usize = 4;

fn place(cols: &mut [usize; 6], row: usize, [first, ahead]: [usize; 2], standing: &str) {
    println!("{standing}");
    let next = row + 1 - ahead;
    if next == first + SIZE {
        return;
    }
    for col in first..first + SIZE {
        if (first..next).all(|above| ![0, next - above].contains(&cols[above].abs_diff(col))) {
            cols[next] = col;
            place(cols, row + 1, [first, ahead], &format!("{standing}({next},{col})"));
        }
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (first, ahead) = (numbers[0], numbers[1]);
    let mut cols = [0; 6];
    for col in first..first + SIZE {
        cols[first] = col;
        place(&mut cols, first + ahead, [first, ahead], &format!("({first},{col})"));
    }
}
