//! What the judge costs, against doing the least that could be done.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::measure::*;

pub const DOUBLER: &str = r#"long n; scanf("%ld", &n); printf("%ld\n", 2 * n);"#;

pub fn run() {
    tiny_cases(200, 31);
    tiny_cases(2000, 7);
    large_output();
    reported_memory();
}

/// Writes that many cases for [`DOUBLER`] into `cases`.
pub fn write_tiny_cases(folder: &Path, count: usize) {
    fs::create_dir(folder.join("cases")).unwrap();
    for number in 0..count {
        write(folder.join(format!("cases/{number}.in")), format!("{number}\n"));
        write(folder.join(format!("cases/{number}.out")), format!("{}\n", 2 * number));
    }
}

fn tiny_cases(count: usize, rounds: usize) {
    let folder = folder("tiny");
    let program = build_c(&folder, "double", DOUBLER);
    write_tiny_cases(&folder, count);
    let judged =
        || wall_time(|| succeed(&mut dojang(&folder, "test --command ./double --data cases")));
    let spawn = |number| {
        let input = File::open(folder.join(format!("cases/{number}.in"))).unwrap();
        succeed(Command::new(&program).stdin(input).stdout(Stdio::null()));
    };
    let times = in_turns(rounds, [&judged, &|| wall_time(|| (0..count).for_each(spawn))]);
    show_times(
        &format!("{count} tiny cases, against only spawning them"),
        times,
        "target: 1.25× slower",
    );
}

fn large_output() {
    let folder = folder("large");
    // Lines of eight bytes, and 64 MiB of them.
    let lines = |end: &str| {
        (0..8u64 << 20)
            .map(|line| (1_000_000 + line * 7919 % 9_000_000).to_string() + end)
            .collect::<String>()
    };
    fs::create_dir(folder.join("cases")).unwrap();
    let input = write(folder.join("cases/large.in"), "");
    let answer = write(folder.join("cases/large.out"), lines("\n"));
    write(folder.join("same.txt"), lines("\n"));
    write(folder.join("spaced.txt"), lines(" \n"));

    let judge = |output: &str| {
        let mut judge = dojang(&folder, "test --data cases --command");
        judge.arg(format!("cat {output}"));
        judge
    };
    let piped = || {
        wall_time(|| {
            let mut cat = Command::new("cat")
                .arg(folder.join("same.txt"))
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            succeed(Command::new("cmp").arg("-").arg(&answer).stdin(cat.stdout.take().unwrap()));
            cat.wait().unwrap();
        })
    };
    let judged = |output| wall_time(|| succeed(&mut judge(output)));
    let [same, spaced, cmp] =
        in_turns(21, [&|| judged("same.txt"), &|| judged("spaced.txt"), &piped]);
    show_times("a 64 MiB output, against piping it to cmp", [same, cmp], "target: no slower");
    show_times("the same with a space after every line", [spaced, cmp], "target: 3× slower");
    let at_rest = peak_memory(&dojang(&folder, "--version"), &input);
    show_memory(
        "the judge on that output, against --version",
        [peak_memory(&judge("spaced.txt"), &input), at_rest],
        "target: under 8 MiB",
    );
}

fn reported_memory() {
    let folder = folder("memory");
    let touch = r#"long mib; scanf("%ld", &mib); char *volatile p = malloc((mib << 20) + 1); memset(p, 1, (mib << 20) + 1); printf("%d\n", p[0]);"#;
    let program = build_c(&folder, "touch", touch);
    fs::create_dir(folder.join("cases")).unwrap();
    for (name, input) in
        [("1_huge", format!("200{}", " ".repeat(64 << 20))), ("2_small", "0".to_string())]
    {
        write(folder.join(format!("cases/{name}.in")), input + "\r\n");
        write(folder.join(format!("cases/{name}.out")), "1\n");
    }
    let reported = || {
        figure(&mut dojang(&folder, "test --command ./touch --data cases --json"), "memory_kib")
            / 1024.0
    };
    let figures = in_turns(
        5,
        [&reported, &|| peak_memory(&Command::new(&program), &folder.join("cases/2_small.in"))],
    );
    show_memory(
        "a small program after a huge case, against GNU time",
        figures,
        "target: within 1 MiB",
    );
}
