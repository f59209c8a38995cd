use crate::fixture::assert_has;
use crate::{last_line, Check, Fixture};

/// Traces a program that is these items and a `main` of this one expression.
#[track_caller]
pub fn trace(items: &str, call: &str, status: i32, parts: &[&str]) -> String {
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
weigh(level=0, self.name=\"root\") = 1
└─ weigh(level=1, self.name=\"\") = 1
is_even(n=1) = false
└─ is_odd(n=0) = false
walk(row=0, col=0, size=2) = Ok('{')
└─ walk(row=-1, col=5, size=1) = Ok('{')
   └─ prints \"fn fake() { {\"
nested(again=true)
└─ nested(again=false)
in every call of walk above: memo={}, mark='{'
`self.children` is not shown: if its type is yours, derive Debug to see it
`step` is not shown: if its type is yours, derive Debug to see it
8 calls, 2 deep

it exited while these calls were open:
  nested(again=true)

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
        "├─ nested(maybe=Some(2), n=0) = Some(1)\n└─ nested(maybe=Some(2), n=0) = Some(1)  (again)",
        "nested(maybe=None, n=1) = None\n",
        "in every call of nested above: pair=(1, 'a'), point.x=1\n",
        "bulky(n=1)\n├─ bulky(n=0)\n│  └─ prints \"1000099\"\n",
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
    let clash = format!("const __coach_result: u8 = 0; {FIB}");
    trace(&clash, "fib(2)", 0, &["└─ fib(n=0)\noutput, changes and results are left out"]);
    let packed = "#[repr(packed)] struct P { a: u8, b: u64 }
        fn down(p: &mut P) -> u8 { if p.a > 0 { p.a -= 1; down(p) + 1 } else { 0 } }";
    let parts = ["down()\n└─ down()\noutput, changes and results are left out"];
    trace(packed, "down(&mut P { a: 1, b: 2 })", 0, &parts);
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

/// Traces the failure that `order` names. Returns all that is said, on stdout and on stderr.
#[track_caller]
fn explains(order: &str, status: i32, parts: &[&str]) -> String {
    let fixture = Fixture::new();
    fixture.write("src/main.rs", include_str!("../programs/failures.rs"));
    fixture.sample("1", "small", "0");
    let output = fixture.coach("trace 1000 --memory-limit 32 --input").arg(order).output().unwrap();
    let all = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{all}");
    assert_has(&all, parts);
    all
}

#[test]
fn a_stack_overflow_is_explained_as_far_as_the_calls_show() {
    explains("stuck", 1, &["stuck(size=0): it leads to itself", "stack overflow"]);
    explains("skips", 1, &["no base case", "below zero: 3, 1, -1, -3, "]);
    for order in ["deep", "slice"] {
        assert!(!explains(order, 1, &["a long chain of calls"]).contains("base case"));
    }
}

#[test]
fn so_is_any_other_early_end() {
    let below = ["  below(n=3)\n  below(n=1)\n", "no base case stops below(n=1)", "| fn below"];
    assert!(!explains("below", 1, &below).contains("at least"));
    assert!(!explains("product", 1, &["a product here"]).contains("base case"));
    assert!(!explains("abort", 1, &["at least 2 calls"]).contains("why:"));
    explains("exit", 0, &["it exited while these calls were open:\n  ends(n=2)\n"]);
}

#[test]
fn output_stands_under_its_call_however_it_was_printed() {
    let fixture = Fixture::new();
    fixture.write("src/main.rs", include_str!("../programs/printing.rs"));
    let tree = "\
show(n=2)
├─ writes \"(2\" to WRITER
├─ show(n=1)
│  └─ writes \"(1\\n1)\" to WRITER
└─ writes \"2)\" to WRITER
";
    let trace = |way| fixture.coach("trace 1000 --input").arg(way).gives(0, &[]);
    assert!(
        trace("println").starts_with(&tree.replace("writes", "prints").replace(" to WRITER", ""))
    );
    for (way, writer) in [
        ("writeln", "to.writer"),
        ("write_all", "to.writer"),
        ("string", "to.text"),
        ("mixed", "to.text"),
    ] {
        assert!(trace(way).starts_with(&tree.replace("WRITER", writer)), "{}", trace(way));
    }
    assert!(trace("bytes").contains("pushes b'(', b'2', 10 onto to.bytes"));
    assert!(!trace("stderr").contains("(2"));
}

#[test]
fn each_change_stands_under_the_call_that_made_it() {
    let sort = "fn sort<'a>(list: &'a mut [u8], same: &[u8], calls: &mut u8) {
        *calls += 1;
        if list.len() > 2 { sort(&mut list[1..], same, calls) }
        list.sort()
    }";
    let tree = "\
sort(list=[4, 3, 1], calls=0)
├─ sets calls=1
├─ sort(list=[3, 1], calls=1)
│  └─ sets list[0..2]=[1, 3]
│     sets calls=2
└─ sets list[0..3]=[1, 3, 4]
in every call of sort above: same=[7, 7]
2 calls, 2 deep
";
    assert_eq!(trace(sort, "sort(&mut [4, 3, 1], &[7, 7], &mut 0)", 0, &[]), tree);
}

#[test]
fn a_long_argument_is_cut_and_the_short_ones_stay() {
    let halve = "fn halve(a: Vec<u32>, b: Vec<u32>, p: usize, r: usize) {
        if p < r { halve(a[1..].to_vec(), b[1..].to_vec(), p + 1, r) }
    }";
    let call = "halve((100..120).collect(), (200..220).collect(), 8, 9)";
    trace(halve, call, 0, &["halve(a=[101, 102, 103,", "… (len 19), p=9)"]);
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
    let clash = format!("const __coach_main: u8 = 0; {FIB}");
    trace(&clash, "fib(3)", 2, &["not with tracing added"]);
    let many: Vec<String> = (0..1000).map(|n| format!("fn f{n}() {{}}\n")).collect();
    trace(&many.concat(), "0", 2, &["more than 1,000 functions"]);
    let allocator = "#[global_allocator] static A: std::alloc::System = std::alloc::System;";
    trace(&format!("{allocator} {FIB}"), "fib(3)", 2, &["its own allocator"]);
    trace(FIB, "fib(\"3\")", 1, &["mismatched types", "main.rs:2:", "CE  "]);
}

#[test]
fn a_call_that_can_print_through_a_function_pointer_is_not_marked_as_a_repeat() {
    let source = "type Emit = fn(u8);
        fn f(n: u8, emit: Emit) { if n > 0 { f(0, emit); f(0, emit) } else { emit(n) } }
        fn main() { f(1, |n| println!(\"{n}\")) }";
    let fixture = Fixture::new();
    let tree =
        fixture.write("src/main.rs", source).coach("trace 1000 --input 0").gives(0, &["prints"]);
    assert!(!tree.contains("(again)"), "{tree}");
}

#[test]
fn the_calls_that_led_to_a_failure_do_not_end_in_one_that_did_not_fail() {
    let source =
        "fn f(n: u32) { if n < 20_000 { f(n + 1) } assert!(n != 15_000) } fn main() { f(1) }";
    let end = "  f(n=4)\n  ... 14,996 more; the last was not recorded\n";
    Fixture::new().write("src/main.rs", source).coach("trace 1000 --input 0").gives(1, &[end]);
}
