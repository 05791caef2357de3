//! Called as `checker INPUT OUTPUT ANSWER`. Exit with 0 to accept, or say why on stderr and exit
//! with 1. As it stands, it accepts the answer's tokens in any layout.

use std::process::ExitCode;

fn main() -> ExitCode {
    let read = |index| std::fs::read(std::env::args_os().nth(index).unwrap()).unwrap();
    let [_input, output, answer] = [1, 2, 3].map(read);
    let [output, answer] = [&output, &answer].map(|bytes| String::from_utf8_lossy(bytes));
    if !output.split_whitespace().eq(answer.split_whitespace()) {
        eprintln!("the output differs from the answer");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
