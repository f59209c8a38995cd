//! The site's usual languages besides Rust: how it compiled and ran each, and what extra it gave.

use crate::base::Bytes;
use crate::problem::Limits;
use std::path::Path;
use std::time::Duration;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// What the site calls the source.
    pub(super) source: &'static str,
    /// The commands that make `product` out of `source`, in an empty folder.
    pub(super) build: &'static [&'static str],
    pub(super) product: &'static str,
    /// The command that runs it, in which `{}` is the product.
    pub(super) run: &'static str,
    extra: Extra,
    /// What is worth knowing after a TLE.
    pub if_too_slow: Option<&'static str>,
}

/// Each limit is multiplied, and then added to.
struct Extra {
    time_factor: u32,
    seconds: u64,
    memory_factor: u64,
    megabytes: u64,
}

const NO_EXTRA: Extra = Extra { time_factor: 1, seconds: 0, memory_factor: 1, megabytes: 0 };

/// Windows needs a program to end in `.exe`, and other systems do not mind.
pub static LANGUAGES: [Language; 4] = [
    Language {
        name: "C",
        extensions: &["c"],
        source: "Main.c",
        build: &["gcc Main.c -o Main.exe -O2 -w -lm -std=gnu11 -DONLINE_JUDGE -DBOJ"],
        product: "Main.exe",
        run: "{}",
        extra: NO_EXTRA,
        if_too_slow: None,
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc"],
        source: "Main.cc",
        build: &["g++ Main.cc -o Main.exe -O2 -w -lm -std=gnu++20 -DONLINE_JUDGE -DBOJ"],
        product: "Main.exe",
        run: "{}",
        extra: NO_EXTRA,
        if_too_slow: None,
    },
    Language {
        name: "Python",
        extensions: &["py"],
        source: "Main.py",
        build: &["python3 -W ignore -m py_compile Main.py"],
        product: "Main.py",
        run: "python3 -W ignore {}",
        extra: Extra { time_factor: 3, seconds: 2, memory_factor: 2, megabytes: 32 },
        if_too_slow: Some(
            "the site also has PyPy3, which is often several times faster. To judge with that, \
             put `-- pypy3` before the file's name",
        ),
    },
    Language {
        name: "Java",
        extensions: &["java"],
        source: "Main.java",
        build: &[
            "javac -encoding UTF-8 -nowarn -d classes Main.java",
            "jar cf Main.jar -C classes .",
        ],
        product: "Main.jar",
        run: "java -Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC \
              -DONLINE_JUDGE=1 -DBOJ=1 -cp {} Main",
        extra: Extra { time_factor: 2, seconds: 1, memory_factor: 2, megabytes: 16 },
        if_too_slow: None,
    },
];

impl Language {
    pub fn of(file: &Path) -> Option<&'static Self> {
        let extension = file.extension()?.to_str()?;
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension))
    }

    pub(crate) fn extend(&self, limits: Limits) -> Limits {
        let Extra { time_factor, seconds, memory_factor, megabytes } = self.extra;
        Limits {
            time: limits.time * time_factor + Duration::from_secs(seconds),
            memory: Bytes(limits.memory.0 * memory_factor + Bytes::mb(megabytes).0),
        }
    }
}
