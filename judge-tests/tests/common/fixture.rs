//! A throwaway workspace with one problem, p1000, which asks for its input to be repeated.
//! Its path has a space and Korean in it.

#![allow(dead_code, reason = "each test crate uses a part of it")]

use judge_tests::base::TempPath;
use judge_tests::problem::Problem;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{fs, thread};

/// Solves p1000, and misbehaves as its input tells it to.
pub const OBEDIENT: &str = include_str!("../programs/obedient.rs");
/// Makes inputs like `size 3` and `seed 14`, on two lines.
pub const GENERATOR: &str = include_str!("../programs/generator.rs");
/// Solves p1000, but not from size 4 up.
pub const SMALL_MINDED: &str = include_str!("../programs/small_minded.rs");
/// A manifest whose time limit is so long that a busy machine changes no verdict.
pub const MANIFEST: &str = "[package.metadata]\ntime-limit-ms = 20000\nmemory-limit-mb = 128\n";

pub struct Fixture {
    pub root: PathBuf,
    pub problem: Problem,
    /// The folder around the workspace, which is deleted when the fixture is dropped.
    _holder: TempPath,
}

impl Fixture {
    pub fn new() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("fixture-{}-{}", std::process::id(), COUNT.fetch_add(1, Relaxed));
        let folder = TempPath { path: Path::new(env!("CARGO_TARGET_TMPDIR")).join(name) };
        let _ = fs::remove_dir_all(&folder.path);
        let root = folder.path.join("연습 폴더");
        let problem = Problem::at(&root.join("problems").join("p1000")).unwrap();
        let fixture = Self { root, problem, _holder: folder };
        fixture.write("Cargo.toml", MANIFEST).write("src/main.rs", OBEDIENT);
        fixture.write("../../Cargo.toml", "[workspace]\n").sample("1", "hello\n", "hello\n");
        fixture
    }

    /// `name` is relative to the problem's folder.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.problem.dir.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn generating(&self) -> &Self {
        self.write("generator.rs", GENERATOR).write("reference.rs", OBEDIENT)
    }

    pub fn sample(&self, name: &str, input: &str, output: &str) -> &Self {
        self.write(&format!("samples/{name}.in"), input)
            .write(&format!("samples/{name}.out"), output)
    }
}

/// Whether the condition becomes true within ten seconds.
pub fn soon(holds: impl Fn() -> bool) -> bool {
    (0..1000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        holds()
    })
}

/// The first core that Linux lets this process use, for `taskset`.
pub fn first_core() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
    allowed.split(['-', ',', '\n']).next().unwrap().to_owned()
}

/// Whether this Linux process is soon gone.
pub fn ends_soon(pid: &str) -> bool {
    soon(|| fs::read(format!("/proc/{}/cmdline", pid.trim())).unwrap_or_default().is_empty())
}

/// Whether the obedient program's child, which keeps writing this file, is gone within ten seconds.
pub fn stops_soon(pulse: &Path) -> bool {
    assert!(pulse.exists());
    (0..30).any(|_| {
        let _ = fs::remove_file(pulse);
        thread::sleep(Duration::from_millis(300));
        !pulse.exists()
    })
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        // Paths in the expected parts are written the Unix way.
        let is_there = text.contains(part) || text.replace('\\', "/").contains(part);
        assert!(is_there, "{part:?} is not in:\n{text}");
    }
}
