use crate::fixture::{MANIFEST, OBEDIENT};
use crate::{Check, Fixture, WRONG};

const BUNDLE: &str = "target/submit/p1000/main.rs";

#[test]
fn a_bundle_is_the_clean_source() {
    let fixture = Fixture::new();
    fixture.write("src/main.rs", format!("\u{feff}{}", OBEDIENT.trim_end().replace('\n', "\r\n")));
    fixture.coach("bundle 1000").gives(0, &["problems/p1000/src/main.rs", BUNDLE]);
    assert_eq!(fixture.read(BUNDLE), OBEDIENT);
    assert_eq!(fixture.coach("bundle 1000 --stdout").gives(0, &[]), OBEDIENT);
}

#[test]
fn it_takes_several_problems_or_one_file() {
    let fixture = Fixture::new();
    fixture.write("../p7/Cargo.toml", MANIFEST).write("../p7/src/main.rs", WRONG);
    for call in ["bundle", "bundle 7 p1000"] {
        fixture.coach(call).gives(0, &["target/submit/p7/main.rs", BUNDLE]);
    }
    fixture.coach("bundle --copy").gives(2, &["exactly one ID"]);
    fixture.coach("bundle 1000 problems/p7/src/main.rs").gives(0, &[]);
    assert_eq!(fixture.read(BUNDLE), WRONG);
}

#[test]
fn a_refusal_removes_the_previous_bundle() {
    let fixture = Fixture::new();
    for (source, status, cause) in [
        (b"mod input; fn main() {}".to_vec(), 1, "this one file alone"),
        (vec![b'\n'; 600_000], 2, "512 KB"),
        (b"\xff\xfe".to_vec(), 2, "UTF-8"),
    ] {
        fixture.coach("bundle 1000").gives(0, &[]);
        fixture.write("../../my.rs", source).coach("bundle 1000 my.rs").gives(status, &[cause]);
        assert!(!fixture.root.join(BUNDLE).exists());
    }
}

#[test]
fn a_source_at_the_bundles_own_path_is_left_alone() {
    let fixture = Fixture::new();
    fixture.write(&format!("../../{BUNDLE}"), "my unfinished work");
    fixture.coach("bundle 1000").arg(BUNDLE).gives(2, &["move your file"]);
    assert_eq!(fixture.read(BUNDLE), "my unfinished work");
}

#[test]
fn a_mistyped_file_changes_nothing() {
    let fixture = Fixture::new();
    fixture.coach("bundle 1000").gives(0, &[]);
    fixture.coach("bundle 1000 typo.rs").gives(2, &["cannot read typo.rs"]);
    assert_eq!(fixture.read(BUNDLE), OBEDIENT);
}

#[test]
fn it_says_when_it_did_not_take_the_attempt() {
    let fixture = Fixture::new();
    let command = "cargo coach bundle 1000 problems/p1000/attempts/1.rs\n";
    fixture.write("attempts/1.rs", WRONG).coach("bundle 1000").gives(0, &["src/main.rs", command]);
    assert_eq!(fixture.read(BUNDLE), OBEDIENT);
}

#[cfg(unix)]
#[test]
fn the_clipboard_gets_korean_in_the_encoding_that_it_reads() {
    use std::process::Command;

    let fixture = Fixture::new();
    let source = "// 별\nfn main() {}\n";
    fixture.write("src/main.rs", source).coach("bundle 1000").gives(0, &[]);
    // The build is cached now, so the PATH needs no linker, and can hold our stand-ins alone.
    let rustc = Command::new("sh").args(["-c", "command -v \"${RUSTC:-rustc}\""]).gives(0, &[]);
    let cat = Command::new("sh").args(["-c", "command -v cat"]).gives(0, &[]);
    let copy = |path: &str| {
        let mut command = fixture.coach("bundle 1000 --copy");
        command.env("RUSTC", rustc.trim()).env("CAT", cat.trim());
        command.env("PATH", fixture.problem.dir.join(path));
        command
    };
    copy("nothing").gives(2, &["install xclip", BUNDLE]);

    let utf16 = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in
        [("clip.exe", utf16), ("pbcopy", Vec::from(source)), ("wl-copy", source.into())]
    {
        // Written by another process: a file that this one has open cannot be run.
        let install =
            "mkdir $0 && printf '#!/bin/sh\\n\"$CAT\" > copied\\n' > $0/$0 && chmod +x $0/$0";
        Command::new("sh")
            .args(["-c", install, name])
            .current_dir(&fixture.problem.dir)
            .gives(0, &[]);
        copy(name).gives(0, &[name]);
        assert_eq!(std::fs::read(fixture.root.join("copied")).unwrap(), bytes);
    }
}

#[test]
fn text_that_looks_like_html_gets_a_warning_and_stays_as_it_is() {
    let fixture = Fixture::new();
    assert!(!fixture.coach("bundle 1000").gives(0, &[]).contains("warning"));
    let source = "fn main() {}\n// a --> b\n";
    let parts = ["warning: problems/p1000/src/main.rs:2 has `-->`", "reported", "403"];
    fixture.write("src/main.rs", source).coach("bundle 1000").gives(0, &parts);
    assert_eq!(fixture.read(BUNDLE), source);
    assert_eq!(fixture.coach("bundle 1000 --stdout").gives(0, &parts), source);
}
