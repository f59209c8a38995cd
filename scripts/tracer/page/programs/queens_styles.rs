//! N-Queen five times, each with its own way to hold the columns. Every list has its own name.

fn is_safe(column_of: impl Fn(usize) -> usize, row: usize, col: usize) -> bool {
    (0..row).all(|above| ![0, row - above].contains(&column_of(above).abs_diff(col)))
}

fn with_clones(cloned: Vec<usize>, n: usize) {
    let row = cloned.len();
    for col in (0..n).filter(|&col| row < n && is_safe(|at| cloned[at], row, col)) {
        with_clones([&cloned[..], &[col]].concat(), n);
    }
}

fn with_a_stack(pushed: &mut Vec<usize>, n: usize) {
    for col in 0..n {
        if pushed.len() < n && is_safe(|at| pushed[at], pushed.len(), col) {
            pushed.push(col);
            with_a_stack(pushed, n);
            pushed.pop();
        }
    }
}

fn with_old_columns(fixed: &mut [usize; 15], row: usize, n: usize) {
    for col in 0..n {
        if row < n && is_safe(|at| fixed[at], row, col) {
            fixed[row] = col;
            with_old_columns(fixed, row + 1, n);
        }
    }
}

fn with_minus_one(signed: &mut [i32], row: usize) {
    for col in 0..signed.len() {
        if row < signed.len() && is_safe(|at| signed[at] as usize, row, col) {
            signed[row] = col as i32;
            with_minus_one(signed, row + 1);
            signed[row] = -1;
        }
    }
}

fn with_none(optional: &mut [Option<usize>], row: usize) {
    for col in 0..optional.len() {
        if row < optional.len() && is_safe(|at| optional[at].unwrap(), row, col) {
            optional[row] = Some(col);
            with_none(optional, row + 1);
            optional[row] = None;
        }
    }
}

fn main() {
    let n = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    with_clones(Vec::new(), n);
    with_a_stack(&mut Vec::new(), n);
    with_old_columns(&mut [0; 15], 0, n);
    with_minus_one(&mut vec![-1; n], 0);
    with_none(&mut vec![None; n], 0);
}
