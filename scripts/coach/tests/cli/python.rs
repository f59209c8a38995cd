//! The judge runs Python as `python3 Main.py` does.

use crate::{Check, Fixture};
use std::process::Command;

/// Each program, and whether it ends well.
const PROGRAMS: [(&str, bool); 12] = [
    ("def f(): return 7\nout = open(1, 'w')\nout.write(str(f()))", true),
    ("__builtins__.print(7)", true),
    ("import sys\nx = 7\nprint(sys.modules[__name__].x, __name__, __spec__, len(sys.argv))", true),
    ("import pickle\nclass A: pass\nprint(type(pickle.loads(pickle.dumps(A()))).__name__)", true),
    ("def f(n): return n and 1 + f(n - 1)\nprint(f(998))", true),
    ("def f(n): return n and 1 + f(n - 1)\nprint(f(999))", false),
    ("import __main__\nx = 7\nprint(__main__.x)\nexit()", true),
    ("class A:\n def __del__(self): print(7)\na = A()", true),
    ("print(open(__file__).read().count('('), copyright is not None)\nquit(0)", true),
    ("import typing\nclass A: b: 'B'\nclass B: pass\nprint(typing.get_type_hints(A))", true),
    ("import threading\nthreading.Thread(target=lambda: print(7, open(0).read())).start()", true),
    ("print(7)\nexit(3)", false),
];

#[test]
fn ordinary_programs_end_and_print_as_under_plain_python() {
    let fixture = Fixture::new();
    for (source, ends_well) in PROGRAMS {
        fixture.write("../../Main.py", format!("{source}\n"));
        let plain = Command::new("python3").arg(fixture.root.join("Main.py")).output().unwrap();
        assert_eq!(plain.status.success(), ends_well, "{source}");
        let printed = String::from_utf8(plain.stdout).unwrap();
        fixture.sample("1", "", &printed).sample("2", "", &printed);
        if printed.trim().is_empty() {
            assert!(!ends_well, "{source}");
            fixture.sample("2", "", "7");
        }
        let (status, verdict) = if ends_well { (0, "\nAC  ") } else { (1, "\nRE  ") };
        fixture.coach("judge 1000 Main.py").gives(status, &[verdict]);
    }
}
