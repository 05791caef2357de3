//! Input as people type it, bad input, and an output that cannot be written.

use std::io::{Read, Write};
use std::process::{Child, Command, Output, Stdio};

use predicates::prelude::*;

use crate::{binary, solution};

/// A solution, with one input and its answer.
struct Example {
    name: &'static str,
    input: &'static str,
    answer: &'static str,
    /// The smallest input that is past the solution's bound.
    too_large: &'static str,
}

const EXAMPLES: [Example; 6] = [
    Example {
        name: "hanoi_path",
        input: "2",
        answer: "[['A', 'B'], ['A', 'C'], ['B', 'C']]\n",
        too_large: "31",
    },
    Example { name: "boj11729", input: "2", answer: "3\n1 2\n1 3\n2 3\n", too_large: "31" },
    Example {
        name: "hanoi_count",
        input: "64",
        answer: "18446744073709551615\n",
        too_large: "100000001",
    },
    Example {
        name: "fake_coin",
        input: "100 29",
        answer: "29\none-by-one 29\nhalves 6\nthirds 5\n",
        too_large: "1000000001 0",
    },
    Example {
        name: "fake_coin_interactive",
        input: "1",
        answer: "! 0\n",
        too_large: "1000000000000000001",
    },
    Example { name: "boj9663", input: "8", answer: "92\n", too_large: "21" },
];

#[test]
fn a_bom_line_ends_and_spaces_change_nothing() {
    for Example { name, input, answer, .. } in EXAMPLES {
        let spread = input.replace(' ', "\r\n\r\n");
        for typed in [
            input.to_string(),
            format!("\u{feff}{input}\r\n"),
            format!("\u{feff}\n\n \t{input}  \n\n"),
            format!("{spread}\nthis line is never read"),
        ] {
            solution(name, typed).assert().success().stdout(answer).stderr("");
        }
    }
}

#[test]
fn bad_input_gets_one_line_that_says_what_was_expected() {
    for Example { name, input, too_large, .. } in EXAMPLES {
        let texts = ["", " \n\n", "0", "-1", "2.5", "ten", "\x1b[2J", &"9".repeat(50), too_large];
        let mut inputs: Vec<Vec<u8>> = texts.map(Vec::from).into();
        inputs.push(format!("{input} 1\n").into());
        inputs.push(format!("{}{input}\n", "\n".repeat(70_000)).into());
        inputs.push(format!("{}{input}0\n", " ".repeat(65_536 - input.len())).into());
        inputs.push(b"\xff\xfe8\x00".into());
        for bad in inputs {
            assert_refused(name, bad);
        }
    }
    for bad in ["5", "5 5", "5 -1", "5\nx\n"] {
        assert_refused("fake_coin", bad.into());
    }
}

fn assert_refused(name: &str, input: Vec<u8>) {
    let one_line = predicate::function(|text: &str| {
        let Some(line) = text.strip_suffix('\n') else { return false };
        text.len() < 250 && !line.contains(char::is_control)
    });
    let message = predicate::str::starts_with("expected ").and(one_line);
    solution(name, input).assert().code(1).stdout("").stderr(message);
}

#[test]
fn enter_gives_the_answer_while_the_input_is_still_open() {
    for Example { name, input, answer, .. } in EXAMPLES {
        let mut child = start(name, Stdio::piped());
        writeln!(child.stdin.as_ref().unwrap(), "{input}").unwrap();
        let mut output = String::new();
        child.stdout.take().unwrap().read_to_string(&mut output).unwrap();
        assert_eq!(output, answer);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_stdout_ends_the_run_quietly() {
    for Example { name, input, .. } in EXAMPLES {
        let mut child = start(name, Stdio::piped());
        drop(child.stdout.take());
        let run = finish(child, input);
        assert!(run.status.success(), "{name}");
        assert_eq!(String::from_utf8_lossy(&run.stderr), "", "{name}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    for Example { name, input, .. } in EXAMPLES {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let run = finish(start(name, full.into()), input);
        let stderr = String::from_utf8_lossy(&run.stderr);
        assert_eq!(run.status.code(), Some(1));
        assert!(stderr.starts_with("cannot write"), "{name}: {stderr}");
    }
}

fn start(name: &str, stdout: Stdio) -> Child {
    let mut command = Command::new(binary(name));
    command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(child: Child, input: &str) -> Output {
    writeln!(child.stdin.as_ref().unwrap(), "{input}").unwrap();
    child.wait_with_output().unwrap()
}
