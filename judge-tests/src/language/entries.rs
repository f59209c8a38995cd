//! How the site compiles and runs each language, and what its errors mean.

use super::{Extra, FasterInterpreter, KnownError, Language, OwnStack, Preparation, StackTrace};

pub static LANGUAGES: &[Language] = &[C, CPP, JAVA, PYTHON];

const C: Language = Language {
    name: "C11",
    extensions: &["c"],
    source: "Main.c",
    tools: &["gcc"],
    path_question: None,
    variables: &[],
    // The site's GCC only warns of loose C, such as a call with no header or a bare `return;`.
    // To accept that, GCC 14 needs `-fpermissive`, and clang needs the `-Wno-` flags.
    build: &["{tool} Main.c -o Main.exe -O2 -w -lm -std=gnu11 -DONLINE_JUDGE -DBOJ -fpermissive \
              -Wno-implicit -Wno-int-conversion -Wno-incompatible-function-pointer-types \
              -Wno-incompatible-pointer-types -Wno-return-type -MMD -MP -MF Main.d {stack}"],
    // Windows needs a program to end in `.exe`, and other systems do not mind.
    product: "Main.exe",
    prepare: None,
    run: "{product}",
    warn: Some("{tool} Main.c -S -O2 -Wall -std=gnu11 -DONLINE_JUDGE -DBOJ -fpermissive"),
    empty: "int main(void) { return 0; }",
    how_to_install: "install GCC with its linker and its C library, and put gcc on your PATH",
    setup_errors: &[],
    known_errors: &[],
    signs_of_a_need: &["No such file", "file not found"],
    signs_of_a_bug: &[
        "[-Wreturn-type]",
        "[-Wformat=]",
        "[-Wformat]",
        "[-Wformat-insufficient-args]",
        "uninitialized]",
    ],
    wrong_advice: None,
    stack_trace: None,
    own_stack: None,
    extra: None,
    faster: None,
};

const USE_GCC: &str = "on macOS, g++ is Apple's clang. Include each header by its name, such as \
    <vector>. Or run `brew install gcc`, and put its g++-NN on your PATH as g++";

const CPP: Language = Language {
    name: "C++20",
    extensions: &["cpp", "cc"],
    source: "Main.cc",
    tools: &["g++"],
    build: &["{tool} Main.cc -o Main.exe -O2 -w -lm -std=gnu++20 -DONLINE_JUDGE -DBOJ -MMD -MP \
              -MF Main.d {stack}"],
    warn: Some("{tool} Main.cc -S -O2 -Wall -std=gnu++20 -DONLINE_JUDGE -DBOJ"),
    // This program uses the C++ library, so that it fails if libstdc++ is older than g++.
    empty: "#include <iostream>\n#include <vector>\n\
            int main(int n, char **) { std::cout << std::vector<std::string>(n).at(0); }",
    how_to_install: "install GCC 10 or later with its linker and its own libstdc++, and put g++ \
                     on your PATH. If that library is elsewhere, add it to LD_LIBRARY_PATH",
    setup_errors: &[
        KnownError { words: "'bits/stdc++.h' file not found", help: USE_GCC },
        KnownError { words: "bits/stdc++.h: No such file", help: USE_GCC },
    ],
    ..C
};

const PYTHON_EXTRA: Extra = Extra {
    key: "python-",
    name_on_page: "Python 3",
    time_factor: 3,
    seconds: 2,
    memory_factor: 2,
    megabytes: 32,
};

const PYTHON: Language = Language {
    name: "Python 3",
    extensions: &["py"],
    source: "Main.py",
    // Several names are tried, because on Windows `python3` often only opens the Microsoft Store.
    tools: &["python3", "python", "py"],
    // `python3` is often a script that finds the real Python, so it is asked for the real path.
    path_question: Some(&[
        "-IXutf8",
        "-c",
        "import sys; print(sys.executable); print(sys.version)",
    ]),
    build: &["{tool} -I -S -X utf8 -W ignore -m py_compile Main.py"],
    product: "Main.py",
    // A new venv is plain Python with only the standard library, as on the site.
    prepare: Some(Preparation {
        command: "{tool} -I -m venv --without-pip {home}",
        // On Windows, the usual Python fills `Scripts`, and that of MSYS2 fills `bin`.
        interpreters: &["bin/python", "Scripts/python"],
    }),
    run: "{interpreter} -I -X utf8 -W ignore {product}",
    warn: None,
    empty: "",
    how_to_install: "install Python 3.7 or later, and put python3, python or py on your PATH",
    known_errors: &[KnownError {
        words: "ModuleNotFoundError",
        help: "the site has only Python's standard library, and none of your other files",
    }],
    own_stack: Some(OwnStack {
        error: "RecursionError:",
        setting: "setrecursionlimit",
        help_if_not_raised: "Python stops at about 1,000 calls. If the recursion is meant to go \
                             deeper, raise its limit:\n  import sys; sys.setrecursionlimit(10**6)",
        help_if_raised: None,
    }),
    extra: Some(PYTHON_EXTRA),
    faster: Some(FasterInterpreter {
        name: "PyPy3",
        command: "pypy3 -I",
        extra: Extra { megabytes: 128, ..PYTHON_EXTRA },
    }),
    ..C
};

const MAIN_CLASS: &str =
    "the site saves every source as Main.java, so the class must be `Main`, in no package";

const JAVA: Language = Language {
    name: "Java 11",
    extensions: &["java"],
    source: "Main.java",
    tools: &["javac"],
    variables: &["JAVA_HOME"],
    // The second command does the work of `jar`, which not every JDK puts on PATH.
    build: &[
        "{tool} --release 11 -encoding UTF-8 -nowarn -d . Main.java",
        "java -m jdk.jartool/sun.tools.jar.Main cf Main.jar .",
    ],
    product: "Main.jar",
    run: "java -Xms1024m -Xmx1920m -Xss512m -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1 \
          -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
          -Duser.language=en -cp {product} Main",
    warn: None,
    empty: "class Main { public static void main(String[] args) {} }",
    how_to_install: "install a 64-bit JDK, 11 or later, and put its javac on your PATH",
    known_errors: &[
        KnownError { words: "should be declared in a file named", help: MAIN_CLASS },
        KnownError { words: "find or load main class Main", help: MAIN_CLASS },
    ],
    wrong_advice: Some(", should be declared in a file"),
    stack_trace: Some(StackTrace { call: "\tat ", library_call: "\tat java." }),
    own_stack: Some(OwnStack {
        error: "java.lang.StackOverflowError",
        setting: "-Xss",
        help_if_not_raised: "if the recursion is meant to go this deep, start java with -Xss512m, \
                             as the site does",
        help_if_raised: Some("look for a recursion that does not reach its base case"),
    }),
    extra: Some(Extra {
        key: "java-",
        name_on_page: "Java 11",
        time_factor: 2,
        seconds: 1,
        memory_factor: 2,
        megabytes: 16,
    }),
    ..C
};
