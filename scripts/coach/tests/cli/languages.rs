//! C, C++, Python and Java. These tests need gcc, g++, python3 and a JDK.

use crate::fixture::MANIFEST;
use crate::{Check, Fixture};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A file's name, a program that prints `hello`, and its limits on a problem of 20 s and 128 MB.
const PROGRAMS: [(&str, &str, &str); 4] = [
    ("풀이.c", "#include <stdio.h>\nint main() { puts(\"hello\"); }", "(20 s, 128 MB)"),
    ("a.cpp", "#include <iostream>\nint main() { std::cout << \"hello\"; }", "(20 s, 128 MB)"),
    ("a.py", "print(\"hello\")", "(62 s, 288 MB)"),
    (
        "a.java",
        "public class Main { public static void main(String[] a) { System.out.println(\"hello\"); } }",
        "(41 s, 272 MB)",
    ),
];

#[test]
fn each_is_judged_and_run_with_the_sites_limits() {
    for (name, source, limits) in PROGRAMS {
        let fixture = Fixture::new();
        let call = |words: &str, source: &str| {
            fixture.write(&format!("../../{name}"), format!("\u{feff}{source}\r\n"));
            fixture.coach(&format!("{words} 1000 {name}"))
        };
        call("judge", source).gives(0, &[limits]);
        assert_eq!(call("run --input 0", source).gives(0, &[]).trim(), "hello");
        call("judge --time-limit 9 --memory-limit 300", source).gives(0, &["(9 s, 300 MB)"]);
        call("judge", &source.replace("hello", "")).gives(1, &["\nwhy: it ", "\nWA  "]);
        call("judge", &source.replace("hello\"", "")).gives(1, &[name, "\nCE  "]);
        fixture.write("Cargo.toml", format!("{MANIFEST}extra-limits = false"));
        call("judge", source).gives(0, &["(20 s, 128 MB)"]);
    }
}

/// Judges a source that is saved in the workspace's root.
fn judge(fixture: &Fixture, name: &str, source: &str) -> Command {
    let mut command = fixture.write(&format!("../../{name}"), source).coach("judge 1000");
    command.arg(name);
    command
}

fn java(body: &str) -> String {
    format!("public class Main {{ {body} public static void main(String[] a) {{ f(0); }} }}")
}

/// A folder of shell scripts, to put on PATH.
fn stand_ins(fixture: &Fixture, scripts: &[(&str, &str)]) -> PathBuf {
    for (name, script) in scripts {
        fixture.write(&format!("scripts/{name}"), format!("#!/bin/sh\n{script}\n"));
    }
    // Copied by another process: a file that this one has open cannot be run.
    let install = "rm -rf bin && cp -R scripts bin && rm -r scripts && chmod +x bin/*";
    Command::new("sh").args(["-c", install]).current_dir(&fixture.problem.dir).gives(0, &[]);
    fixture.problem.dir.join("bin")
}

fn real(tool: &str) -> PathBuf {
    let path = Command::new("sh").args(["-c", "command -v $0", tool]).gives(0, &[]);
    Path::new(path.trim()).canonicalize().unwrap()
}

fn before_path(folder: &Path) -> String {
    format!("{}:{}", folder.display(), std::env::var("PATH").unwrap())
}

#[test]
fn time_and_memory_are_withheld_or_stated_separately() {
    let fixture = Fixture::new();
    for (keys, limits) in [
        ("extra-time = false", "(20 s, 288 MB)"),
        ("extra-memory = false", "(62 s, 128 MB)"),
        (
            "extra-time = false\npython-time-limit-ms = 600\njava-memory-limit-mb = 9",
            "(0.6 s, 288 MB)",
        ),
        ("python-memory-limit-mb = 512", "(62 s, 512 MB)"),
    ] {
        fixture.write("Cargo.toml", format!("{MANIFEST}{keys}"));
        judge(&fixture, "a.py", PROGRAMS[2].1).gives(0, &[limits]);
    }
}

#[test]
fn a_right_program_gets_ac_in_a_hostile_but_ordinary_environment() {
    let fixture = Fixture::new();
    fixture.sample("1", "별", "별 안녕");
    fixture.write("mine/stdio.h", "#error mine").write("mine/iostream", "#error mine");
    fixture.write("mine/heapq.py", "raise SystemExit(3)");
    let mine = fixture.problem.dir.join("mine");
    let lines = "import heapq\nprint(input(), '안녕')\nfor _ in range(30000): print()\nexit()";
    let read = "static void f(int n) { System.out.println(new java.util.Scanner(System.in).next() + \" 안녕\"); }";
    for (name, source) in [
        ("풀 이.c", "#include <stdio.h>\nint main() { puts(\"별 안녕\"); }"),
        ("풀 이.cpp", "#include <iostream>\nint main() { std::cout << \"별 안녕\"; }"),
        ("풀 이.py", lines),
        ("풀 이.java", &java(read)),
        (
            "풀 이.rs",
            r#"fn main() { assert!(std::env::var("CPATH").is_err()); println!("별 안녕") }"#,
        ),
    ] {
        let mut command = judge(&fixture, name, source);
        command
            .env_remove("LANG")
            .env("LC_ALL", "C")
            .env("CARGO_TARGET_DIR", fixture.root.join("target"));
        command.envs(
            ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "PYTHONPATH", "CLASSPATH"]
                .map(|name| (name, &mine)),
        );
        command.env("PYTHONUNBUFFERED", "1").env("PYTHONIOENCODING", "cp949");
        command.env("_JAVA_OPTIONS", "-Dfile.encoding=EUC-KR");
        assert!(!command.gives(0, &[]).contains("warning"), "{name}");
    }
}

#[test]
fn a_source_that_needs_another_file_never_passes() {
    let fixture = Fixture::new();
    let dir = &fixture.write("mine.h", "#include <stdio.h>").write("mine.py", "").problem.dir;
    for name in ["a.c", "a.cpp"] {
        for header in [format!("\"{}\"", dir.join("mine.h").display()), "<mine.h>".into()] {
            let source = format!("#include {header}\nint main() {{ puts(\"hello\"); }}");
            judge(&fixture, name, &source)
                .env("CPATH", dir)
                .gives(1, &["mine.h", "one file alone", "\nCE  "]);
        }
    }
    let mut importing = judge(&fixture, "a.py", "import mine\nprint('hello')");
    importing.env("PYTHONPATH", dir).gives(1, &["No module named 'mine'", "\nRE  "]);
    let installed = "import os, sys\nprint([os.listdir(p) for p in sys.path if '-packages' in p and os.listdir(p)] or 'hello')";
    judge(&fixture, "a.py", installed).gives(0, &[]);
    judge(&fixture, "a.py", "sys.stdout.write('hello')").gives(1, &["NameError"]);
}

#[test]
fn java_is_the_sites_version_with_its_stack_and_needs_no_other_tool_on_path() {
    let fixture = Fixture::new();
    let deep =
        "static void f(int n) { if (n < 500000) f(n + 1); else System.out.println(\"hello\"); }";
    judge(&fixture, "a.java", &java(&format!("record R() {{}} {deep}"))).gives(1, &["\nCE  "]);
    let bin = stand_ins(&fixture, &[("java", "echo too old >&2; exit 1")]);
    std::os::unix::fs::symlink(real("javac"), bin.join("javac")).unwrap();
    judge(&fixture, "a.java", &java(deep)).env("PATH", bin).gives(0, &[]);
}

#[test]
fn python_is_found_beside_a_stub() {
    let fixture = Fixture::new();
    let python =
        Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).gives(0, &[]);
    let relay = format!("exec '{}' \"$@\"", python.trim());
    for name in ["python", "py"] {
        let bin =
            stand_ins(&fixture, &[("python3", "echo see the Store >&2; exit 49"), (name, &relay)]);
        judge(&fixture, "a.py", PROGRAMS[2].1).env("PATH", bin).gives(0, &[]);
    }
}

#[test]
fn a_toolchain_that_cannot_build_an_empty_program_gives_no_verdict() {
    let fixture = Fixture::new();
    for (program, tool, script, words) in [
        (0, "gcc", "echo \"collect2: fatal error: cannot find 'ld'\" >&2; exit 1", "its linker"),
        (1, "g++", "echo 'unrecognized option -std=gnu++20' >&2; exit 1", "GCC 10"),
        (3, "javac", "echo 'Unable to locate a Java Runtime.' >&2; exit 1", "JDK, 11"),
        (3, "javac", "exit 9", "JDK, 11"),
    ] {
        let (name, source, _) = PROGRAMS[program];
        let path = before_path(&stand_ins(&fixture, &[(tool, script)]));
        judge(&fixture, name, source).env("PATH", path).gives(2, &["even an empty program", words]);
    }
    let apples = format!(
        "if grep -q bits Main.cc; then echo \"Main.cc:1:10: fatal error: 'bits/stdc++.h' file not found\" >&2; exit 1; fi
         exec {:?} \"$@\"",
        real("g++")
    );
    let path = before_path(&stand_ins(&fixture, &[("g++", &apples)]));
    judge(&fixture, "a.cpp", "#include <bits/stdc++.h>")
        .env("PATH", path)
        .gives(2, &["brew install gcc"]);
}

#[test]
fn words_in_the_source_are_no_sign_of_the_machine() {
    let source = r#"int main() { puts("out of memory, signal: red, No space left") }"#;
    judge(&Fixture::new(), "a.c", source).gives(1, &["a.c:1:", "\nCE  "]);
}

#[test]
fn a_report_shows_what_matters_under_the_users_own_name() {
    let fixture = Fixture::new();
    let throwing =
        java("\nstatic void f(int n) { if (n < 20) f(n + 1); Integer.parseInt(\"x\"); }");
    let hello = "static void f(int n) { System.out.println(\"hello\"); }";
    let endless = "import sys\nsys.setrecursionlimit(2000)\ndef f(): f()\nf()";
    let hoarding = "import sys\nsys.setrecursionlimit(10**9)\ndef f(x): f([0] * 99999)\nf(0)";
    for (name, source, wanted, unwanted) in [
        (
            "a.java",
            &*throwing,
            "NumberFormatException: For input string: \"x\"\n\tat Main.f(a.java:2)\n",
            "Main.java",
        ),
        ("Fact.java", &java(hello).replace("Main", "Fact"), "must be `Main`", "file named"),
        ("a.java", &format!("package a; {}", java(hello)), "must be `Main`", "\nCE"),
        (
            "a.py",
            "x = 0\nprint(1 // x)",
            "File \"a.py\", line 2, in <module>\n    print(1 // x)",
            "<string>",
        ),
        ("a.py", endless, "RecursionError", "help:"),
        ("a.py", hoarding, "a deep recursion", "table"),
    ] {
        let report = judge(&fixture, name, source).gives(1, &[wanted]);
        assert!(!report.contains(unwanted), "{report}");
    }
    judge(&fixture, "a.py", "1 // 0");
    fixture.coach("run 1000 a.py --input 0").gives(1, &["File \"a.py\", line 1"]);
}

#[test]
fn a_warning_that_points_at_a_bug_is_shown_after_a_failure_only() {
    let fixture = Fixture::new();
    for (name, source, words) in [
        ("a.cpp", "int f() { puts(\"WORD\"); }\nint main() { f(); }", "no return statement"),
        (
            "a.c",
            "int main(int n, char **a) { puts(\"WORD\"); if (n > 5) printf(\"%d\", 1LL); }",
            "format",
        ),
        (
            "a.c",
            "int main(int n, char **a) { int x; puts(\"WORD\"); if (n > 5) printf(\"%d\", x); }",
            "uninitialized",
        ),
    ] {
        let source = format!("#include <stdio.h>\n{source}");
        let report =
            judge(&fixture, name, &source).gives(1, &["the compiler says: ", words, "  2 | int"]);
        assert!(!report.contains("long chain"), "{report}");
        if name == "a.c" {
            assert!(!judge(&fixture, name, &source.replace("WORD", "hello"))
                .gives(0, &[])
                .contains("warning"));
        }
    }
}

#[test]
fn python_is_stressed_and_told_of_its_own_limits() {
    let fixture = Fixture::new();
    let call = |words: &str, source: &str| fixture.write("../../a.py", source).coach(words);
    let with_pypy = "cargo coach judge 1000 --time-limit 62 --memory-limit 384 -- pypy3 -I a.py\n";
    call("judge 1000 a.py --time-limit 0.5", "while True: pass").gives(1, &[with_pypy, "\nTLE  "]);
    call("judge 1000 a.py", "def f(): f()\nf()").gives(1, &["setrecursionlimit", "\nRE  "]);
    fixture.generating();
    call("stress 1000 a.py", "print(input())").gives(1, &["1 line is missing", "\nWA  "]);
}

#[test]
fn a_missing_compiler_is_an_error_that_names_it() {
    let fixture = Fixture::new();
    for ((name, source, _), tool) in PROGRAMS.into_iter().zip(["gcc", "g++", "python3", "javac"]) {
        let mut judge = fixture.write(&format!("../../{name}"), source).coach("judge 1000");
        judge.arg(name).env("PATH", "/nowhere").gives(2, &[&format!("needs {tool}")]);
    }
}

#[test]
fn a_wrapper_that_needs_a_variable_is_quoted_and_not_said_to_be_missing() {
    let fixture = Fixture::new();
    let script =
        format!("[ $KIT ] || {{ echo KIT is unset; exit 1; }}; exec {:?} \"$@\"", real("gcc"));
    let path = before_path(&stand_ins(&fixture, &[("gcc", &script)]));
    let mut command = judge(&fixture, "a.c", PROGRAMS[0].1);
    command.env("PATH", path).env("KIT", "1").gives(2, &["KIT is unset", "-- COMMAND"]);
    assert!(!String::from_utf8(command.output().unwrap().stderr).unwrap().contains("install"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_library_that_is_older_than_the_compiler_gives_no_verdict() {
    let fixture = Fixture::new();
    let dir = &fixture.write("old.c", "int nothing;").problem.dir;
    Command::new("gcc")
        .args(["-shared", "old.c", "-o", "libstdc++.so.6"])
        .current_dir(dir)
        .gives(0, &[]);
    let script = format!("exec {:?} \"$@\" '-Wl,-rpath,{}'", real("g++"), dir.display());
    let path = before_path(&stand_ins(&fixture, &[("g++", &script)]));
    judge(&fixture, "a.cpp", PROGRAMS[1].1)
        .env("PATH", path)
        .gives(2, &["it does not run", "libstdc++"]);
}

#[test]
fn c_may_call_a_function_with_no_header_as_on_the_site() {
    let fixture = Fixture::new();
    // Like GCC 14, this stand-in refuses a call with no header unless it is given -fpermissive.
    let script = format!(
        "case \"$*\" in *-fpermissive*) ;; *) grep -q puts Main.c && echo Main.c: error >&2 && exit 1;; esac
         exec {:?} \"$@\"",
        real("gcc")
    );
    let path = before_path(&stand_ins(&fixture, &[("gcc", &script)]));
    judge(&fixture, "a.c", "main() { puts(\"hello\"); return 0; }").env("PATH", path).gives(0, &[]);
}

#[test]
fn loose_c_that_gcc_takes_is_taken_where_gcc_is_clang() {
    let fixture = Fixture::new();
    // Like clang, this stand-in refuses the source unless it is given these flags.
    let script = format!(
        "case \"$*\" in *-function-pointer-types*-Wno-incompatible-pointer-types*-Wno-return-type*) ;;
         *) grep -q qsort Main.c && echo Main.c: error >&2 && exit 1;; esac
         exec {:?} \"$@\"",
        real("gcc")
    );
    let source = "#include <stdlib.h>
        int order(const int *a, const int *b) { return *a - *b; }
        int greet() { puts(\"hello\"); return; }
        int main() { int all[] = {2, 1}; qsort(all, 2, sizeof(int), order); greet(); }";
    let path = before_path(&stand_ins(&fixture, &[("gcc", &script)]));
    judge(&fixture, "a.c", source).env("PATH", path).gives(0, &[]);
}

/// A `python3` that runs `script` in place of making a venv in `$5`, and is otherwise the real one.
fn python_whose_venv_is(fixture: &Fixture, script: &str) -> String {
    let script = format!(
        "python={:?}
         case \"$*\" in *sys.executable*) echo \"$0\";; *venv*) {script};; *) exec $python \"$@\";; esac",
        real("python3")
    );
    before_path(&stand_ins(fixture, &[("python3", &script)]))
}

#[test]
fn python_is_found_in_either_folder_of_a_venv() {
    let fixture = Fixture::new();
    for folder in ["bin", "Scripts"] {
        let script = format!("$python \"$@\"; cd \"$5\"; mv bin made; mv made {folder}");
        let path = python_whose_venv_is(&fixture, &script);
        judge(&fixture, "a.py", PROGRAMS[2].1).env("PATH", path).gives(0, &[]);
    }
}

#[test]
fn a_cache_that_cannot_hold_a_venv_or_run_a_build_is_named_as_the_cause() {
    let fixture = Fixture::new();
    let path = python_whose_venv_is(&fixture, "echo \"Not permitted: 'lib64'\" >&2; exit 1");
    let parts = ["in the cache", "'lib64'", "links", "CARGO_TARGET_DIR"];
    judge(&fixture, "a.py", PROGRAMS[2].1).env("PATH", path).gives(2, &parts);

    let target = fixture.root.join("target");
    let mut command = judge(&fixture, "a.c", PROGRAMS[0].1);
    command.env("CARGO_TARGET_DIR", &target).gives(0, &[]);
    let chmod = ["-type", "f", "-exec", "chmod", "a-x", "{}", "+"];
    Command::new("find").arg(&target).args(chmod).gives(0, &[]);
    command.gives(2, &["Permission denied", "delete", "target/tmp/coach", "CARGO_TARGET_DIR"]);
}

#[test]
fn an_extension_may_be_in_capitals() {
    let fixture = Fixture::new();
    judge(&fixture, "my.PY", PROGRAMS[2].1).gives(0, &[PROGRAMS[2].2]);
    judge(&fixture, "my.RS", crate::fixture::OBEDIENT).gives(0, &[]);
}

#[test]
fn a_compile_error_names_the_standard() {
    let source =
        "#include <numbers>\nusing namespace std;\nint numbers;\nint main() { return numbers; }";
    judge(&Fixture::new(), "a.cpp", source).gives(1, &["it was judged as C++20\nCE  "]);
}

#[test]
fn the_error_that_ended_a_thread_is_named() {
    let source = "import threading\ndef f(): f()\nthreading.Thread(target=f).start()";
    judge(&Fixture::new(), "a.py", source).gives(1, &["…\nRecursionError", "\nWA  "]);
}
