use crate::fixture::MANIFEST;
use crate::{last_line, Check, Fixture, WRONG};

#[test]
fn the_last_line_and_the_status_give_the_verdict() {
    let fixture = Fixture::new();
    fixture.write("../../my file.rs", WRONG).write("broken.rs", "fn main( {");
    let right = fixture.coach("judge p1000").gives(0, &["samples/1.in", " ms"]);
    assert!(last_line(&right).starts_with("AC "));
    let wrong = fixture
        .coach("judge 1000")
        .arg("my file.rs")
        .gives(1, &["run 1000 'my file.rs' --input hello"]);
    assert!(last_line(&wrong).starts_with("WA "));
    let mut inside = fixture.coach("judge ../broken.rs");
    let broken = inside.current_dir(fixture.problem.dir.join("src")).gives(1, &["../broken.rs:1"]);
    assert!(last_line(&broken).starts_with("CE "));
}

#[test]
fn with_no_id_every_problem_gets_a_row_even_after_an_error() {
    let fixture = Fixture::new();
    fixture.write("../p999/Cargo.toml", MANIFEST).write("../p999/src/main.rs", WRONG);
    fixture.coach("judge").gives(2, &["cannot judge p999", "p1000   AC"]);
    fixture.write("../p999/samples/1.in", "").write("../p999/samples/1.out", "hello");
    let rows =
        fixture.coach("judge").gives(1, &["p999    WA", "cargo coach judge 999\np1000   AC"]);
    assert_eq!(rows.lines().count(), 2);
}

#[test]
fn flags_replace_the_limits() {
    let fixture = Fixture::new();
    fixture.sample("1", "spin", "spin");
    fixture
        .coach("judge 1000 --time-limit 0.05 --memory-limit 64")
        .gives(1, &["(0.05 s, 64 MB)", "TLE"]);
}

#[test]
fn a_missing_compiler_is_an_error_and_not_ce() {
    let fixture = Fixture::new();
    fixture.coach("judge 1000").env("RUSTC", "no-such-rustc").gives(2, &["cannot run rustc"]);
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use crate::fixture::ends_soon;
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};
    use std::{fs, path::Path};

    #[test]
    fn a_missing_linker_is_an_error_and_not_ce() {
        let fixture = Fixture::new();
        let sysroot = Command::new("rustc").args(["--print", "sysroot"]).gives(0, &[]);
        let mut judge = fixture.coach("judge 1000");
        judge.env("RUSTC", Path::new(sysroot.trim()).join("bin/rustc")).env("PATH", "/nowhere");
        fixture.write("src/main.rs", "fn main() {} // never linked");
        judge.gives(2, &["cannot build even an empty program", "install gcc"]);
    }

    #[test]
    fn ctrl_c_leaves_no_process_behind() {
        let fixture = Fixture::new();
        Command::new("mkfifo").arg(fixture.root.join("pid")).gives(0, &[]);
        let mut judge = fixture.coach("judge 1000 -- sh -c");
        judge.arg("sleep 600 & echo $! > pid; wait").stdout(Stdio::null());
        let mut judge = judge.spawn().unwrap();
        let fifo = BufReader::new(fs::File::open(fixture.root.join("pid")).unwrap());
        let pid = fifo.lines().next().unwrap().unwrap();

        // SIGTERM takes the same path as Ctrl-C, which a test run in the background ignores.
        Command::new("sh").args(["-c", "kill $0", &judge.id().to_string()]).gives(0, &[]);
        assert_eq!(judge.wait().unwrap().signal(), Some(15));
        assert!(ends_soon(&pid));
    }
}
