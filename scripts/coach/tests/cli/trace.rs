use crate::{last_line, Check, Fixture};

/// Traces a program that is these items and a `main` of this one expression.
#[track_caller]
fn trace(items: &str, call: &str, status: i32, parts: &[&str]) -> String {
    let fixture = Fixture::new();
    let source = format!("{items}\nfn main() {{ println!(\"{{:?}}\", {call}); }} // no newline");
    let tree =
        fixture.write("src/main.rs", &source).coach("trace 1000 --input 0").gives(status, parts);
    assert_eq!(fixture.read("problems/p1000/src/main.rs"), source);
    tree
}

const FIB: &str = "fn fib(n: u32) -> u32 { if n < 2 { n } else { fib(n - 1) + fib(n - 2) } }";

#[test]
fn it_draws_the_tree() {
    let tree = "\
fib(n=3)
├─ fib(n=2)
│  ├─ fib(n=1)
│  └─ fib(n=0)
└─ fib(n=1)
5 calls, 3 deep
";
    assert_eq!(trace(FIB, "fib(3)", 0, &[]), tree);
    assert_eq!(trace(FIB, "fib(1)", 0, &[]), "fib(n=1)\n1 call, 1 deep\n");
}

#[test]
fn it_follows_every_shape_of_recursion_and_nothing_else() {
    let tree = "\
weigh(level=0)
└─ weigh(level=1)
is_even(n=1)
└─ is_odd(n=0)
walk(row=0, col=0, size=2, mark='{')
└─ walk(row=-1, col=5, size=1, mark='{')
nested(again=true)
└─ nested(again=false)
8 calls, 2 deep
";
    let fixture = Fixture::new();
    fixture.write("src/main.rs", include_str!("../programs/shapes.rs"));
    assert_eq!(fixture.coach("trace 1000 --input 0").gives(0, &[]), tree);
}

#[test]
fn a_large_tree_is_cut_and_still_counted() {
    let tree = trace(FIB, "fib(30)", 0, &["fib(n=19) ...\n", "└─ ... 1 subtree not shown"]);
    assert_eq!(last_line(&tree), "2,692,537 calls, 30 deep (100 shown)");
    assert!(tree.lines().count() < 115);
    let down = "fn down(n: u32) { if n > 0 { down(n - 1) } }";
    trace(down, "down(499_999)", 0, &["500,000 calls, 500,000 deep"]);
}

#[test]
fn a_runaway_shows_where_its_arguments_went() {
    let stuck = "fn draw(size: usize) { draw(size / 3) }";
    trace(
        stuck,
        "draw(3)",
        1,
        &["size=3, 1, 0, 0, ", "draw(size=0) leads to itself", "stack overflow"],
    );
    let skips = "fn down(n: i64) { if n != 0 { down(n - 2) } }";
    trace(skips, "down(3)", 1, &["n=3, 1, -1, -3, ", "step over the base case"]);
}

#[test]
fn a_panic_shows_the_calls_that_led_to_it() {
    let down = "fn down(n: u8) { if n != 0 { down(n - 2) } }";
    let parts = ["  down(n=3)\n  down(n=1)\nlikely: a value went below zero", "main.rs:1:", down];
    trace(down, "down(3)", 1, &parts);
}

#[test]
fn what_it_cannot_draw_gets_a_plain_reason() {
    trace("fn one() -> u8 { 1 }", "one()", 2, &["found no recursion"]);
    trace(FIB, "0", 2, &["`fib` is recursive, but this input never reaches it"]);
    trace(&format!("const {FIB}"), "fib(3)", 2, &["`fib` is a const fn"]);
    trace(&format!("mod __coach_trace {{}} {FIB}"), "fib(3)", 2, &["not with tracing added"]);
    let allocator = "#[global_allocator] static A: std::alloc::System = std::alloc::System;";
    trace(&format!("{allocator} {FIB}"), "fib(3)", 2, &["its own allocator"]);
    trace(FIB, "fib(\"3\")", 1, &["mismatched types", "main.rs:2:", "CE  "]);
}
