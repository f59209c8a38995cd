//! Merges nothing. It counts its way to the range whose merge makes the K-th store, and sorts that
//! range with the library's sort.

/// The stores that sorting `length` elements takes.
fn stores(length: usize) -> usize {
    let full = length.next_power_of_two();
    length * full.ilog2() as usize - (full - length)
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (mut k, mut range) = (numbers[1], &numbers[2..]);
    if k > stores(range.len()) {
        return println!("-1");
    }
    loop {
        let (left, right) = range.split_at(range.len() - range.len() / 2);
        let [in_left, in_right] = [left, right].map(|part| stores(part.len()));
        if k <= in_left {
            range = left;
        } else if k <= in_left + in_right {
            (k, range) = (k - in_left, right);
        } else {
            let mut sorted = range.to_vec();
            sorted.sort_unstable();
            return println!("{}", sorted[k - in_left - in_right - 1]);
        }
    }
}
