//! How a problem's usual mistakes are read.

use crate::fixture::Fixture;
use judge_tests::judge::Mistakes;
use judge_tests::verdict::Verdict;

const ENTRIES: &str = "Edits of src/main.rs, whose checksum is `SUM`.

## WA: First

Why
so?
Cause shown: overflow, panicked

Not shown.

```text
-one
```

```diff
-two
+2
```

## TLE: Second

In approaches/b.rs.

```diff
-three
```
";

fn read(checksum: &str) -> Mistakes {
    let fixture = Fixture::new();
    fixture
        .write("src/main.rs", "one\ntwo\n")
        .write("mistakes.md", ENTRIES.replace("SUM", checksum));
    fixture.write("approaches/a.rs", "").write("approaches/b.rs", "three\nfour\n");
    fixture
        .write("mistakes/re_a.rs", "//! Third\n//!\n//! Is it?\nfn")
        .write("mistakes/ce_b.rs", "//! Fourth\n//!\n//! No question.");
    Mistakes::read(&fixture.problem).unwrap()
}

#[test]
fn edits_of_the_solution_need_its_checksum_and_the_others_do_not() {
    let stale = read("0");
    assert_eq!(
        stale.all.iter().map(|one| &*one.title).collect::<Vec<_>>(),
        ["Second", "Fourth", "Third"]
    );

    let all = read(stale.remark.unwrap().rsplit(' ').next().unwrap()).all;
    let facts: Vec<_> = all.iter().map(|one| (one.verdict, &*one.question, one.is_edit)).collect();
    let wanted = [
        (Verdict::Wa, "Why so?", true),
        (Verdict::Tle, "In approaches/b.rs.", true),
        (Verdict::Ce, "", false),
        (Verdict::Re, "Is it?", false),
    ];
    assert_eq!(facts, wanted);
    assert_eq!([&*all[0].bundle.text, &all[1].bundle.text], ["one\n2\n", "four\n"]);
}
