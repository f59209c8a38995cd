//! A trace shows only what was observed, and says what it could not observe.

use crate::trace::trace;
use crate::{Check, Fixture};

/// A program whose names all start with `v_`. It panics on its third item.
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

#[test]
fn a_value_that_can_be_written_to_is_read_like_any_other() {
    let parser = "fn f(queue: &mut std::collections::VecDeque<u8>) { if queue.pop_front().is_some() { f(queue) } }";
    assert!(!trace(parser, "f(&mut [1, 1].into())", 0, &["queue=[1]"]).contains("again"));
    let hidden = "fn f(to: &mut dyn std::io::Write, n: u8) { (0..2 * n).for_each(|_| f(to, 0)) }";
    assert!(!trace(hidden, "f(&mut Vec::new(), 1)", 0, &[]).contains("again"));
}

#[test]
fn a_call_is_no_repeat_if_it_may_have_changed_something_unseen() {
    let source = r#"use std::io::Write;
        use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
        static COUNT: AtomicU8 = AtomicU8::new(0);
        fn formats(n: u8, out: &mut impl Write) {
            out.write_fmt(format_args!("x")).unwrap(); (0..2 * n).for_each(|_| formats(0, out)) }
        fn writes(n: u8, out: &mut impl Write) {
            out.write(&[b'x']).unwrap(); (0..2 * n).for_each(|_| writes(0, out)) }
        fn prints(n: u8) { std::print!("x"); (0..2 * n).for_each(|_| prints(0)) }
        fn in_cell(n: u8, count: &std::cell::Cell<u8>) {
            count.set(count.get() + 1); (0..2 * n).for_each(|_| in_cell(0, count)) }
        fn in_atomic(n: u8) { COUNT.fetch_add(1, Relaxed); (0..2 * n).for_each(|_| in_atomic(0)) }"#;
    let calls = "{ let out = &mut std::io::BufWriter::new(std::io::stdout());
        formats(1, out); writes(1, out); prints(1); in_cell(1, &0.into()); in_atomic(1) }";
    let tree = trace(source, calls, 0, &["15 calls"]);
    assert!(!tree.contains("again") && !tree.contains("repeated"), "{tree}");
}

#[test]
fn a_string_is_shown_as_text_or_by_its_bytes_however_late_the_call() {
    let source = r#"fn f(n: u32, word: &str) { assert!(n < 210_000); f(n + 1, if n == 0 { &word[3..] } else { word }) }"#;
    trace(source, "f(0, \"흰기러기\")", 1, &["f(n=210000, word=\"기러기\")"]);
    let tree =
        trace(source, "f(0, &\"별\".repeat(21))", 1, &["f(n=210000, word=\"…\" (60 bytes))"]);
    assert!(!tree.contains("items"), "{tree}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_with_no_main_has_its_tree_after_a_panic_or_a_stack_overflow() {
    let fixture = Fixture::new();
    for (body, cause) in [("assert!(n < 2)", "it panicked in f(n=2)"), ("", "stack overflow")] {
        let source = format!(
            "#![no_main]\nfn f(n: u64) {{ {body}; f(n + 1) }}
            #[no_mangle] extern \"C\" fn main() -> i32 {{ f(0); 0 }}"
        );
        let mut trace = fixture.write("src/main.rs", source).coach("trace 1000 --input 0");
        trace.gives(1, &["f(n=0)\n└─ f(n=1)", cause]);
    }
}

#[test]
fn a_call_that_has_printed_since_is_no_repeat() {
    let printing = r#"fn f(n: u8) { (0..2 * n).for_each(|_| f(0)); print!("x") }"#;
    assert!(!trace(printing, "f(1)", 0, &["prints"]).contains("again"));
}

#[test]
fn a_change_that_a_call_below_may_have_made_is_not_given_to_its_caller() {
    let row = "fn f(grid: &mut Vec<Vec<u8>>, n: u8) { if n > 0 { g(&mut grid[0], 0) } }
        fn g(row: &mut Vec<u8>, n: u8) { row[0] = 5; if n > 0 { f(&mut vec![], 0) } }";
    let parts = ["sets row[0]=5\n", "sets grid[0][0]=5  (or a call below does)"];
    trace(row, "f(&mut vec![vec![1]], 1)", 0, &parts);
}

#[test]
fn a_new_object_at_an_old_address_has_no_past() {
    let walk = "fn walk(n: u8, list: &mut Vec<u8>) { list.push(n); if n > 0 { walk(0, list) } }";
    let tree = trace(walk, "for _ in 0..2 { walk(1, &mut Vec::new()) }", 0, &[]);
    assert!(tree.matches("pushes").count() == 4 && !tree.contains("pops"), "{tree}");
}

#[test]
fn a_print_and_a_change_between_two_calls_are_one_step() {
    let count = r#"fn f(n: u8, count: &mut u8) { *count += 1; println!("{count}"); if n > 0 { f(0, count) } }"#;
    trace(count, "f(1, &mut 0)", 0, &["├─ sets count=1\n│  prints \"1\"\n└─ f("]);
}

#[test]
fn a_string_that_is_taken_back_is_no_writer() {
    let path =
        "fn f(n: u8, path: &mut String) { if n > 0 { path.push('a'); f(0, path); path.pop(); } }";
    let tree =
        trace(path, "f(1, &mut String::new())", 0, &["pushes 'a' onto path", "pops 'a' off"]);
    assert!(!tree.contains("writes"), "{tree}");
}

#[test]
fn past_what_is_followed_a_count_is_a_least_one_and_prints_stop_with_a_note() {
    let fill = "fn f(list: &mut [u32]) { if list.len() > 1000 { f(&mut list[1000..]) } else { list.fill(7) } }";
    trace(fill, "f(&mut vec![0; 2000])", 0, &["changes at least 24 cells of list"]);
    let loud = r#"fn f(n: u8) { if n > 0 { f(n - 1); println!("{n}"); f(n - 1) } }"#;
    trace(loud, "f(16)", 0, &["(from here on, not all output is shown)", "is not all recorded"]);
}

#[test]
fn a_list_is_cut_between_its_items() {
    let rest = "fn f(a: Vec<u32>, b: Vec<u32>, c: Vec<u32>, n: u8) { if n > 0 { f(a[1..].into(), b[1..].into(), c[..19].into(), 0) } }";
    let tree = trace(
        rest,
        "{ let v: Vec<_> = (1000..1020).collect(); f(v.clone(), v.clone(), v, 1) }",
        0,
        &["…"],
    );
    let numbers = tree.split("(len").flat_map(|part| part.split(|c: char| !c.is_ascii_digit()));
    assert!(
        numbers.clone().any(|number| number.len() == 4)
            && numbers.into_iter().all(|number| number.len() != 3),
        "{tree}"
    );
    assert!(!tree.contains("1…") && !tree.contains("0…"), "{tree}");
}

#[test]
fn an_argument_is_not_hidden_for_having_the_name_of_a_writer() {
    let items = "use std::io::Write;
        fn emit() { let mut w = std::io::sink(); write!(w, \"x\").unwrap() }
        fn f(w: &mut usize, n: u8) { emit(); *w += 1; if n > 0 { f(w, 0) } }
        fn g(w: usize, n: u8) { if n > 0 { g(w + 1, 0) } }";
    let call = "{ f(&mut 5, 1); g(1, 1); let mut w = std::io::sink(); write!(w, \"y\") }";
    trace(items, call, 0, &["f(w=6, n=0)", "g(w=2, n=0)"]);
}

#[test]
fn a_value_that_a_call_changes_is_not_said_to_be_the_same_in_every_call() {
    let items =
        "fn f(n: u8, cnt: &mut u8, m: &mut u8) { if n > 0 { f(0, cnt, m) } else { *cnt = 1 } }";
    trace(items, "f(1, &mut 0, &mut 7)", 0, &["sets cnt=1", "in every call of f above: m=7\n"]);
}

#[test]
fn half_of_a_swap_is_not_shown_as_all_of_it() {
    let hidden = "fn f(g: &mut [u8]) { if g.len() > 1 { g.swap(0, 1); if let [_, rest @ ..] = g { f(rest) } g.swap(0, 1) } }";
    trace(hidden, "f(&mut [1, 2])", 0, &["sets g[1]=1 (at least)", "sets g[1]=2 (at least)"]);
    let seen = hidden.replace("if let [_, rest @ ..] = g { f(rest) }", "f(&mut g[1..]);");
    assert!(!trace(&seen, "f(&mut [1, 2])", 0, &["sets g[0..2]=[2, 1]"]).contains("at least"));
}

#[test]
fn bytes_are_numbers_unless_the_program_uses_them_as_text() {
    let items = "fn f(list: &mut Vec<u8>) { if list.len() < 3 { list.push(60); f(list) } }";
    trace(items, "f(&mut vec![45, 52])", 0, &["f(list=[45, 52])", "pushes 60"]);
    trace(items, "f(&mut b\"-4\".to_vec())", 0, &["f(list=b\"-4\")", "pushes b'<'"]);
}

#[test]
fn a_character_that_is_written_a_byte_at_a_time_is_shown_whole() {
    let items = "use std::io::Write;
        fn f(n: u8, to: &mut dyn Write) { if n > 0 { f(0, to) } else { for b in \"별\".bytes() { to.write_all(&[b]).unwrap() } } }";
    // Through `dyn Write`, stderr looks like any other writer, as the manual says.
    trace(items, "f(1, &mut std::io::stderr())", 0, &["writes \"별\" to to\n"]);
}
