//! `coach trace`: draws the call tree of a program's recursion.
//!
//! A copy of the source gets one statement at the start of each function, on the same line so
//! that line numbers hold. The statement reports the call to `runtime.rs`, added at the end.

use crate::args::{Args, Command};
use crate::commands::run::{failed, input, INPUT};
use crate::trace::functions::{self, Function};
use crate::trace::{diagnosis, lexer, log::Log, tree};
use crate::workspace::{take_source, Workspace};
use crate::{say, Status};
use judge_tests::{show::shown, text::MAX_DATA};
use judge_tests::{Build, Bundle, Error, Fault, Program, Result, Stderr};
use std::collections::BTreeSet;
use std::fs;

pub const COMMAND: Command = Command {
    name: "trace",
    operands: "[ID] [FILE]",
    about: "Draw the call tree of the recursion in the solution or a Rust file.\n\
            It shows the first 100 calls down to 12 deep, and counts all of them. Of the\n\
            arguments it shows integers, bools and chars, unless their type is generic.\n\
            Closures, const fns and return values are left out. The limits are those of run.",
    flags: &[INPUT],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.take_one(&mut args)?;
    let bundle = Bundle::read(&take_source(&mut args, &problem)?)?;
    // Recording a call allocates, so recording the allocator's own calls would never end.
    if lexer::tokens(&bundle.text).iter().any(|token| token.text == "global_allocator") {
        let cause = format!("cannot trace {}: it has its own allocator", shown(&bundle.path));
        return Err(Error::new(cause, "remove #[global_allocator] while you trace"));
    }
    let (limits, cache) = (problem.limits()?.relaxed(), workspace.cache()?);
    let input = input(&args, &cache)?;
    let (functions, mut calls) = functions::find(&bundle.text);
    let log_path = cache.scratch().join("trace.log");

    // A run can reveal recursion that the text did not make certain. Then it is run again.
    let mut traced = functions::recursive(&calls);
    let (log, run) = loop {
        let copy = Bundle { text: instrument(&bundle.text, &functions, &traced), ..bundle.clone() };
        let Ok(program) = Program::compile(copy, Build::Traced, limits, &cache)? else {
            return match Program::compile(bundle.clone(), Build::Checked, limits, &cache)? {
                Ok(_) => Err(cannot_trace(&bundle, "it compiles, but not with tracing added")),
                Err(fault) => Ok(failed(&fault, &Stderr::default(), limits)),
            };
        };
        let run = program.run(&input, MAX_DATA, |_| Ok(()))?;
        let text = fs::read_to_string(&log_path).unwrap_or_default();
        let log = Log::parse(&text, &functions).unwrap_or_default();
        calls.extend(&log.edges);
        let recursive = functions::recursive(&calls);
        if recursive == traced {
            break (log, run);
        }
        traced = recursive;
    };

    let Err(mut fault) = run.result else {
        if log.calls == 0 {
            return Err(nothing_to_draw(&bundle, &functions, &traced));
        }
        say(&tree::draw(&log, true));
        return Ok(Status::Success);
    };
    if let Fault::Panic { line: Some(line), code, .. } = &mut fault {
        *code = bundle.line(*line).into();
    }
    if log.calls == 0 {
        say("no recursive function had been called when it failed\n");
    } else {
        let is_complete = matches!(fault, Fault::Panic { .. } | Fault::Exit(_));
        say(&format!("{}{}\n", tree::draw(&log, is_complete), diagnosis::diagnose(&log, &fault)));
    }
    Ok(failed(&fault, &run.stderr, limits))
}

fn instrument(source: &str, functions: &[Function], traced: &BTreeSet<usize>) -> String {
    const MODULE: &str = "crate::__coach_trace";
    let mut entries: Vec<_> = functions.iter().enumerate().filter(|(_, f)| !f.is_const).collect();
    entries.sort_by_key(|(_, function)| function.entry);
    let (mut text, mut copied) = (String::new(), 0);
    for (index, function) in entries {
        text += &source[copied..function.entry];
        copied = function.entry;
        if function.name == "main" && !traced.contains(&index) {
            text += &format!("let __coach_save = {MODULE}::Save; ");
        }
        let values = if traced.contains(&index) {
            let value = |name| format!("{MODULE}::Argument(&{name}).coach_value()");
            let values: Vec<_> = function.parameters.iter().map(value).collect();
            format!("Some(&[{}])", values.join(", "))
        } else {
            "None".into()
        };
        text += &format!(
            "let __coach_guard = {MODULE}::enter({index}, ::std::option::Option::{values}); "
        );
    }
    format!(
        "{text}{}\nmod __coach_trace {{\n{}}}\n",
        &source[copied..],
        include_str!("../trace/runtime.rs")
    )
}

fn nothing_to_draw(bundle: &Bundle, functions: &[Function], traced: &BTreeSet<usize>) -> Error {
    let Some(function) = traced.iter().map(|&index| &functions[index]).min_by_key(|f| f.is_const)
    else {
        let cause = format!("found no recursion in {} on this input", shown(&bundle.path));
        return Error::new(
            cause,
            "trace follows a fn that calls itself, but not a closure or a fn named by a macro",
        );
    };
    if function.is_const {
        return cannot_trace(bundle, &format!("`{}` is a const fn", function.name));
    }
    let cause = format!("`{}` is recursive, but this input never reaches it", function.name);
    Error::new(cause, "check that main calls it, or try a larger input")
}

fn cannot_trace(bundle: &Bundle, why: &str) -> Error {
    let help = "write the recursion as a plain fn, or add eprintln! and use cargo coach run";
    Error::new(format!("cannot trace {}: {why}", shown(&bundle.path)), help)
}
