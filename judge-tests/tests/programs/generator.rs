//! A test generator. Each input says which case it is, and the seed 404 makes it crash.

fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let (seed, size) = line.trim().split_once(' ').unwrap();
    assert_ne!(seed, "404", "no such seed");
    print!("size {size}\nseed {seed}");
}
