//! The shipped solutions against their textbook twins, all built as a judge builds them.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::measure::*;

/// Each problem's twin, and the statement's smallest and largest inputs.
const TWINS: [(&str, &str, [&str; 2]); 5] = [
    ("boj9663", "bitmask", ["1", "14"]),
    ("boj11729", "recursion", ["1", "20"]),
    ("hanoi_path", "recursion", ["1", "20"]),
    ("hanoi_count", "doubling", ["1", "10000"]),
    ("fake_coin", "three_searches", ["1 0", "1000000 999999"]),
];

pub fn run() {
    let folder = folder("solutions");
    let input = |text: &str| write(folder.join(format!("{text}.in")), format!("{text}\n"));
    let race = |rounds, programs: [&Path; 2], text: &str| {
        let input = input(text);
        in_turns(rounds, [&|| cpu_time(programs[0], &input), &|| cpu_time(programs[1], &input)])
    };
    let memory = |program: &Path, text: &str| peak_memory(&Command::new(program), &input(text));

    for (name, twin, [smallest, largest]) in TWINS {
        let ours = build(&folder, name, format!("src/bin/{name}.rs"));
        let theirs =
            build(&folder, "twin", format!("testdata/{name}/submissions/accepted/{twin}.rs"));
        let compare = |rounds, text, target| {
            show_times(
                &format!("{name} {text}, against {twin}.rs"),
                race(rounds, [&ours, &theirs], text),
                target,
            )
        };
        compare(501, smallest, "target: no slower");
        compare(
            61,
            largest,
            if name == "boj9663" { "target: 25× faster" } else { "target: no slower" },
        );
        if twin == "recursion" {
            compare(9, "25", "target: 5× faster");
            show_memory(
                &format!("{name} 28, against 18"),
                [memory(&ours, "28"), memory(&ours, "18")],
                "target: flat",
            );
        }
    }

    let queens = folder.join("boj9663");
    let empty = build(&folder, "empty", write(folder.join("empty.rs"), "fn main() {}"));
    show_times(
        "boj9663 14, against an empty process",
        race(201, [&queens, &empty], "14"),
        "goal: 2× slower",
    );
    for (size, rounds) in [("15", 41), ("16", 41), ("17", 9), ("18", 5)] {
        let on = |cores: &str| {
            let mut pinned = Command::new("taskset");
            pinned
                .args(["-c", cores])
                .arg(&queens)
                .stdin(File::open(input(size)).unwrap())
                .stdout(Stdio::null());
            wall_time(|| succeed(&mut pinned))
        };
        show_times(
            &format!("boj9663 {size}, wall time on two cores against one"),
            in_turns(rounds, [&|| on("0,1"), &|| on("0")]),
            "target: near 2× faster",
        );
    }
}

fn build(folder: &Path, name: &str, source: impl AsRef<Path>) -> PathBuf {
    let mut rustc = Command::new("rustc");
    succeed(
        rustc.args(["--edition", "2021", "-O", "-o"]).arg(folder.join(name)).arg(source.as_ref()),
    );
    folder.join(name)
}
