//! The site's usual languages besides Rust: how it compiles and runs each, and what extra it gives.

use crate::problem::Extra;
use std::path::Path;

pub struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// What the site calls the source.
    pub(super) source: &'static str,
    /// The commands that make `product` out of `source`, in an empty folder. In these commands, a
    /// word in braces is filled in by `foreign.rs`.
    pub(super) build: &'static [&'static str],
    pub(super) product: &'static str,
    pub(super) run: &'static str,
    /// The command that prints the compiler's warnings.
    pub(super) warn: Option<&'static str>,
    /// A program that does nothing, and what to do if even that fails.
    pub(super) empty: &'static str,
    pub(super) cure: &'static str,
    pub(crate) extra: Extra,
}

/// Windows needs a program to end in `.exe`, and other systems do not mind.
static LANGUAGES: [Language; 4] = [
    Language {
        name: "C",
        extensions: &["c"],
        source: "Main.c",
        build: &["gcc Main.c -o Main.exe -O2 -w -lm -std=gnu11 -DONLINE_JUDGE -DBOJ -MMD -MP -MF \
                  Main.d {stack}"],
        product: "Main.exe",
        run: "{product}",
        warn: Some("gcc Main.c -S -O2 -Wall -std=gnu11 -DONLINE_JUDGE -DBOJ"),
        empty: "int main(void) { return 0; }",
        cure: "install GCC with its linker and its C library, and put gcc on your PATH",
        extra: Extra::NONE,
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc"],
        source: "Main.cc",
        build: &[
            "g++ Main.cc -o Main.exe -O2 -w -lm -std=gnu++20 -DONLINE_JUDGE -DBOJ -MMD -MP -MF \
                  Main.d {stack}",
        ],
        product: "Main.exe",
        run: "{product}",
        warn: Some("g++ Main.cc -S -O2 -Wall -std=gnu++20 -DONLINE_JUDGE -DBOJ"),
        empty: "int main() {}",
        cure: "install GCC 10 or later with its linker, and put g++ on your PATH",
        extra: Extra::NONE,
    },
    Language {
        name: "Python",
        extensions: &["py"],
        source: "Main.py",
        // `-I` and `-S` leave only the standard library to import, as on the site.
        build: &["python3 -I -S -X utf8 -W ignore -m py_compile Main.py"],
        product: "Main.py",
        run: "python3 -I -S -X utf8 -W ignore -c {start.py} {product} {file}",
        warn: None,
        empty: "",
        cure: "install Python 3.7 or later, and put python3, python or py on your PATH",
        extra: Extra::PYTHON,
    },
    Language {
        name: "Java",
        extensions: &["java"],
        source: "Main.java",
        // The second is `jar`, which not every JDK puts on PATH.
        build: &[
            "javac --release 11 -encoding UTF-8 -nowarn -d . Main.java",
            "java -m jdk.jartool/sun.tools.jar.Main cf Main.jar .",
        ],
        product: "Main.jar",
        run: "java -Xms1024m -Xmx1920m -Xss512m -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1 \
              -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
              -Duser.language=en -cp {product} Main",
        warn: None,
        empty: "class Main { public static void main(String[] args) {} }",
        cure: "install a 64-bit JDK, 11 or later, and put its javac on your PATH",
        extra: Extra::JAVA,
    },
];

impl Language {
    pub fn of(file: &Path) -> Option<&'static Self> {
        let extension = file.extension()?.to_str()?;
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension))
    }

    pub fn all_extensions() -> Vec<&'static str> {
        LANGUAGES.iter().flat_map(|language| language.extensions).copied().collect()
    }
}
