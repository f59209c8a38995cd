//! Every number knows the name of its set. A join renames the members of the smaller set.

use std::collections::HashMap;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut name: Vec<usize> = (0..=numbers[0]).collect();
    let mut members: HashMap<usize, Vec<usize>> = HashMap::new();
    let mut answers = String::new();
    for line in numbers[2..].chunks(3) {
        let (a, b) = (name[line[1]], name[line[2]]);
        if line[0] == 1 {
            answers += if a == b { "YES\n" } else { "NO\n" };
        } else if a != b {
            let mut sets = [a, b].map(|set| members.remove(&set).unwrap_or_else(|| vec![set]));
            sets.sort_by_key(Vec::len);
            let [smaller, mut larger] = sets;
            for member in smaller {
                name[member] = larger[0];
                larger.push(member);
            }
            members.insert(larger[0], larger);
        }
    }
    print!("{answers}");
}
