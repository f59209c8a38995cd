//! The job object, PowerShell's quoting and the clipboard.

use crate::fixture::stops_soon;
use crate::{Check, Fixture};
use std::process::{Command, Stdio};

#[test]
fn a_killed_judge_leaves_no_process() {
    let fixture = Fixture::new();
    let pulse = fixture.root.join("pulse");
    fixture.sample("1", &format!("brood {}", pulse.display()), "never");
    let mut coach = fixture.coach("judge 1000").stdout(Stdio::null()).spawn().unwrap();
    while !pulse.exists() {
        assert!(coach.try_wait().unwrap().is_none());
    }
    coach.kill().and_then(|()| coach.wait()).unwrap();
    assert!(stops_soon(&pulse));
}

#[test]
fn a_command_is_offered_as_powershell_reads_it() {
    let fixture = Fixture::new();
    let mut judge = fixture.coach("judge 1000 -- cmd /c echo -Da.b=c $x it's");
    judge.gives(1, &["--case samples/1.in -- cmd /c echo '-Da.b=c' '$x' 'it''s'\n"]);
}

/// Prints the clipboard's text, as a program that it is pasted into would get it.
const PASTE: &str = r#"
#[link(name = "user32")]
extern "system" {
    fn OpenClipboard(owner: usize) -> i32;
    fn GetClipboardData(format: u32) -> usize;
    fn GlobalLock(memory: usize) -> *const u16;
}
fn main() {
    unsafe {
        assert_ne!(OpenClipboard(0), 0);
        let start = GlobalLock(GetClipboardData(13));
        let units: Vec<_> = (0..).map(|at| *start.add(at)).take_while(|&unit| unit != 0).collect();
        print!("{}", String::from_utf16(&units).unwrap());
    }
}"#;

#[test]
#[ignore = "it replaces what is on the clipboard"]
fn the_clipboard_gets_the_exact_source() {
    let fixture = Fixture::new();
    let source = "// 별 찍기 🌟\nfn main() {}\n";
    fixture.write("src/main.rs", format!("\u{feff}{source}")).write("../../paste.rs", PASTE);
    fixture.coach("bundle 1000 --copy").gives(0, &["clipboard"]);
    assert_eq!(fixture.coach("run 1000 paste.rs --input 0").gives(0, &[]), source);
}

/// A stand-in for gcc. It writes its arguments into a file, and copies itself as the built program.
const GCC: &str = r#"fn main() {
    let own = std::env::current_exe().unwrap();
    let words: Vec<_> = std::env::args().skip(1).collect();
    if !words.is_empty() {
        std::fs::write(own.with_extension("txt"), words.join(" ")).unwrap();
        std::fs::copy(own, "Main.exe").unwrap();
    }
    println!("hello");
}"#;

#[test]
fn c_gets_a_large_stack_from_the_linker() {
    let fixture = Fixture::new();
    let dir = &fixture.write("gcc.rs", GCC).write("../../a.c", "int main() {}").problem.dir;
    Command::new("rustc").arg("gcc.rs").current_dir(dir).gives(0, &[]);
    fixture.coach("judge 1000 a.c").env("PATH", dir).gives(0, &[]);
    assert!(fixture.read("problems/p1000/gcc.txt").ends_with("-Wl,--stack,134217728"));
}
