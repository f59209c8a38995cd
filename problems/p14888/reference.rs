//! Steps through the orders of the operators, as a dictionary lists them. It also refuses an input
//! that breaks the promise about 10^9.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (list, counts) = numbers[1..].split_at(numbers[0] as usize);
    let mut order: Vec<usize> = (0..4).flat_map(|kind| vec![kind; counts[kind] as usize]).collect();
    let mut results = Vec::new();
    loop {
        results.push(order.iter().zip(&list[1..]).fold(list[0], |a, (&kind, b)| {
            let value = [a + b, a - b, a * b, a / b][kind];
            assert!(value.abs() <= 1_000_000_000, "this input is not legal");
            value
        }));
        let Some(rise) = order.windows(2).rposition(|pair| pair[0] < pair[1]) else { break };
        let larger = order.iter().rposition(|&kind| kind > order[rise]).unwrap();
        order.swap(rise, larger);
        order[rise + 1..].reverse();
    }
    println!("{}\n{}", results.iter().max().unwrap(), results.iter().min().unwrap());
}
