//! Checks that the judge's time grows linearly: four times the work should take four times as long.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use crate::support::*;

const ROUNDS: usize = 9;
const LINEAR: &str = "target: 4× slower";

pub fn run() {
    many_problems();
    many_samples();
}

fn many_problems() {
    let many = workspace_with(2000);
    let few = workspace_with(500);

    let time_list = |folder| wall_time(|| succeed(&mut dojang(folder, "list")));
    let times = in_turns(ROUNDS, [&|| time_list(&many), &|| time_list(&few)]);
    show_times("list, 2,000 problems against 500", times, LINEAR);

    let times = in_turns(ROUNDS, [&|| time_import(&many, 1), &|| time_import(&few, 1)]);
    show_times("an import into 2,000 problems, against 500", times, LINEAR);
}

fn many_samples() {
    // A workspace is named for its size, so the two sizes must differ.
    let first = workspace_with(1);
    let second = workspace_with(2);
    let times = in_turns(ROUNDS, [&|| time_import(&first, 1000), &|| time_import(&second, 250)]);
    show_times("an import of 1,000 samples, against 250", times, LINEAR);
}

fn workspace_with(problems: usize) -> PathBuf {
    let folder = empty_folder(&format!("growth_{problems}"));
    for number in 0..problems {
        let problem = folder.join(format!("testdata/p{number}"));
        for name in ["1.in", "1.out", "problem.toml"] {
            write(problem.join(name), "\n");
        }
        write(folder.join(format!("src/bin/p{number}.rs")), "");
    }
    folder
}

/// Sends the problem `boj1` to `dojang listen`, and returns the time until the reply starts.
fn time_import(folder: &Path, samples: usize) -> f64 {
    let _ = fs::remove_dir_all(folder.join("testdata/boj1"));
    let mut listen = dojang(folder, "listen --once --port 0");
    let mut judge = listen.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines();
    let address = lines.next().unwrap().unwrap().replace("Listening on ", "");

    let request = import_request(samples);
    let time = wall_time(|| {
        let mut stream = TcpStream::connect(address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut start_of_reply = [0; "HTTP/1.1 200".len()];
        stream.read_exact(&mut start_of_reply).unwrap();
    });
    assert!(judge.wait().unwrap().success());
    time
}

/// The HTTP request that Competitive Companion sends for a problem with that many samples.
fn import_request(samples: usize) -> String {
    let mut tests = Vec::new();
    for number in 0..samples {
        tests.push(format!(r#"{{"input": "{number}", "output": "{number}"}}"#));
    }
    let tests = tests.join(",");
    let url = "https://www.acmicpc.net/problem/1";
    let body = format!(r#"{{"name": "A", "url": "{url}", "tests": [{tests}]}}"#);
    format!("POST / HTTP/1.1\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}
