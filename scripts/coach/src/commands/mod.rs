//! One file for each command.

mod bundle;
mod hint;
mod judge;
mod new;
mod practice;
mod run;
mod trace;

use crate::args::Command;

pub const COMMANDS: [Command; 7] = [
    judge::COMMAND,
    bundle::COMMAND,
    practice::COMMAND,
    hint::COMMAND,
    run::COMMAND,
    trace::COMMAND,
    new::COMMAND,
];
