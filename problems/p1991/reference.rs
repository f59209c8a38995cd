//! Walks no tree. It starts from `a`, and rewrites each small letter as that node's capital among
//! its children's small letters.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().skip(1).collect();
    for place in 0..3 {
        let mut text = String::from("a");
        for line in words.chunks(3).cycle().take(words.len() * 26) {
            let mut parts = vec![line[1].to_lowercase(), line[2].to_lowercase()];
            parts.insert(place, line[0].into());
            text = text.replace(&line[0].to_lowercase(), &parts.concat());
        }
        println!("{}", text.replace('.', ""));
    }
}
