//! One file for each command.

mod bundle;
mod hint;
mod judge;
mod list;
mod new;
mod practice;
mod run;
mod stress;
mod trace;

use crate::args::Command;

pub const COMMANDS: [Command; 9] = [
    practice::COMMAND,
    list::COMMAND,
    hint::COMMAND,
    judge::COMMAND,
    stress::COMMAND,
    run::COMMAND,
    trace::COMMAND,
    bundle::COMMAND,
    new::COMMAND,
];
