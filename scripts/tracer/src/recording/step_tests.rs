//! What the recordings of small programs say, and what they are careful not to say.

use super::replay::Replay;
use super::tests::recorded;
use super::{notes, works, Recording};
use crate::events::{Call, CallStart, Event, Return, Totals};
use crate::instrument::{Detail, Source};
use crate::{tree, Purpose};
use judge_tests::program::Bundle;

/// Records each of the calls, which share one program so that it is compiled once.
fn record_each(items: &str, calls: &[&str], purpose: Purpose) -> Vec<Recording> {
    let arms: Vec<_> =
        (0..).zip(calls).map(|(index, call)| format!("\"{index}\" => {{ {call}; }}\n")).collect();
    let input = "&*std::io::read_to_string(std::io::stdin()).unwrap()";
    let source =
        format!("{items}\nfn main() {{ match {input} {{\n{} _ => {{}} }} }}", arms.concat());
    (0..calls.len()).map(|index| recorded(&source, &index.to_string(), purpose)).collect()
}

/// Each row has a call, and the phrases of its steps followed by the recording's notes.
#[track_caller]
fn check(items: &str, rows: &[(&str, &str)]) {
    let calls: Vec<_> = rows.iter().map(|(call, _)| *call).collect();
    for (recording, (call, wanted)) in record_each(items, &calls, Purpose::Text).iter().zip(rows) {
        let mut said = Vec::new();
        for (_, work) in works(&recording.steps) {
            said.push(work.phrases().join(" & ") + if work.may_be_below { "?" } else { "" });
        }
        said.extend(recording.notes.clone());
        assert_eq!(said.join("; "), *wanted, "{call}");
    }
}

#[test]
fn a_change_is_put_into_words_that_fit_it() {
    let items = "type Edit<T> = fn(&mut T);
        fn list(v: &mut Vec<u32>, edit: Edit<Vec<u32>>, n: u8) { if n > 0 { list(v, edit, 0) } else { edit(v) } }
        fn grid(g: &mut Vec<Vec<u32>>, edit: Edit<Vec<Vec<u32>>>, n: u8) { if n > 0 { grid(g, edit, 0) } else { edit(g) } }
        fn text(s: &mut String, edit: Edit<String>, n: u8) { if n > 0 { text(s, edit, 0) } else { edit(s) } }
        fn one(x: &mut Option<String>, edit: Edit<Option<String>>, n: u8) { if n > 0 { one(x, edit, 0) } else { edit(x) } }
        fn bytes(b: &mut Vec<u8>, n: u8) { if n > 0 { bytes(b, 0) } else { b[0] = b'*' } }
        fn zeros(count: usize, edit: Edit<Vec<u32>>) { list(&mut vec![0; count], edit, 1) }
        fn square(side: usize, edit: Edit<Vec<Vec<u32>>>) { grid(&mut vec![vec![0; side]; side], edit, 1) }";
    check(
        items,
        &[
            ("zeros(2, |_| {})", ""),
            ("zeros(2, |v| v.extend([5, 6]))", "pushes 5, 6 onto v"),
            ("zeros(2, |v| v.extend([5; 20]))", "pushes 20 items onto v"),
            ("zeros(2, |v| v.clear())", "pops 0, 0 off v"),
            ("zeros(2, |v| *v = vec![7])", "sets v=[7]"),
            ("zeros(2, |v| *v = vec![7; 20])", "changes v to 20 items"),
            ("zeros(9, |v| v[3] = 1)", "sets v[3]=1"),
            ("zeros(9, |v| (v[3], v[6]) = (1, 2))", "sets v[3..7]=[1, 0, 0, 2]"),
            ("zeros(9, |v| (v[3], v[7]) = (1, 2))", "sets v[3]=1, v[7]=2"),
            ("zeros(9, |v| (v[1], v[4], v[6]) = (1, 2, 3))", "sets v[1..7]=[1, 0, 0, 2, 0, 3]"),
            ("zeros(9, |v| (v[1], v[4], v[7]) = (1, 2, 3))", "sets v[1]=1, v[4]=2, v[7]=3"),
            ("zeros(20, |v| (v[1], v[4], v[7], v[19]) = (1, 2, 3, 4))", "changes 4 cells of v"),
            ("zeros(1024, |v| v.fill(1))", "changes 1,024 cells of v"),
            ("zeros(1025, |v| v.fill(1))", "changes at least 1,024 cells of v; of `v`, only the first 1,024 items are followed"),
            ("zeros(1024, |v| v.push(1))", "changes v to 1,025 items; of `v`, only the first 1,024 items are followed"),
            ("square(3, |g| (g[0][1], g[2][2]) = (1, 2))", "sets g[0][1]=1, sets g[2][2]=2"),
            ("square(3, |g| g.iter_mut().for_each(|row| row[0] = 1))", "changes 3 cells of g"),
            ("square(3, |g| g[1].push(4))", "pushes 4 onto g[1]"),
            ("square(1, |g| g.push(vec![4]))", "changes g to 2 rows"),
            ("square(129, |g| g[0][0] = 1)", "sets g[0][0]=1; of `g`, only the first 128 rows and 256 columns are followed"),
            ("square(1, |g| g[0] = vec![0; 257])", "pushes at least 255 items onto g[0]; of `g`, only the first 128 rows and 256 columns are followed"),
            ("text(&mut \"가b\".into(), |s| *s = \"나c\".into(), 1)", "sets s[0..4]=['나', 'c']"),
            ("text(&mut \"a\".into(), |s| *s += \"b\\n\", 1)", "writes \"b\" to s"),
            ("text(&mut \"a\".into(), |s| *s += \"\\n\", 1)", "writes \"\\n\" to s"),
            ("text(&mut \"a\".repeat(1100), |s| s.replace_range(1099.., \"b\"), 1)", "changes s; of `s`, only the first 1,024 bytes are followed"),
            ("text(&mut \"a\".repeat(1100), |s| drop(s.pop()), 1)", "changes s to 1,099 bytes; of `s`, only the first 1,024 bytes are followed"),
            ("one(&mut None, |x| *x = Some(\"a\".into()), 1)", "sets x=Some(\"a\")"),
            ("one(&mut None, |x| *x = Some(\"a\".repeat(50)), 1)", "changes x"),
            ("one(&mut Some(\"a\".repeat(300)), |x| *x = Some(\"a\".repeat(301)), 1)", "changes x"),
            ("bytes(&mut vec![0, 10, 32], 1)", "sets b[0]=b'*'"),
            ("bytes(&mut vec![0, 1], 1)", "sets b[0]=42"),
            ("zeros(1, |v| v[0] = 42)", "sets v[0]=42"),
        ],
    );
}

#[test]
fn a_step_claims_only_what_was_seen() {
    let items = "use std::io::Write;
        struct Secret(u8);
        fn rest(v: &mut [u32]) { if v.len() > 3 { rest(&mut v[2..]) } else { v[1] = 7; v[2] = 8 } }
        fn last(v: &mut [u32]) { if v.len() > 3 { last(&mut v[2..]) } else { v[2] = 7 } }
        fn rows(g: &mut [[u32; 1]]) { if g.len() > 2 { rows(&mut g[1..]) } else { g[1][0] = 7 } }
        fn two(a: &mut [u32], b: &mut [u32]) {
            if b.is_empty() { let (x, y) = a.split_at_mut(2); two(x, y) } else { (a[1], b[0]) = (7, 8) }
        }
        fn swap(g: &mut [u32]) { if g.len() > 1 { g.swap(0, 1); if let [_, r @ ..] = g { swap(r) } g.swap(0, 1) } }
        fn kept(v: &mut Vec<u32>, n: u32) -> &mut Vec<u32> { if n > 0 { kept(v, 0); kept(v, 0); } v[0] += 1; v }
        fn many(sum: &mut u32, n: u32) { if n > 0 { (0..n).for_each(|_| many(sum, 0)); *sum = 1 } }
        fn loud(n: u32) { if n > 0 { (0..n).for_each(|at| loud(0)) } else if last_call() { print!(\"x\") } }
        fn last_call() -> bool { static mut N: u32 = 0; unsafe { N += 1; N == 200 } }
        fn mixed(w: &mut dyn Write, n: u8) {
            if n > 0 { mixed(w, 0) } else { print!(\"\"); print!(\"a\"); print!(\"b\"); write!(w, \"c\").unwrap() }
        }
        fn mute(n: u8) { if n > 0 { mute(0) } else { print!(\"\") } }
        fn path(p: &mut String) { if p.is_empty() { p.push('a'); path(p); p.pop(); } }
        #[derive(Clone, Copy)] struct Shy;
        impl std::fmt::Debug for Shy { fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result { todo!() } }
        fn shy(s: Shy, n: u8) { if n > 0 { shy(s, 0) } }
        fn hidden(s: &Secret, n: u8) { if n > 0 { hidden(s, 0) } }
        fn long(out: &mut String, n: u8) { if n > 0 { *out += \"x\"; long(out, n - 1) } }
        fn flood(n: u8) { if n > 0 { print!(\"{}\", \" \".repeat(600_000)); if n > 1 { flood(0) } } }";
    check(
        items,
        &[
            ("rest(&mut [0; 5])", "sets v[1..3]=[7, 8]"),
            ("last(&mut [0; 5])", "sets v[2]=7"),
            ("rows(&mut [[0]; 3])", "sets g[1][0]=7"),
            ("two(&mut [0; 4], &mut [])", "sets a[1]=7, sets b[0]=8"),
            ("swap(&mut [1, 2])", "sets g[1]=1 (at least); sets g[1]=2 (at least)"),
            ("kept(&mut vec![0], 1)", "sets v[0]=1?"),
            ("many(&mut 0, 99)", "sets sum=1"),
            ("many(&mut 0, 100)", "sets sum=1?"),
            ("mute(1)", ""),
            ("path(&mut String::new())", "pushes 'a' onto p; pops 'a' off p"),
            ("loud(200)", "prints \"x\"?"),
            ("mixed(&mut std::io::sink(), 1)", "prints \"ab\" & writes \"c\" to w"),
            (
                "hidden(&Secret(1), 1)",
                "`s` is not shown: if its type is yours, derive Debug to see it",
            ),
            (
                "long(&mut \"x\".repeat(32 * 1024 - 2), 2)",
                "writes \"x\" to out; writes \"x\" to out",
            ),
            (
                "long(&mut \"x\".repeat(32 * 1024 - 1), 3)",
                "writes \"x\" to out; what is written after call 2 is not all recorded",
            ),
            ("shy(Shy, 1)", "`s` is not shown: its Debug panicked in a probe"),
            ("flood(1)", ""),
            ("flood(2)", "what is written after call 1 is not all recorded"),
        ],
    );
}

#[test]
fn an_object_is_known_at_the_end_only_if_it_was_seen_then() {
    let items = "fn f(v: &mut [u32], end: fn()) { if v.len() > 2 { f(&mut v[1..], end) } else { end() } }
        fn read(v: &[u32], own: [u32; 1]) -> &[u32] { if v.len() > 1 { read(&v[1..], own) } else { v } }
        fn keep(v: &mut Vec<u32>, n: u8) -> &mut Vec<u32> { if n > 0 { keep(v, 0) } else { v } }";
    // For each object: unseen at the end, unseen at returns, and by value.
    let rows = [
        ("f(&mut [0; 3], || {})", &[[false; 3]][..]),
        ("f(&mut [0; 2], || panic!())", &[[false; 3]]),
        ("f(&mut [0; 3], || panic!())", &[[true, false, false]]),
        ("keep(&mut vec![0], 1)", &[[true, true, false]]),
        ("read(&[0], [0])", &[[false; 3], [false, false, true]]),
    ];
    for (recording, (call, wanted)) in
        record_each(items, &rows.map(|row| row.0), Purpose::Page).iter().zip(rows)
    {
        let flags = recording
            .objects
            .iter()
            .map(|o| [o.is_unseen_at_the_end, o.is_unseen_at_returns, o.is_by_value]);
        assert_eq!(flags.collect::<Vec<_>>(), wanted, "{call}");
    }
}

#[test]
fn a_label_leaves_out_only_writers_and_a_constant_never_changes() {
    let items = "use std::io::Write;
        fn emit() { let mut w = std::io::sink(); write!(w, \"x\").unwrap() }
        fn named(w: &mut u32, n: u8) { emit(); *w += 1; if n > 0 { named(w, 0) } }
        fn shadow(w: u32) { if w > 0 { shadow(0) } let mut w = std::io::sink(); write!(w, \"x\").unwrap() }
        fn grow(out: &mut String, same: &mut u8, n: u8) { if n > 0 { out.push('x'); grow(out, same, 0) } }
        fn path(p: &mut String) { if p.is_empty() { p.push('a'); path(p); p.pop(); } }
        fn buffer(k: &mut u8, w: &mut Vec<u8>, n: u8) { if n > 0 { write!(w, \"1\").unwrap(); buffer(k, w, 0) } }
        fn set(n: u8, a: &mut u8, b: &mut u8) { if n > 0 { set(0, a, b) } else { *a = 1 } }
        fn other(n: u8, a: &mut u8) { if n > 0 { other(0, a) } }";
    let rows = [
        ("named(&mut 5, 1)", "named(w=6, n=0)"),
        ("shadow(1)", "shadow(w=0)"),
        ("grow(&mut String::new(), &mut 3, 1)", "grow(n=0)\nin every call of grow above: same=3\n"),
        ("path(&mut String::new())", "path(p=\"a\")"),
        ("buffer(&mut 3, &mut vec![], 1)", "buffer(n=0)\nin every call of buffer above: k=3\n"),
        ("set(1, &mut 0, &mut 7); other(1, &mut 2)", "other above: a=2\n"),
        ("set(1, &mut 0, &mut 7)", "set above: b=7\n"),
    ];
    for (recording, (_, wanted)) in
        record_each(items, &rows.map(|row| row.0), Purpose::Text).iter().zip(rows)
    {
        let drawn = tree::draw(recording, None);
        let text = drawn.tree + &drawn.footer;
        assert!(text.contains(wanted), "{text}");
    }
}

#[test]
fn only_an_overflow_that_the_site_would_wrap_counts() {
    let calls = ["zero() - 1", "i8::MIN / (zero() as i8 - 1)", "[0][zero() + 1]"];
    let recordings = record_each("fn zero() -> usize { 0 }", &calls, Purpose::Text);
    let operations: Vec<_> =
        recordings.iter().map(|run| run.overflow().map(|at| at.operation)).collect();
    assert_eq!(operations, [Some("subtract"), None, None]);
}

#[test]
fn dropped_calls_leave_no_node_and_open_ones_hang_below_the_last_that_was_kept() {
    let source = Source::read(&Bundle {
        path: "a.rs".into(),
        text: "fn f() { f() }".into(),
        edition: Default::default(),
    })
    .unwrap();
    let call = |number, depth| Call { number, depth, ..Call::default() };
    let start = |number, depth, snapshots| {
        Event::CallStart(CallStart { call: call(number, depth), snapshots })
    };
    let end = |below| Event::Return(Return { below, ..Return::default() });
    let open = vec![call(1, 1), call(5, 2), call(6, 3), call(8, 4)];
    let events = [
        start(1, 1, Some(Vec::new())),
        start(2, 2, Some(Vec::new())),
        start(3, 3, None),
        start(4, 4, None),
        end(0),
        end(1),
        end(2),
        Event::Dropped(4),
        Event::Dropped(3),
        start(5, 2, None),
        Event::Totals(Totals { calls: 9, depth: 4, open, ..Totals::default() }),
    ];
    let replay = Replay::of(&source, &events);
    let unkept = replay.unkept_nodes();
    let nodes =
        replay.nodes.iter().chain(&unkept).map(|node| (node.call.number, node.parent, node.below));
    let wanted = [(1, None, 8), (2, Some(0), 2), (5, Some(0), 4), (6, Some(2), 3), (8, Some(3), 1)];
    assert_eq!(nodes.collect::<Vec<_>>(), wanted);
    assert_eq!(replay.unfollowed_from, Some(3));
    let count = |detail| notes::of(&replay, &Default::default(), detail).len();
    assert_eq!([Detail::Full, Detail::Plain].map(count), [1, 2]);
}
