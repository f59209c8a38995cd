//! Each model solution uses only the Rust that the learner has been shown by its step.

use crate::ladder::{model, shipped};
use judge_tests::base::text;
use std::collections::BTreeSet;

/// What the course expects from the first chapter of a book, beside loops, `match` and tuples.
const FIRST_CHAPTER: &str = "Vec::new() vec![] list.push() list.len() word.parse()";
/// Words and signs that a learner must be shown, like the name of a method.
const SYNTAX: [&str; 16] = [
    " as ", "const ", "enum ", "impl ", "struct ", "type ", "static ", "ref ", "if let ", " @ ",
    "?;", "(|", "Some(", "None", "&mut ", "<'",
];

/// The methods, macros, paths and special syntax in some code.
fn features(code: &str) -> BTreeSet<String> {
    let lines = code.lines().map(|line| line.split("//").next().unwrap());
    let code = lines.collect::<Vec<_>>().join("\n");
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut found = BTreeSet::new();
    for (at, _) in code.match_indices(['(', '[']) {
        let (start, bang) = code[..at].strip_suffix('!').map_or((&code[..at], ""), |s| (s, "!"));
        let before = start.trim_end_matches(is_in_name);
        let name = &start[before.len()..];
        let is_call = code[at..].starts_with('(') && before.ends_with(['.', ':']);
        if !name.is_empty() && (is_call || !bang.is_empty()) {
            found.insert(format!("{name}{bang}"));
        }
    }
    found.extend(SYNTAX.into_iter().filter(|word| code.contains(word)).map(String::from));
    found
}

#[test]
fn methods_macros_and_syntax_are_found_outside_comments() {
    let found = features("let n = f(x[0]).trim().parse()?; // y.skip(1)\nwriteln!(u8::from(b))");
    assert_eq!(Vec::from_iter(found), ["?;", "from", "parse", "trim", "writeln!"]);
}

#[test]
fn a_model_needs_only_the_starter_and_the_tasks_up_to_its_step() {
    let mut known = features(FIRST_CHAPTER);
    known.extend(features(include_str!("../../templates/starter.rs")));
    let mut ladder = shipped();
    ladder.sort_by_key(|problem| problem.step().unwrap());
    for problem in ladder {
        let readme = text::read(&problem.dir.join("README.md")).unwrap();
        let task = readme.split("\n## ").next().unwrap();
        for block in task.split("```rust\n").skip(1) {
            known.extend(features(block.split("```").next().unwrap()));
        }
        let used = features(&model(&problem));
        let untaught: Vec<_> = used.difference(&known).collect();
        assert!(untaught.is_empty(), "{} uses {untaught:?}", problem.id);
    }
}
