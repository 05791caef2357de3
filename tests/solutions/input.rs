//! Input as people type it, bad input, and an output that cannot be written.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use predicates::prelude::*;

use crate::{binary, solution};

/// Each solution, with an input, its answer, and the first input past its bound.
const SOLUTIONS: [(&str, &str, &str, &str); 6] = [
    ("hanoi_path", "2", "[['A', 'B'], ['A', 'C'], ['B', 'C']]\n", "31"),
    ("boj11729", "2", "3\n1 2\n1 3\n2 3\n", "31"),
    ("hanoi_count", "64", "18446744073709551615\n", "100000001"),
    ("fake_coin", "100 29", "29\none-by-one 29\nhalves 6\nthirds 5\n", "1000000001 0"),
    ("fake_coin_interactive", "1", "! 0\n", "1000000000000000001"),
    ("boj9663", "8", "92\n", "21"),
];

#[test]
fn marks_line_ends_and_spaces_change_nothing() {
    for (name, input, answer, _) in SOLUTIONS {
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
    for (name, input, _, too_large) in SOLUTIONS {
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
        text.len() < 250 && text.strip_suffix('\n').is_some_and(|it| !it.contains(char::is_control))
    });
    let message = predicate::str::starts_with("expected ").and(one_line);
    solution(name, input).assert().code(1).stdout("").stderr(message);
}

#[test]
fn enter_gives_the_answer_while_the_input_is_still_open() {
    for (name, input, answer, _) in SOLUTIONS {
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
    for (name, input, ..) in SOLUTIONS {
        let mut child = start(name, Stdio::piped());
        drop(child.stdout.take());
        assert_eq!(finish(child, input), (Some(0), String::new()), "{name}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    for (name, input, ..) in SOLUTIONS {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let (status, stderr) = finish(start(name, full.into()), input);
        assert_eq!(status, Some(1));
        assert!(stderr.starts_with("cannot write"), "{name}: {stderr}");
    }
}

fn start(name: &str, stdout: Stdio) -> Child {
    let mut command = Command::new(binary(name));
    command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(child: Child, input: &str) -> (Option<i32>, String) {
    writeln!(child.stdin.as_ref().unwrap(), "{input}").unwrap();
    let run = child.wait_with_output().unwrap();
    (run.status.code(), String::from_utf8(run.stderr).unwrap())
}
