//! A legal input is one line that holds a board size from 1 to 14, and nothing else.

use std::process::ExitCode;

fn main() -> ExitCode {
    let found = match std::io::read_to_string(std::io::stdin()) {
        Ok(input) if (1..=14).any(|size| input.lines().eq([size.to_string()])) => {
            return ExitCode::SUCCESS;
        }
        Ok(input) => format!("{:?}", input.chars().take(40).collect::<String>()),
        Err(error) => format!("unreadable input: {error}"),
    };
    eprintln!("expected one line with a board size from 1 to 14, but found {found}");
    ExitCode::FAILURE
}
