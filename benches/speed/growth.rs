//! Four times the work should take four times as long.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use crate::measure::*;

const LINEAR: &str = "target: 4× slower";

pub fn run() {
    let [many, few] = [2000, 500].map(workspace);
    let list = |folder| wall_time(|| succeed(&mut dojang(folder, "list")));
    show_times(
        "list, 2,000 problems against 500",
        in_turns(9, [&|| list(&many), &|| list(&few)]),
        LINEAR,
    );
    let times = in_turns(9, [&|| import(&many, 1), &|| import(&few, 1)]);
    show_times("an import into 2,000 problems, against 500", times, LINEAR);
    let [a, b] = [1, 2].map(workspace);
    let times = in_turns(9, [&|| import(&a, 1000), &|| import(&b, 250)]);
    show_times("an import of 1,000 samples, against 250", times, LINEAR);
}

fn workspace(problems: usize) -> PathBuf {
    let folder = folder(&format!("growth_{problems}"));
    fs::create_dir_all(folder.join("src/bin")).unwrap();
    for number in 0..problems {
        let problem = folder.join(format!("testdata/p{number}"));
        fs::create_dir_all(&problem).unwrap();
        for name in ["1.in", "1.out", "problem.toml"] {
            write(problem.join(name), "\n");
        }
        write(folder.join(format!("src/bin/p{number}.rs")), "");
    }
    folder
}

/// The time from the request to its reply.
fn import(folder: &Path, samples: usize) -> f64 {
    let _ = fs::remove_dir_all(folder.join("testdata/boj1"));
    let mut judge =
        dojang(folder, "listen --once --port 0").stdout(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(judge.stdout.take().unwrap()).lines();
    let address = said.next().unwrap().unwrap().replace("Listening on ", "");
    let tests: Vec<_> =
        (0..samples).map(|n| format!(r#"{{"input": "{n}", "output": "{n}"}}"#)).collect();
    let body = format!(
        r#"{{"name": "A", "url": "https://www.acmicpc.net/problem/1", "tests": [{}]}}"#,
        tests.join(",")
    );
    let time = wall_time(|| {
        let mut stream = TcpStream::connect(address).unwrap();
        let request = format!("POST / HTTP/1.1\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_exact(&mut [0; 12]).unwrap();
    });
    assert!(judge.wait().unwrap().success());
    time
}
