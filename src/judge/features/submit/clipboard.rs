//! Puts text on the clipboard, through whichever of the usual programs works.

use std::env;
use std::io::{self, Write};
use std::process::{Command, Stdio};

/// The commands in the order in which they are tried. Each reads the text from stdin.
const COMMANDS: [&[&str]; 5] = [
    &["pbcopy"],
    &["wl-copy", "--type", "text/plain"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    // This one serves Windows and WSL. Their `clip.exe` is not used: it guesses the encoding, and
    // a byte order mark that would settle the guess ends up on the clipboard.
    &["powershell.exe", "-NoProfile", "-NonInteractive", "-Command", SET_CLIPBOARD],
];
/// A `StreamReader` reads UTF-8, whatever the console's code page is.
const SET_CLIPBOARD: &str =
    "Set-Clipboard -Value ([IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd())";

const SSH_VARIABLES: [&str; 3] = ["SSH_CONNECTION", "SSH_TTY", "SSH_CLIENT"];

/// Why the text is not on the clipboard.
#[derive(Clone, Copy)]
pub enum NoClipboard {
    /// The user is logged in over ssh, so the clipboard is on another machine.
    OverSsh,
    /// No clipboard program is installed, or none of them worked.
    NoProgram,
}

pub fn copy(text: &str) -> Result<(), NoClipboard> {
    for command in COMMANDS {
        if let Ok(true) = run_with_input(command, text) {
            return Ok(());
        }
    }
    if SSH_VARIABLES.iter().any(|name| env::var_os(name).is_some()) {
        Err(NoClipboard::OverSsh)
    } else {
        Err(NoClipboard::NoProgram)
    }
}

/// Tells whether the command took all of the text and succeeded.
///
/// This uses no `Runner`, which would end the child that an X11 or Wayland program leaves behind
/// to hold the text.
fn run_with_input(command: &[&str], text: &str) -> io::Result<bool> {
    let mut child = Command::new(command[0])
        .args(&command[1..])
        // pbcopy takes its encoding from the locale.
        .env("LC_CTYPE", "UTF-8")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let mut stdin = child.stdin.take().expect("stdin is piped");
    let written = stdin.write_all(text.as_bytes());
    // The program waits for the end of its input.
    drop(stdin);
    Ok(child.wait()?.success() && written.is_ok())
}
