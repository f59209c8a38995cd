//! Signals, terminals and compilers, which take a shell to set up.

use crate::fixture::{assert_has, ends_soon, first_core, soon, OBEDIENT};
use crate::practice::Session;
use crate::{Check, Fixture, WRONG};
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

impl Fixture {
    /// A shell script, in which `$0` is coach.
    pub fn shell(&self, script: &str) -> Command {
        let coach = self.coach("");
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).arg(coach.get_program()).current_dir(&self.root);
        shell.envs(coach.get_envs().filter_map(|(name, value)| Some((name, value?))));
        shell
    }

    /// Installs `./rustc`, which runs these lines and then the real one.
    fn wrap_rustc(&self, lines: &str) {
        self.write("../../script", format!("#!/bin/sh\n{lines}\nexec rustc \"$@\"\n"));
        // Copied by another process: a file that this one has open cannot be run.
        self.shell("cp script rustc && chmod +x rustc").gives(0, &[]);
    }

    /// Starts coach on a script that writes a process ID to `pid`, and waits for that.
    fn start_on_script(&self, call: &str, script: &str) -> (Child, String) {
        self.shell("mkfifo pid").gives(0, &[]);
        let mut coach = self.coach(call);
        let coach = coach
            .args(["--", "sh", "-c", script])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let fifo = BufReader::new(fs::File::open(self.root.join("pid")).unwrap());
        (coach.unwrap(), fifo.lines().next().unwrap().unwrap())
    }
}

fn signal(name: &str, child: &Child) {
    Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).gives(0, &[]);
}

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
fn ctrl_c_leaves_no_process_and_no_file() {
    for call in ["judge 1000", "stress 1000", "run 1000 --input 0"] {
        let fixture = Fixture::new();
        let script = "sleep 600 & echo $! > pid; wait";
        let (mut coach, pid) = fixture.generating().start_on_script(call, script);
        let own_folder = format!("run-{}-", coach.id());
        let has_own_folder = || {
            let mut folders =
                Path::new(env!("CARGO_TARGET_TMPDIR")).join("coach").read_dir().unwrap();
            folders
                .any(|entry| entry.unwrap().file_name().to_string_lossy().starts_with(&own_folder))
        };
        assert!(has_own_folder());
        // SIGTERM takes the same path as Ctrl-C, which a test run in the background ignores.
        signal("TERM", &coach);
        assert_eq!(coach.wait().unwrap().signal(), Some(15));
        assert!(ends_soon(&pid) && !has_own_folder());
    }
}

#[test]
fn ctrl_z_stops_the_program_and_the_clock() {
    let fixture = Fixture::new();
    let script = "echo $$ > pid; read line < resumed; cat";
    fixture.shell("mkfifo resumed").gives(0, &[]);
    let (coach, pid) = fixture.start_on_script("judge 1000 --time-limit 1", script);
    signal("TSTP", &coach);
    assert!(pauses_soon(&coach.id().to_string()));
    assert!(pauses_soon(&pid));
    // Wait for longer than the stopped program's wall-clock limit.
    thread::sleep(Duration::from_secs(6));
    signal("CONT", &coach);
    fixture.write("../../resumed", "\n");
    assert_has(&String::from_utf8(coach.wait_with_output().unwrap().stdout).unwrap(), &["\nAC  "]);
}

#[test]
fn ctrl_z_stops_a_program_that_has_only_just_started() {
    let fixture = Fixture::new();
    // In a batch on one core, the program mostly sends the signal before coach has learnt its ID.
    let batch = format!("taskset -c {} chrt --batch 0", first_core());
    let program = "echo $$ > pid; kill -TSTP $PPID; exec sleep 600";
    let script = format!("exec {batch} \"$0\" judge 1000 -- sh -c '{program}'");
    for _ in 0..10 {
        let mut coach = fixture.shell(&script).stdout(Stdio::null()).spawn().unwrap();
        let both_pause =
            pauses_soon(&coach.id().to_string()) && pauses_soon(fixture.read("pid").trim());
        signal("TERM", &coach);
        signal("CONT", &coach);
        coach.wait().unwrap();
        assert!(both_pause);
    }
}

fn pauses_soon(pid: &str) -> bool {
    soon(|| fs::read_to_string(format!("/proc/{pid}/stat")).unwrap().contains(") T "))
}

#[test]
fn another_compilers_build_is_not_reused() {
    let fixture = Fixture::new();
    fixture.write(
        "src/main.rs",
        r#"fn main() { println!("{}ello", if cfg!(new) { 'j' } else { 'h' }); }"#,
    );
    fixture.wrap_rustc(r#"[ -z "$NEW" ] || { echo new; set -- "$@" --cfg new; }"#);
    // The compiler's own file is the same both times, and its folder looks like a toolchain's.
    fixture.shell("mkdir -p tools/bin tools/lib/rustlib && mv rustc tools/bin").gives(0, &[]);
    let mut judge = fixture.coach("judge 1000");
    judge.env("RUSTC", "tools/bin/rustc").gives(0, &[]);
    judge.env("NEW", "1").gives(1, &["jello"]);
}

#[test]
fn a_toolchain_is_asked_for_its_version_only_when_its_binary_changes() {
    let fixture = Fixture::new();
    fixture.write("../../tools/lib/rustlib/components", "").write("../../tools/bin/rustc", "");
    let mut judge = fixture.coach("judge 1000");
    judge.env("RUSTC", "tools/bin/rustc");
    for (version, asked) in [("old", "old\n"), ("newer", "old\nnewer\n")] {
        let log = fixture.root.join("asked");
        fixture.wrap_rustc(&format!(
            r#"[ "$1" != -vV ] || echo {version} >> "$LOG"
               [ "$1" != --print=sysroot ] || exec echo "${{0%/bin/rustc}}""#
        ));
        fixture.shell("mv rustc tools/bin/rustc").gives(0, &[]);
        judge.env("LOG", log).gives(0, &[]);
        judge.gives(0, &[]);
        assert_eq!(fixture.read("asked"), asked);
    }
}

#[test]
fn the_toolchain_is_the_one_that_is_chosen_in_the_checkout() {
    let fixture = Fixture::new();
    // Like rustup, this wrapper chooses a compiler by the current folder, unless a toolchain is
    // named.
    fixture.wrap_rustc(
        r#"[ ! -e toolchain-file ] || RUSTUP_TOOLCHAIN=/chosen
           [ "$1" != --print=sysroot ] || exec echo "$RUSTUP_TOOLCHAIN"
           [ "$RUSTUP_TOOLCHAIN" != /chosen ] || set -- "$@" --cfg chosen
           unset RUSTUP_TOOLCHAIN"#,
    );
    let source = r#"#[cfg(chosen)] fn main() { println!("hello"); }"#;
    fixture.write("src/main.rs", source).write("../../toolchain-file", "");
    fixture.coach("judge 1000").env("RUSTC", "./rustc").gives(0, &[]);
}

#[test]
fn a_compiler_that_the_machine_stopped_is_an_error_and_not_ce() {
    let fixture = Fixture::new();
    fixture.write("src/main.rs", "fn main() {} // never built");
    for (ending, cause) in [
        ("kill -9 $$", "SIGKILL"),
        ("echo 'ld: No space left on device' >&2; exit 1", "the disk is full"),
        ("echo 'collect2: ld terminated with signal 9' >&2; exit 1", "did not finish"),
    ] {
        fixture.wrap_rustc(&format!("if grep -qs never Main.rs; then {ending}; fi"));
        fixture.coach("judge 1000").env("RUSTC", "./rustc").gives(2, &[cause]);
    }
}

#[test]
fn it_works_when_its_parent_ignored_sigchld() {
    Fixture::new()
        .shell("exec bash -c 'trap \"\" CHLD; exec \"$0\" judge 1000' \"$0\"")
        .gives(0, &["AC  "]);
}

#[test]
fn a_write_that_fails_leaves_nothing_half_made() {
    let fixture = Fixture::new();
    for call in ["practice 1000 --once", "new 7"] {
        fixture
            .shell(&format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {call}"))
            .gives(2, &["too large"]);
    }
    assert!(!fixture.problem.dir.join("attempts/1.rs").exists());
    assert_eq!(fixture.root.join("problems").read_dir().unwrap().count(), 1);
}

#[test]
fn on_a_terminal_every_save_is_judged() {
    let fixture = Fixture::new();
    let script =
        r#"export COACH="$0" SHELL=sh; exec script -qec '"$COACH" practice 1000' /dev/null"#;
    let mut session = Session::start(&mut fixture.shell(script));
    session.until("each save is judged");
    for (source, verdict) in [(WRONG, "WA  "), (OBEDIENT, "AC  ")] {
        fixture.write("attempts/1.rs", source);
        assert_has(&session.until(verdict), &["\x1b[H\x1b[J"]);
    }
    session.enter("q").until("resume with");
}

#[test]
fn without_hard_links_a_large_entry_is_still_found() {
    let fixture = Fixture::new();
    fixture.write(
        "../../no_links.c",
        "#include <errno.h>\nint linkat() { errno = EPERM; return -1; }",
    );
    fixture.write("reference.rs", OBEDIENT).write("inputs/1.in", "x".repeat(2 << 20));
    fixture.shell("cc -shared -fPIC no_links.c -o no_links.so").gives(0, &[]);
    // An entry's name changes when it is made again.
    let script = "LD_PRELOAD=/proc/$$/cwd/no_links.so CARGO_TARGET_DIR=t \"$0\" judge 1000 >&2 && find t -type f -links 1 -size +2000k | sort";
    let entries = fixture.shell(script).gives(0, &["entries"]);
    assert_eq!(fixture.shell(script).gives(0, &[]), entries);
}

#[test]
fn after_ctrl_c_run_still_shows_the_debug_prints() {
    let script = "echo so far >&2; sleep 0.2; kill -TERM $PPID; sleep 600";
    let output = Fixture::new().coach("run 1000 --input 0 -- sh -c").arg(script).output().unwrap();
    assert_eq!(output.status.signal(), Some(15));
    assert_has(&String::from_utf8(output.stderr).unwrap(), &["on stderr:\nso far\n"]);
}
