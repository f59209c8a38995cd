//! Timing by interleaved runs, and the score against the targets.

use judge_tests::base::TempPath;
use judge_tests::program::Builder;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;
use std::{fs, thread};

pub struct Bench {
    pub root: PathBuf,
    pub scratch: TempPath,
    pub builder: Builder,
    missed: usize,
}

impl Bench {
    pub fn new() -> Self {
        let root = Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join("../..");
        let builder = Builder::open(env!("CARGO_TARGET_TMPDIR").as_ref()).unwrap();
        Self { root, scratch: builder.cache.empty_folder().unwrap(), builder, missed: 0 }
    }

    pub fn file(&self, name: &str, text: &str) -> PathBuf {
        let path = self.scratch.path.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    pub fn source(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    /// Compiles with the site's command.
    pub fn compile(&self, name: &str, source: &str) -> PathBuf {
        let file = self.file(&format!("{name}.rs"), source);
        let executable = file.with_extension("");
        let flags = ["--edition", "2021", "-O", "-o"];
        time(Command::new("rustc").args(flags).args([&executable, &file]), 0);
        executable
    }

    /// Checks the ratio of two timings.
    /// Each closure times one run, and the two take turns at going first.
    pub fn ratio(
        &mut self,
        name: &str,
        target: f64,
        rounds: usize,
        mut ours: impl FnMut() -> f64,
        mut base: impl FnMut() -> f64,
    ) {
        let mut our_times = Vec::new();
        let mut base_times = Vec::new();
        for round in 0..rounds {
            if round % 2 == 0 {
                base_times.push(base());
            }
            our_times.push(ours());
            if round % 2 == 1 {
                base_times.push(base());
            }
        }
        let ratios = our_times.iter().zip(&base_times).map(|(ours, base)| ours / base).collect();
        let [ours, base] = [our_times, base_times].map(|times| median(times) * 1000.0);
        self.check(&format!("{name} ({ours:.1} ms, {base:.1} ms)"), median(ratios), target, "x");
    }

    pub fn check(&mut self, name: &str, value: f64, target: f64, unit: &str) {
        let score = match value {
            _ if value.is_nan() => "not measured",
            _ if value > target => "MISSED",
            _ => "ok",
        };
        self.missed += usize::from(value > target);
        println!("{name:<62} {value:>5.2} {unit:<2}  target {target:>4} {unit:<2}  {score}");
    }

    pub fn finish(self) -> ExitCode {
        println!("targets missed: {}", self.missed);
        ExitCode::from(u8::from(self.missed > 0))
    }
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The seconds that a command takes. It must end with this status.
pub fn time(command: &mut Command, status: i32) -> f64 {
    let start = Instant::now();
    assert_eq!(command.status().unwrap().code(), Some(status), "{command:?}");
    start.elapsed().as_secs_f64()
}

/// The least of some measurements, since noise only ever adds time.
pub fn best_of(runs: usize, mut measure: impl FnMut() -> f64) -> f64 {
    (0..runs).map(|_| measure()).fold(f64::INFINITY, f64::min)
}

/// The best time of a command in seconds, once the cache is filled.
pub fn warm_time(command: &mut Command) -> f64 {
    best_of(15, || time(command, 0))
}

/// Does some work on a thread that is held to one core, with all the programs that it starts.
/// Across two cores, the time of a pipe depends mostly on how the system wakes its two ends.
pub fn on_one_core(work: impl FnOnce() + Send) {
    thread::scope(|scope| {
        scope.spawn(|| {
            let stat = fs::read_to_string("/proc/thread-self/stat").unwrap();
            let thread = stat.split(' ').next().unwrap();
            let core = stat.rsplit(") ").next().unwrap().split(' ').nth(36).unwrap();
            let mut taskset = Command::new("taskset");
            time(taskset.args(["--cpu-list", "--pid", core, thread]).stdout(Stdio::null()), 0);
            work();
        });
    });
}
