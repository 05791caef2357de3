//! A legal input is one line that holds N, from 1 to 10,000, with no sign, padding or spaces.

use std::io;
use std::process::ExitCode;

const MAX_DISKS: u32 = 10_000;

fn main() -> ExitCode {
    let Err(reason) = validate() else { return ExitCode::SUCCESS };
    eprintln!("{reason}");
    ExitCode::FAILURE
}

fn validate() -> Result<(), String> {
    let input = io::read_to_string(io::stdin()).map_err(|error| format!("unreadable: {error}"))?;
    let line = input.strip_suffix('\n').ok_or("the input must end with a newline")?;
    match line.parse() {
        Ok(disks @ 1..=MAX_DISKS) if disks.to_string() == line => Ok(()),
        _ => {
            let found: String = line.chars().take(40).collect();
            Err(format!("expected only N, from 1 to {MAX_DISKS}, but found {found:?}"))
        }
    }
}
