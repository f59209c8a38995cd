//! One file for each command, and `final_report.rs` for the report that two of them share.

mod add;
mod bundle;
mod final_report;
mod hint;
mod judge;
mod list;
mod new;
mod practice;
mod run;
mod stress;
mod trace;

use crate::args::Command;

pub const COMMANDS: [Command; 10] = [
    practice::COMMAND,
    list::COMMAND,
    hint::COMMAND,
    judge::COMMAND,
    stress::COMMAND,
    run::COMMAND,
    trace::COMMAND,
    bundle::COMMAND,
    new::COMMAND,
    add::COMMAND,
];
