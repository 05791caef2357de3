//! Called as `interactor INPUT OUTPUT ANSWER`, with the solution on stdin and stdout. Exit with 0
//! to accept, or say why on stderr and exit with 1. As it stands, the input is a secret number,
//! and each guess gets `<`, `>` or `=`.

use std::cmp::Ordering;
use std::process::ExitCode;

fn main() -> ExitCode {
    let input = std::fs::read_to_string(std::env::args_os().nth(1).unwrap()).unwrap();
    let secret: i64 = input.trim().parse().unwrap();
    let lines = std::io::stdin().lines().take(64);
    for guess in lines.map_while(|line| line.ok()?.trim().parse().ok()) {
        match secret.cmp(&guess) {
            Ordering::Less => println!("<"),
            Ordering::Greater => println!(">"),
            Ordering::Equal => {
                println!("=");
                return ExitCode::SUCCESS;
            }
        }
    }
    eprintln!("the number was not found");
    ExitCode::FAILURE
}
