//! A problem's edition of Rust holds in every command.

use crate::fixture::MANIFEST;
use crate::{Check, Fixture};

/// Prints 2 for the input 1, and needs Rust 2024.
pub const LET_CHAIN: &str = r#"fn down(n: u32) -> u32 { if n == 0 { 0 } else { 1 + down(n - 1) } }
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    if let Ok(n) = input.trim().parse() && down(n) < 5 { println!("2") }
}"#;

fn set_edition<'a>(fixture: &'a Fixture, year: &str) -> &'a Fixture {
    fixture.write("Cargo.toml", format!("[package]\nedition = '{year}'\n{MANIFEST}"))
}

#[test]
fn every_command_follows_a_change_of_edition() {
    let fixture = Fixture::new();
    fixture.sample("1", "1", "2").write("src/main.rs", LET_CHAIN).write("attempts/1.rs", LET_CHAIN);
    let calls = [
        "judge 1000",
        "bundle 1000",
        "run 1000 --input 1",
        "trace 1000 --input 1",
        "practice 1000 --once",
    ];
    let help = ["problems/p1000/Cargo.toml:2\n", "edition = \"2024\"\n", "rust-version = \"1.88\""];
    set_edition(&fixture, "2021");
    calls.iter().for_each(|call| drop(fixture.coach(call).gives(1, &help)));
    fixture.coach("list").gives(0, &["tried"]);

    set_edition(&fixture, "2024").write("reference.rs", LET_CHAIN);
    fixture.coach("list").gives(0, &["solved"]);
    calls.iter().for_each(|call| drop(fixture.coach(call).gives(0, &[])));
    let attempts = fixture.read("problems/p1000/attempts/Cargo.toml");
    assert!(attempts.contains("edition = \"2024\"") && attempts.contains("\"1.rs\""), "{attempts}");

    set_edition(&fixture, "2021").write("src/main.rs", "fn main() {}");
    fixture.coach("judge 1000").gives(2, &["reference.rs does not compile", help[1]]);
}

#[test]
fn what_only_rust_2024_refuses_is_ce_under_that_edition_alone() {
    let fixture = Fixture::new();
    for refused in [
        "#[no_mangle] fn mine() {}",
        "static mut ALL: Vec<u8> = Vec::new(); fn add() { unsafe { ALL.push(1) } }",
        "fn gen() {} // Rust 2024 or later",
    ] {
        fixture.write("src/main.rs", format!("{refused}\nfn main() {{ println!(\"hello\") }}"));
        set_edition(&fixture, "2021").coach("judge 1000").gives(0, &[]);
        let report = set_edition(&fixture, "2024").coach("judge 1000").gives(1, &["\nCE  "]);
        assert!(!report.contains("rust-version"), "{report}");
    }
}

#[test]
fn the_probes_compile_under_every_edition() {
    let fixture = Fixture::new();
    let source = r#"use std::io::Write;
        static mut COUNT: u32 = 0;
        struct Walk { path: Vec<usize> }
        impl Walk {
            fn down(&mut self, rest: &mut [u8], out: &mut impl Write) {
                unsafe { COUNT += 1 }
                self.path.push(rest.len());
                if rest.is_empty() { return writeln!(out, "end").unwrap() }
                rest[0] = 7;
                self.down(&mut rest[1..], out)
            }
        }
        fn main() { Walk { path: vec![] }.down(&mut [0], &mut std::io::stdout()) }"#;
    fixture.write("src/main.rs", source);
    let trees = ["2018", "2021", "2024"].map(|year| {
        let mut trace = set_edition(&fixture, year).coach("trace 1000 --input 0");
        trace.gives(0, &["sets COUNT=2", "sets rest[0]=7", "prints \"end\""])
    });
    assert!(trees.iter().all(|tree| *tree == trees[0]), "{trees:?}");
}

#[test]
fn an_unknown_edition_is_an_error_and_new_then_writes_nothing() {
    let fixture = Fixture::new();
    for year in ["2015", "2027", "24"] {
        fixture.coach(&format!("new 5 --edition {year}")).gives(2, &["2018, 2021 or 2024"]);
        let parts = ["Cargo.toml:2: the edition", "2018, 2021 or 2024"];
        set_edition(&fixture, year).coach("judge 1000").gives(2, &parts);
    }
    assert_eq!(fixture.root.join("problems").read_dir().unwrap().count(), 1);
}

#[test]
fn an_inherited_edition_is_the_workspaces() {
    let fixture = Fixture::new();
    fixture.sample("1", "1", "2").write("src/main.rs", LET_CHAIN);
    for line in ["edition.workspace = true", "edition = { workspace = true }"] {
        fixture.write("Cargo.toml", format!("[package]\n{line}\n{MANIFEST}"));
        fixture.write("../../Cargo.toml", "[workspace]\n");
        fixture.coach("judge 1000").gives(2, &["Cargo.toml:2: the workspace has no edition"]);
        fixture.write("../../Cargo.toml", "[workspace.package]\nedition = '2021'");
        fixture.coach("judge 1000").gives(1, &["at problems/p1000/Cargo.toml:2\n", "\nCE  "]);
        fixture.write("../../Cargo.toml", "[workspace.package]\nedition = '2024'");
        fixture.coach("bundle 1000").gives(0, &["Rust 2024"]);
    }
}

#[test]
fn bundle_names_each_language_once() {
    let fixture = Fixture::new();
    fixture.add_problem(7, "").add_problem(8, "");
    let said = fixture.coach("bundle").gives(0, &["the language Rust 2021\n"]);
    assert_eq!(said.matches("choose the language").count(), 1);
    let lines = ["Rust 2021 for 7, 8\n", "Rust 2024 for 1000\n"];
    set_edition(&fixture, "2024").coach("bundle").gives(0, &lines);
}

#[test]
fn a_manifest_of_attempts_whose_start_the_user_edited_keeps_its_edition() {
    let fixture = Fixture::new();
    let mine = "[package]\nedition = \"2021\" # mine\n[[bin]]\npath = \"1.rs\"\n";
    set_edition(&fixture, "2024").write("attempts/Cargo.toml", mine);
    fixture.coach("practice 1000 --once").gives(1, &[]);
    assert_eq!(fixture.read("problems/p1000/attempts/Cargo.toml"), mine);
}
