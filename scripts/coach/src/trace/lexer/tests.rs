//! The lexer, and the search for functions on top of it.

use super::tokens;
use crate::trace::probes::{Detail, Probes};
use crate::trace::Source;
use judge_tests::Bundle;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Seeded, so that a test that fails does so again.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        let mut hasher = DefaultHasher::new();
        self.0.hash(&mut hasher);
        self.0 = hasher.finish();
        self.0 as usize % limit
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

const TOKENS: [&str; 24] = [
    "fn",
    "별",
    "r",
    "r#fn",
    "x_1",
    "0xFF",
    "{",
    "}",
    "(",
    ")",
    "<",
    "::",
    "->",
    "'a",
    "'static",
    "'{'",
    "'\"'",
    r"'\''",
    r"'\\'",
    "'별'",
    r#""fn f() { \" // ""#,
    r#""\\""#,
    r#"r"\""#,
    r###"br##"}"# /*"##"###,
];
const GAPS: [&str; 6] = [" ", "\n", " // fn \" {\n", " /* /* ' */ fn */", " /**/", " /// 별\n"];

#[test]
fn finds_the_tokens_that_a_random_text_was_made_of() {
    let mut random = Random(2448);
    for _ in 0..2000 {
        let wanted: Vec<_> = (0..random.below(30)).map(|_| random.pick(&TOKENS)).collect();
        let source: String = wanted.iter().flat_map(|&token| [token, random.pick(&GAPS)]).collect();
        let found: Vec<_> = tokens(&source).iter().map(|token| token.text).collect();
        assert_eq!(found, wanted, "{source}");
    }
}

#[test]
fn survives_random_garbage() {
    let scraps = [
        "fn f",
        "fn ",
        "f(",
        "(",
        ")",
        "{",
        "}",
        "<",
        ">",
        "#",
        "!",
        "[",
        "]",
        ":",
        ",",
        "x",
        "r",
        "\"",
        "'",
        "\\",
        "/",
        "*",
        "별",
        " ",
        "\n",
        "fn g(x: u8) {",
    ];
    let mut random = Random(11729);
    for _ in 0..20_000 {
        let source: String = (0..random.below(25)).map(|_| random.pick(&scraps)).collect();
        let mut end = 0;
        for token in tokens(&source) {
            assert!(token.start >= end && !token.text.is_empty(), "{source}");
            end = token.start + token.text.len();
            assert_eq!(&source[token.start..end], token.text);
        }
        let read = Source::read(&Bundle { path: "a.rs".into(), text: source.clone() }).unwrap();
        for function in &read.functions {
            assert!(source[..function.entry].contains('{'), "{source}");
        }
        let all = (0..read.functions.len()).collect();
        let copy = Probes::place(&source, &read, &all, Detail::Full).insert_into(&source);
        assert_eq!(copy.matches('\n').count(), source.matches('\n').count(), "{source}");
    }
}
