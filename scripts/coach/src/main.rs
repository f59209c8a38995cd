//! Only `main` is here. As a library, the rest can start to build before the other crates are done.

fn main() -> std::process::ExitCode {
    coach::main()
}
