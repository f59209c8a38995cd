//! A source must compile alone, and the cache must never stand in for a changed one.

use crate::fixture::Fixture;
use judge_tests::program::Bundle;
use judge_tests::verdict::Verdict::{Ac, Ce, Wa};
use std::fs::File;
use std::time::SystemTime;

const HELLO: &str = "fn main() { println!(\"hello\"); }\n";

#[test]
fn a_compile_error_points_into_the_users_file() {
    let source = "\u{feff}// 별\r\nfn main() {\r\n    let n: u8 = \"3\";\r\n}";
    let outcome = Fixture::new().write("src/main.rs", source).judge();
    outcome.assert(Ce, &["mismatched types", "p1000/src/main.rs:3:17", "컴파일 에러"]);
}

#[test]
fn a_source_that_needs_more_than_itself_is_refused_with_the_cause() {
    let fixture = Fixture::new();
    let outside = fixture.problem.dir.join("samples").join("1.in");
    for (need, cause) in [
        ("mod input;", "`input`"),
        ("use rand::Rng;", "`rand`"),
        ("extern crate rand;", "`rand`"),
        ("const S: &str = include_str!(\"../samples/1.in\");", "1.in"),
        (&format!("const S: &str = include_str!({outside:?});"), "needs the file"),
        ("const S: &str = env!(\"CARGO_PKG_NAME\");", "CARGO_PKG_NAME"),
        ("const S: &str = env!(\"NOT_SET_ANYWHERE\");", "NOT_SET_ANYWHERE"),
    ] {
        fixture.write("src/input.rs", "").write("src/main.rs", format!("{need}\n{HELLO}"));
        fixture.judge().assert(Ce, &[cause, "this one file alone"]);
    }
}

#[test]
fn what_the_site_never_compiles_may_need_anything() {
    let extra = "const S: Option<&str> = option_env!(\"NOT_SET_ANYWHERE\");
                 const _: () = assert!(option_env!(\"CARGO\").is_none());
                 #[cfg(test)] mod tests { use rand::Rng; const S: &str = include_str!(\"1.in\"); }";
    Fixture::new().write("src/main.rs", format!("{HELLO}{extra}")).judge().assert(Ac, &[]);
}

#[test]
fn a_missing_symbol_is_the_sources_fault_and_not_the_linkers() {
    let source = "extern \"C\" { fn nowhere(); } fn main() { unsafe { nowhere() } }";
    assert_eq!(Fixture::new().write("src/main.rs", source).judge().verdict, Ce);
}

#[test]
fn the_size_limit_applies_to_the_clean_text() {
    let fixture = Fixture::new();
    let bundle = |text: String| {
        Bundle::read(&fixture.problem, &fixture.write("src/main.rs", text).problem.solution())
    };
    assert_eq!(bundle("\r\n".repeat(512 * 1024)).unwrap().text, "\n".repeat(512 * 1024));
    for size in [512 * 1024 + 1, 5_000_000] {
        assert!(bundle("\n".repeat(size)).unwrap_err().to_string().contains("limit of 512 KB"));
    }
}

#[test]
fn a_changed_source_is_judged_even_with_the_same_size_and_time() {
    let fixture = Fixture::new();
    for (source, verdict) in [(HELLO, Ac), (&HELLO.replace("hello", "jello"), Wa)] {
        let file = fixture.write("src/main.rs", source).problem.solution();
        File::options()
            .write(true)
            .open(file)
            .unwrap()
            .set_modified(SystemTime::UNIX_EPOCH)
            .unwrap();
        fixture.judge().assert(verdict, &[]);
    }
}

#[test]
fn the_compilers_own_advice_stands() {
    for source in
        ["fn main() { io::stdin(); }", "use collections::HashMap; fn main() {}", "fn mian() {}"]
    {
        let outcome = Fixture::new().write("src/main.rs", source).judge();
        outcome.assert(Ce, &["error"]);
        assert!(!outcome.report.contains("this one file alone"), "{}", outcome.report);
    }
}
