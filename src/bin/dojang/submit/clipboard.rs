//! Puts text on the clipboard, through whichever of the usual programs works.

use std::io::Write;
use std::process::{Command, Stdio};

const PROGRAMS: [(&str, &[&str]); 5] = [
    ("pbcopy", &[]),
    ("wl-copy", &[]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
    ("clip.exe", &[]),
];

/// Tells whether one did.
pub fn copy(text: &str) -> bool {
    PROGRAMS.iter().any(|(name, arguments)| {
        // Windows would read anything but UTF-16 in the console's code page.
        let bytes = if *name == "clip.exe" {
            "\u{feff}"
                .encode_utf16()
                .chain(text.encode_utf16())
                .flat_map(u16::to_le_bytes)
                .collect()
        } else {
            text.as_bytes().to_vec()
        };
        feed(Command::new(name).args(*arguments), &bytes).unwrap_or(false)
    })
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
