//! Each layer of the harness imports only from those below it.

use std::fs;
use std::path::Path;

const LAYERS: [&str; 9] = [
    "base",
    "language",
    "problem",
    "compare",
    "verdict.rs",
    "program",
    "judge",
    "report.rs",
    "test_problem.rs",
];

fn check(path: &Path, below: &[&str]) {
    if path.is_dir() {
        fs::read_dir(path).unwrap().for_each(|entry| check(&entry.unwrap().path(), below));
    } else if !path.ends_with("tests.rs") {
        let source = fs::read_to_string(path).unwrap();
        for import in source.split("#[cfg(test)]").next().unwrap().split("crate::").skip(1) {
            let is_below =
                below.iter().any(|layer| import.starts_with(layer.trim_end_matches(".rs")));
            assert!(is_below, "{path:?} imports {}", import.lines().next().unwrap());
        }
    }
}

#[test]
fn imports_point_one_way() {
    for (level, layer) in LAYERS.iter().enumerate() {
        check(
            &Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join("src").join(layer),
            &LAYERS[..level],
        );
    }
}
