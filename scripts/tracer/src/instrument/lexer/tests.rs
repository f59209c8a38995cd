//! The lexer, and the search for functions on top of it.

use super::tokens;
use crate::instrument::{probed_copy, Detail, Source};
use crate::testing::Random;
use judge_tests::program::Bundle;

const TOKENS: [&str; 25] = [
    "fn",
    "별",
    "r",
    "r#fn",
    "x_1",
    "e\u{301}a",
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
        "fn g(x: &mut u8) {",
        "&mut x",
        "let mut x",
        ";",
        "process::exit(",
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
        let mut read = Source::read(&Bundle {
            path: "a.rs".into(),
            text: source.clone(),
            edition: Default::default(),
        })
        .unwrap();
        for function in &read.functions {
            assert!(source[..function.entry].contains('{'), "{source}");
        }
        read.recursive = (0..read.functions.len()).collect();
        let copy = probed_copy(&source, &read, Detail::Full);
        assert_eq!(copy.matches('\n').count(), source.matches('\n').count(), "{source}");
    }
}

#[test]
fn a_first_line_that_names_an_interpreter_is_no_code() {
    let texts = |source| tokens(source).iter().map(|token| token.text).collect::<String>();
    assert_eq!(texts("#!/bin/*/rust\nfn f"), "fnf");
    assert_eq!(texts("#! /* */ [a]\nfn f"), "#![a]fnf");
}
