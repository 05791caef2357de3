//! Opens an address in the user's browser.

use std::env;
use std::ffi::OsString;
use std::io;
use std::process::{Command, Stdio};

use crate::support::process;

/// The command that hands an address to the system's default browser.
const OPENER: &[&str] = if cfg!(windows) {
    &["rundll32", "url.dll,FileProtocolHandler"]
} else if cfg!(target_os = "macos") {
    &["open"]
} else {
    &["xdg-open"]
};

/// Uses the program that `BROWSER` names, or else the system's opener. It does not wait for that.
pub fn open(address: &str) -> io::Result<()> {
    let words: Vec<OsString> = match env::var_os("BROWSER") {
        Some(program) if !program.is_empty() => vec![program],
        _ => OPENER.iter().map(OsString::from).collect(),
    };
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).arg(address);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // The opener may become the browser, which must outlive the Ctrl-C that ends the judge.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = command.spawn()?;
    process::thread().spawn(move || child.wait())?;
    Ok(())
}
