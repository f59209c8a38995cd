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
fn it_draws_the_tree_with_results_and_repeats() {
    let tree = "\
fib(n=3) = 2
├─ fib(n=2) = 1
│  ├─ fib(n=1) = 1
│  └─ fib(n=0) = 0
└─ fib(n=1) = 1  (again)
5 calls, 3 deep; 1 repeated an earlier call
";
    assert_eq!(trace(FIB, "fib(3)", 0, &["tracing problems/p1000/src/main.rs"]), tree);
}

#[test]
fn it_follows_every_shape_of_recursion_and_nothing_else() {
    let tree = "\
weigh(level=0) = 1
└─ weigh(level=1) = 1
is_even(n=1) = false
└─ is_odd(n=0) = false
walk(row=0, col=0, size=2, mark='{') = Ok('{')
└─ walk(row=-1, col=5, size=1, mark='{') = Ok('{')
nested(again=true)
└─ nested(again=false)
8 calls, 2 deep
";
    let fixture = Fixture::new();
    fixture.write("src/main.rs", include_str!("../programs/shapes.rs"));
    assert_eq!(fixture.coach("trace 1000 --input 0").gives(0, &[]), tree);
}

#[test]
fn it_shows_values_of_every_kind_and_claims_only_sure_repeats() {
    let fixture = Fixture::new();
    fixture.write("src/main.rs", include_str!("../programs/values.rs"));
    let parts = [
        r#"texts(word="별", owned="b", bytes=b"ab", raw=[0, 255], n=0) = "별""#,
        "nested(pair=(1, 'a'), maybe=Some(2), point=Point { x: 1 }, n=0) = Some(1)\n",
        "nested(pair=(1, 'a'), maybe=Some(2), point=Point { x: 1 }, n=0) = Some(1)  (again)",
        "nested(pair=(1, 'a'), maybe=None, point=Point { x: 1 }, n=1) = None\n",
        "bulky(list=[7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7,…, n=0)\n",
        "last(list=[1, 2]) = 2\n└─ last(list=[2]) = 2\n",
        "at least 1 repeated",
    ];
    assert_eq!(
        fixture.coach("trace 1000 --input 0").gives(0, &parts).matches("(again)").count(),
        1
    );
}

#[test]
fn if_results_do_not_compile_it_falls_back_and_says_so() {
    let keeps = "fn keep(v: &mut [u8]) -> std::slice::IterMut<u8> { if v.len() > 1 { keep(&mut v[1..]) } else { v.iter_mut() } }";
    trace(keeps, "keep(&mut [1, 2])", 0, &["keep(v=[1, 2])\n└─ keep(v=[2])\nresults are left out"]);
}

#[test]
fn a_large_tree_shows_its_top_and_counts_the_rest() {
    let parts =
        ["fib(n=25) = 75025  ... 242,784 calls below\n", "\n└─ fib(n=28) = 317811  (again)\n"];
    let tree = trace(FIB, "fib(30)", 0, &parts);
    assert_eq!(last_line(&tree), "2,692,537 calls, 30 deep; 2,692,506 repeated an earlier call");
    assert_eq!(tree.lines().count(), 64);
    let wide = "fn wide(n: u32) { if n == 0 { (1..=500).for_each(wide) } }";
    trace(wide, "wide(0)", 0, &["├─ wide(n=99)\n└─ ... 401 calls more\n"]);
}

/// Traces the failure that `order` names, whose explanation must not have the words `never`.
#[track_caller]
fn explains(order: &str, status: i32, parts: &[&str], never: &str) {
    let fixture = Fixture::new();
    fixture.write("src/main.rs", include_str!("../programs/failures.rs"));
    fixture.write("Cargo.toml", crate::fixture::MANIFEST.replace("128", "32"));
    let output = fixture.coach("trace 1000 --input").arg(order).gives(status, parts);
    assert!(!output.contains(never), "{output}");
}

#[test]
fn a_stack_overflow_is_explained_as_far_as_the_calls_show() {
    let stuck = ["size=3, 1, 0, 0, ", "stuck(size=0) leads to itself", "stack overflow"];
    explains("stuck", 1, &stuck, "grid");
    explains("skips", 1, &["n=3, 1, -1, -3, ", "step over the base case"], "itself");
    explains("deep", 1, &["may still have been making progress"], "base case");
    explains("slice", 1, &["may still have been making progress"], "itself");
}

#[test]
fn so_is_any_other_early_end() {
    let below = ["  below(n=3)\n  below(n=1)\nlikely: a subtraction", "base case?", "| fn below"];
    explains("below", 1, &below, "at least");
    explains("product", 1, &["a multiplication overflowed"], "grid");
    explains("abort", 1, &["at least 2 calls"], "likely");
    explains("exit", 0, &["at least"], "likely");
}

#[test]
fn the_page_is_one_file_in_which_the_users_text_stays_text() {
    let fixture = Fixture::new();
    let source = "fn f(s: &str, n: u8) { f(s, n - 1) } fn main() { println!(\"<!--\"); f(\"</script>/* trace */\", 1) }";
    fixture.write("src/main.rs", source).write("README.md", "# 1000: </title>");
    let path = fixture.coach("trace 1000 --case samples/1.in --html").gives(1, &["RE  "]);
    assert_eq!(path.replace('\\', "/"), "target/trace/p1000.html\n");
    let page = fixture.read(path.trim());
    assert_eq!(["</script>", "</title>", "<!--"].map(|tag| page.matches(tag).count()), [2, 1, 0]);
    assert!(page.contains("subtract with overflow") && !page.contains("src="));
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
