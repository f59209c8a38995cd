//! The program's entry point.
//! The rest is a library, which Cargo can start to build before the other crates are done.

fn main() -> std::process::ExitCode {
    coach::main()
}
