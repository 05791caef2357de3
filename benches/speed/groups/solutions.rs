//! Compares each shipped solution with a textbook solution to the same problem. Both are built as
//! an online judge builds them.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::support::*;

const NO_SLOWER: &str = "target: no slower";

/// A problem, and the textbook solution in its `submissions/accepted/`.
struct Comparison {
    problem: &'static str,
    textbook: &'static str,
    /// The smallest and the largest input that the statement allows.
    inputs: [&'static str; 2],
}

const COMPARISONS: [Comparison; 5] = [
    Comparison { problem: "boj9663", textbook: "bitmask", inputs: ["1", "14"] },
    Comparison { problem: "boj11729", textbook: "recursion", inputs: ["1", "20"] },
    Comparison { problem: "hanoi_path", textbook: "recursion", inputs: ["1", "20"] },
    Comparison { problem: "hanoi_count", textbook: "doubling", inputs: ["1", "10000"] },
    Comparison {
        problem: "fake_coin",
        textbook: "three_searches",
        inputs: ["1 0", "1000000 999999"],
    },
];

pub fn run() {
    let folder = empty_folder("solutions");
    for comparison in &COMPARISONS {
        against_textbook(&folder, comparison);
    }
    // The first comparison has built this program.
    let queens = folder.join("boj9663");
    queens_against_empty_process(&folder, &queens);
    queens_on_two_cores(&folder, &queens);
}

fn against_textbook(folder: &Path, comparison: &Comparison) {
    let Comparison { problem, textbook, inputs: [smallest, largest] } = *comparison;
    let ours = build_rust(folder, problem, format!("src/bin/{problem}.rs"));
    let textbook_source = format!("testdata/{problem}/submissions/accepted/{textbook}.rs");
    let theirs = build_rust(folder, "textbook", textbook_source);

    let compare = |rounds, input, target| {
        let times = cpu_times(rounds, [&ours, &theirs], &input_file(folder, input));
        show_times(&format!("{problem} {input}, against {textbook}.rs"), times, target);
    };
    // The shorter a run is, the more rounds its median needs.
    compare(501, smallest, NO_SLOWER);
    let target = if problem == "boj9663" { "target: 25× faster" } else { NO_SLOWER };
    compare(61, largest, target);

    let prints_hanoi_moves = textbook == "recursion";
    if prints_hanoi_moves {
        compare(9, "25", "target: 5× faster");
        let memory = |disks| peak_memory(&Command::new(&ours), &input_file(folder, disks));
        let title = format!("{problem} 28, against 18");
        show_memory(&title, [memory("28"), memory("18")], "target: flat");
    }
}

fn queens_against_empty_process(folder: &Path, queens: &Path) {
    const ROUNDS: usize = 201;
    let empty = build_rust(folder, "empty", write(folder.join("empty.rs"), "fn main() {}"));
    let times = cpu_times(ROUNDS, [queens, &empty], &input_file(folder, "14"));
    show_times("boj9663 14, against an empty process", times, "goal: 2× slower");
}

fn queens_on_two_cores(folder: &Path, queens: &Path) {
    for (size, rounds) in [("15", 41), ("16", 41), ("17", 9), ("18", 5)] {
        let input = input_file(folder, size);
        let time_on_cores = |cores: &str| {
            let mut pinned = Command::new("taskset");
            pinned.args(["-c", cores]).arg(queens);
            pinned.stdin(File::open(&input).unwrap()).stdout(Stdio::null());
            wall_time(|| succeed(&mut pinned))
        };
        let times = in_turns(rounds, [&|| time_on_cores("0,1"), &|| time_on_cores("0")]);
        let title = format!("boj9663 {size}, wall time on two cores against one");
        show_times(&title, times, "target: near 2× faster");
    }
}

fn cpu_times(rounds: usize, [ours, baseline]: [&Path; 2], input: &Path) -> [f64; 2] {
    in_turns(rounds, [&|| cpu_time(ours, input), &|| cpu_time(baseline, input)])
}

fn input_file(folder: &Path, line: &str) -> PathBuf {
    write(folder.join(format!("{line}.in")), format!("{line}\n"))
}

fn build_rust(folder: &Path, name: &str, source: impl AsRef<Path>) -> PathBuf {
    let binary = folder.join(name);
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "-O", "-o"]).arg(&binary).arg(source.as_ref());
    succeed(&mut rustc);
    binary
}
