//! What happened to a program, in words.

use super::{os, stderr::Stderr};
use crate::base::show::{first_lines, shown};
use crate::compare::picture;
use crate::problem::Limits;
use crate::verdict::Fault;

pub(crate) fn cause(fault: &Fault, stderr: &Stderr, limits: Limits) -> String {
    match fault {
        Fault::Compile { message, .. } => first_lines(message.trim_end(), 40),
        Fault::Time => format!("it ran for more than {} s\n", limits.time.as_secs_f32()),
        Fault::Clock => format!("it had not ended after {} s\n", limits.clock().as_secs_f32()),
        Fault::Memory => format!("it used more than {} of memory\n", limits.memory),
        Fault::Output(limit) => format!("it printed more than {limit}\n"),
        Fault::StackOverflow if os::stack_ceiling() < limits.memory => format!(
            "stack overflow, but this system allows a stack of only {}, and the site {}\n",
            os::stack_ceiling(),
            limits.memory
        ),
        Fault::StackOverflow => "stack overflow: the calls went too deep\n".into(),
        Fault::Panic { message, file, line: Some(line), code } => {
            let code = first_lines(&format!("{line:>5} | {code}"), 1);
            format!("panic at {}:{line}: {}{code}", shown(file), first_lines(message, 5))
        }
        Fault::Panic { message, .. } => format!("panic: {}", first_lines(message, 5)),
        Fault::Exit(status) => {
            let lines: Vec<_> = stderr.text.lines().collect();
            let last_words = lines[lines.len().saturating_sub(8)..].join("\n");
            format!("it ended with {status}\n{}", first_lines(&last_words, 8))
        }
        Fault::Differs(difference) => picture::draw(difference) + "\n",
    }
}
