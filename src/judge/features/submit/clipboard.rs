//! Puts text on the clipboard, through whichever of the usual programs works.

use std::io::Write;
use std::process::{Command, Stdio};

const PROGRAMS: [(&str, &[&str]); 5] = [
    ("pbcopy", &[]),
    ("wl-copy", &["--type", "text/plain"]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
    // For Windows and WSL. `clip.exe` guesses the encoding, and pastes a mark that would tell it.
    ("powershell.exe", &["-NoProfile", "-NonInteractive", "-Command", SET_CLIPBOARD]),
];
/// A `StreamReader` takes UTF-8, whatever the console's code page.
const SET_CLIPBOARD: &str =
    "Set-Clipboard -Value ([IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd())";

/// Tells whether one did.
pub fn copy(text: &str) -> bool {
    PROGRAMS.iter().any(|(name, arguments)| {
        feed(Command::new(name).args(*arguments), text.as_bytes()).unwrap_or(false)
    })
}

/// What to do when none did.
pub fn remedy() -> &'static str {
    if ["SSH_CONNECTION", "SSH_TTY", "SSH_CLIENT"]
        .iter()
        .any(|name| std::env::var_os(name).is_some())
    {
        "over ssh, add --print and copy from the terminal"
    } else {
        "that takes wl-copy, xclip or xsel; --print needs none"
    }
}

/// Not through a runner: on X11 and Wayland the program leaves a child behind to hold the text.
fn feed(command: &mut Command, bytes: &[u8]) -> std::io::Result<bool> {
    // pbcopy takes its encoding from the locale.
    command
        .env("LC_CTYPE", "UTF-8")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let mut child = command.spawn()?;
    let written = child.stdin.take().is_some_and(|mut stdin| stdin.write_all(bytes).is_ok());
    Ok(child.wait()?.success() && written)
}
