//! The rest is a library, since Cargo can start to build that before the other crates are done.

fn main() -> std::process::ExitCode {
    coach::main()
}
