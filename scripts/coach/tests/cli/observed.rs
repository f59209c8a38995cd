//! A trace shows only what was observed, and says what it could not observe.

use crate::trace::trace;
use crate::{Check, Fixture};

/// Each of its names starts with `v_`. It panics at its third item.
const SEQUENCES: &str = r#"static mut V_COUNT: u32 = 0;
fn v_choose(v_left: usize, v_list: &mut Vec<usize>, v_marks: &mut [[bool; 2]; 2], v_text: &mut String) {
    unsafe { V_COUNT += 1 }
    if v_left == 0 { v_text.push_str(&format!("{:?}\n", v_list)); return }
    for item in 0..3 {
        v_marks[v_left - 1][item] ^= true;
        v_list.push(item);
        v_choose(v_left - 1, v_list, v_marks, v_text);
        v_list.pop();
    }
}
fn main() { v_choose(2, &mut vec![], &mut [[false; 2]; 2], &mut String::new()) }
"#;

#[test]
fn renaming_the_variables_changes_nothing_but_the_names() {
    let fixture = Fixture::new();
    let all_that_is_shown = |source: &str| {
        fixture.write("src/main.rs", source);
        let tree = fixture.coach("trace 1000 --input 0").gives(1, &["pushes 0 onto"]);
        let report = fixture.coach("judge 1000").gives(1, &["why: it panicked"]);
        let page = fixture.coach("trace 1000 --input 0 --html").gives(1, &[]);
        let page = fixture.read(page.trim());
        let data = page.lines().find(|line| line.contains(r#"id="trace""#)).unwrap();
        [&tree, report.split_once("\nwhy:").unwrap().1, data].concat()
    };
    // Each new name is as long as the old one, so that all is cut and wrapped alike.
    let names = [
        ("v_choose", "queen_dp"),
        ("v_left", "rownum"),
        ("v_list", "buffer"),
        ("v_marks", "memo_dp"),
        ("v_text", "tables"),
        ("V_COUNT", "OUT_BUF"),
    ];
    let renamed =
        |text: &str| names.iter().fold(text.to_string(), |text, (a, b)| text.replace(a, b));
    assert_eq!(all_that_is_shown(&renamed(SEQUENCES)), renamed(&all_that_is_shown(SEQUENCES)));
}

#[test]
fn values_are_compared_whole_and_cut_where_they_still_differ() {
    let split = "fn f(words: &[&str]) { if words.len() > 1 { f(&words[..1]); f(&words[1..]) } }";
    let call = r#"f(&["internationalize", "internationally"])"#;
    assert!(!trace(split, call, 0, &["alize", "ally"]).contains("again"));
}

#[test]
fn every_move_that_is_pushed_belongs_to_its_call() {
    let hanoi = "fn hanoi(n: u8, a: u8, b: u8, moves: &mut Vec<(u8, u8)>) {
        if n > 0 { hanoi(n - 1, a, 6 - a - b, moves); moves.push((a, b)); hanoi(n - 1, 6 - a - b, b, moves) }
    }";
    let tree = trace(hanoi, "hanoi(3, 1, 3, &mut vec![])", 0, &["\n├─ pushes (1, 3) onto moves\n"]);
    assert_eq!(tree.matches("pushes").count(), 7);
}

#[test]
fn a_text_that_is_only_read_never_changes() {
    let walk = "fn walk(text: &str) { if let Some(c) = text.chars().next() { walk(&text[c.len_utf8()..]) } }";
    let tree = trace(walk, r#"walk("가나다라")"#, 0, &[r#"walk(text="다라")"#]);
    assert_eq!(tree.lines().count(), 6, "{tree}");
}

#[test]
fn a_debug_that_panics_is_not_the_programs_fault() {
    let items = "#[derive(Clone, Copy)] struct Shy(u8);
        impl std::fmt::Debug for Shy { fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result { todo!() } }
        fn f(shy: Shy, n: u8) -> u8 { if n == 0 { 7 } else { f(shy, n - 1) } }";
    trace(items, "f(Shy(1), 1)", 0, &["f(n=0) = 7", "`shy` is not shown: its Debug panicked"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_recording_that_cannot_be_written_is_an_error_and_the_old_page_stays() {
    let fixture = Fixture::new();
    let source = "fn f(n: u8) { (0..n).for_each(f) } fn main() { f(11) }";
    let path =
        fixture.write("src/main.rs", source).coach("trace 1000 --input 0 --html").gives(0, &[]);
    let page = fixture.read(path.trim());
    for flag in ["", "--html"] {
        let call = format!("trap '' XFSZ; ulimit -f 2; exec \"$0\" trace 1000 --input 0 {flag}");
        fixture.shell(&call).gives(2, &["the recording is incomplete", "too large"]);
    }
    assert_eq!(fixture.read(path.trim()), page);
}
