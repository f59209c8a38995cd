//! C, C++, Python and Java. These tests need gcc, g++, python3 and a JDK.

use crate::fixture::MANIFEST;
use crate::{Check, Fixture};

/// A file's name, a program that prints `hello`, and its limits on a problem of 20 s and 128 MB.
const PROGRAMS: [(&str, &str, &str); 4] = [
    ("풀이.c", "#include <stdio.h>\nint main() { puts(\"hello\"); }", "(20 s, 128 MB)"),
    ("a.cpp", "#include <iostream>\nint main() { std::cout << \"hello\"; }", "(20 s, 128 MB)"),
    ("a.py", "print(\"hello\")", "(62 s, 288 MB)"),
    (
        "a.java",
        "public class Main { public static void main(String[] a) { System.out.println(\"hello\"); } }",
        "(41 s, 272 MB)",
    ),
];

#[test]
fn each_is_judged_and_run_with_the_sites_limits() {
    for (name, source, limits) in PROGRAMS {
        let fixture = Fixture::new();
        let call = |words: &str, source: &str| {
            fixture.write(&format!("../../{name}"), format!("\u{feff}{source}\r\n"));
            fixture.coach(&format!("{words} 1000 {name}"))
        };
        call("judge", source).gives(0, &[limits]);
        assert_eq!(call("run --input 0", source).gives(0, &[]).trim(), "hello");
        call("judge --time-limit 9 --memory-limit 300", source).gives(0, &["(9 s, 300 MB)"]);
        call("judge", &source.replace("hello", "")).gives(1, &["why: it gave no output", "\nWA  "]);
        call("judge", &source.replace("hello\"", "")).gives(1, &[name, "\nCE  "]);
        fixture.write("Cargo.toml", format!("{MANIFEST}extra-limits = false"));
        call("judge", source).gives(0, &["(20 s, 128 MB)"]);
    }
}

#[test]
fn python_is_stressed_and_told_of_its_own_limits() {
    let fixture = Fixture::new();
    let call = |words: &str, source: &str| fixture.write("../../a.py", source).coach(words);
    call("judge 1000 a.py --time-limit 0.5", "while True: pass").gives(1, &["PyPy3", "\nTLE  "]);
    call("judge 1000 a.py", "def f(): f()\nf()").gives(1, &["setrecursionlimit", "\nRE  "]);
    fixture.generating();
    call("stress 1000 a.py", "print(input())").gives(1, &["1 line is missing", "\nWA  "]);
}

#[test]
fn a_missing_compiler_is_an_error_that_names_it() {
    let fixture = Fixture::new();
    for ((name, source, _), tool) in PROGRAMS.into_iter().zip(["gcc", "g++", "python3", "javac"]) {
        let mut judge = fixture.write(&format!("../../{name}"), source).coach("judge 1000");
        judge.arg(name).env("PATH", "/nowhere").gives(2, &[&format!("needs {tool}")]);
    }
}
