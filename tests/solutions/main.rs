//! Runs the shipped solutions as programs. Each expected value comes from an independent source: a
//! published table, a naive method or a simulation.

mod coins;
mod counts;
mod input;
mod moves;
mod queens;

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;

fn binary(name: &str) -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_hanoi_path")).with_file_name(format!("{name}{EXE_SUFFIX}"))
}

fn solution(name: &str, input: impl Into<Vec<u8>>) -> Command {
    let mut command = Command::new(binary(name));
    command.write_stdin(input).timeout(Duration::from_secs(120));
    command
}

fn output_of(name: &str, input: impl std::fmt::Display) -> String {
    let run = solution(name, format!("{input}\n")).assert().success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}
