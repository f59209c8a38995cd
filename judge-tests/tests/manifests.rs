//! Fails if `cargo test` would pass over a folder of `problems/` without judging it.

use judge_tests::base::show::{file_name, shown};
use judge_tests::base::{Error, Result};
use judge_tests::problem::Problem;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

#[test]
fn every_problem_is_judged() -> ExitCode {
    // The folder is read at run time: checkouts that share a target folder share this program too.
    let harness = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap());
    env::set_current_dir(harness.parent().unwrap()).unwrap();
    let mut status = ExitCode::SUCCESS;
    for entry in fs::read_dir("problems").unwrap() {
        if let Err(error) = check(&entry.unwrap().path()) {
            println!("{error}");
            status = ExitCode::FAILURE;
        }
    }
    status
}

fn check(folder: &Path) -> Result<()> {
    let name = file_name(folder);
    let is_set_aside = name.starts_with('.') || name.starts_with("my");
    let has_a_program = ["Cargo.toml", "src/main.rs"].iter().any(|file| folder.join(file).exists());
    if is_set_aside || !has_a_program {
        return Ok(());
    }
    let problem = Problem::at(folder).map_err(|error| {
        let cause = format!("{} is not judged, because of its name", shown(folder));
        Error::new(cause, format!("{}. To set it aside, start its name with `my`", error.help))
    })?;
    problem.manifest()?.check_is_tested()
}
