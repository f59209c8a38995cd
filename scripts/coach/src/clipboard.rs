//! Puts text on the clipboard through whichever program the platform has.

use judge_tests::base::show::shown;
use judge_tests::base::{Error, Result};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

/// The clipboard programs of macOS, WSL, Wayland and X11. The first that works is used.
const PROGRAMS: [(&str, &[&str]); 5] = [
    ("pbcopy", &[]),
    ("clip.exe", &[]),
    ("wl-copy", &[]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
];

/// Copies `text`, and returns the program that took it.
/// An error offers `file`, which holds the text.
pub fn copy(text: &str, file: &Path) -> Result<&'static str> {
    #[cfg(windows)]
    let direct =
        Some(judge_tests::program::os::set_clipboard(&Vec::from_iter(text.encode_utf16())));
    #[cfg(not(windows))]
    let direct = None;
    copy_unless_done(direct, &PROGRAMS, text, file)
}

/// Tries the clipboard programs, unless `direct`, our own call to Windows, has succeeded.
fn copy_unless_done(
    direct: Option<io::Result<()>>,
    programs: &[(&'static str, &[&str])],
    text: &str,
    file: &Path,
) -> Result<&'static str> {
    let by_hand = format!("open {} and copy it yourself", shown(file));
    let mut failures = Vec::new();
    match direct {
        Some(Ok(())) => return Ok("Windows"),
        Some(Err(error)) => failures.push(error.to_string()),
        None => {}
    }
    for &(name, args) in programs {
        let bytes = match name {
            // clip.exe garbles Korean in UTF-8, and pastes a byte-order mark, so it
            // gets bare UTF-16.
            "clip.exe" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.into(),
        };
        match feed(Command::new(name).args(args), bytes) {
            Ok(()) => return Ok(name),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => failures.push(format!("{name}: {error}")),
        }
    }
    Err(if failures.is_empty() {
        let help = format!("install xclip (X11) or wl-clipboard (Wayland), or {by_hand}");
        Error::new("cannot copy: there is no clipboard program", help)
    } else {
        let help = format!("check that a desktop is running, or {by_hand}");
        Error::new(format!("cannot copy: {}", failures.join("; ")), help)
    })
}

fn feed(command: &mut Command, bytes: Vec<u8>) -> io::Result<()> {
    // pbcopy takes its encoding from the locale.
    // xclip stays running, so it must not hold our pipes.
    command.env("LC_ALL", "en_US.UTF-8").stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.stdin(Stdio::piped()).spawn()?;
    let mut stdin = child.stdin.take().ok_or(ErrorKind::BrokenPipe)?;
    thread::spawn(move || stdin.write_all(&bytes));
    for _ in 0..500 {
        match child.try_wait()? {
            Some(status) if status.success() => return Ok(()),
            Some(status) => return Err(io::Error::other(status.to_string())),
            None => thread::sleep(Duration::from_millis(10)),
        }
    }
    child.kill()?;
    Err(ErrorKind::TimedOut.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_tried_only_when_the_direct_call_fails() {
        // Any program that ends well can stand in for clip.exe.
        let copy = |direct| copy_unless_done(Some(direct), &[("rustc", &["-V"])], "", "x".as_ref());
        assert_eq!(copy(Ok(())).unwrap(), "Windows");
        assert_eq!(copy(Err(io::Error::other("no owner"))).unwrap(), "rustc");
    }
}
