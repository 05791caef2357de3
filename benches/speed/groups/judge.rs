//! The judge's own overhead in time and memory, against the simplest way to do the same work.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::*;

const MIB: usize = 1 << 20;

/// A C body that reads a number, writes to that many MiB of memory, and prints 1.
const USE_MEMORY: &str = r#"
    long mib;
    scanf("%ld", &mib);
    char *volatile bytes = malloc((mib << 20) + 1);
    memset(bytes, 1, (mib << 20) + 1);
    printf("%d\n", bytes[0]);"#;

pub fn run() {
    for (cases, rounds) in [(200, 31), (2000, 7)] {
        tiny_cases(cases, rounds);
    }
    large_output();
    reported_memory();
}

fn tiny_cases(count: usize, rounds: usize) {
    let folder = empty_folder("tiny");
    let program = build_c(&folder, "double", DOUBLER);
    write_tiny_cases(&folder, count);

    let judge = || succeed(&mut dojang(&folder, "test --command ./double --data cases"));
    let only_spawn = || {
        for number in 0..count {
            succeed_on(&mut Command::new(&program), &folder.join(format!("cases/{number}.in")));
        }
    };
    let times = in_turns(rounds, [&|| wall_time(judge), &|| wall_time(only_spawn)]);
    let title = format!("{count} tiny cases, against only spawning them");
    show_times(&title, times, "target: 1.25× slower");
}

fn large_output() {
    const ROUNDS: usize = 21;
    let folder = empty_folder("large");
    let input = write(folder.join("cases/large.in"), "");
    let answer = write(folder.join("cases/large.out"), many_numbers("\n"));
    let same_output = write(folder.join("same.txt"), many_numbers("\n"));
    write(folder.join("spaced.txt"), many_numbers(" \n"));

    // The solution is `cat`, which prints a file.
    let judge = |file: &str| {
        let mut command = dojang(&folder, "test --data cases --command");
        command.arg(format!("cat {file}"));
        command
    };
    let time_judge = |file| wall_time(|| succeed(&mut judge(file)));
    let time_cmp = || wall_time(|| pipe_to_cmp(&same_output, &answer));
    let [same, spaced, cmp] =
        in_turns(ROUNDS, [&|| time_judge("same.txt"), &|| time_judge("spaced.txt"), &time_cmp]);
    show_times("a 64 MiB output, against piping it to cmp", [same, cmp], "target: no slower");
    show_times("the same with a space after every line", [spaced, cmp], "target: 3× slower");

    let idle = peak_memory(&dojang(&folder, "--version"), &input);
    let comparing = peak_memory(&judge("spaced.txt"), &input);
    let title = "the judge on that output, against --version";
    show_memory(title, [comparing, idle], "target: under 8 MiB");
}

/// Lines with a number of seven digits on each. With `\n` as the line end, they take 64 MiB.
fn many_numbers(line_end: &str) -> String {
    const LINES: u64 = 8 << 20;
    let mut text = String::new();
    for line in 0..LINES {
        // Multiplying by a prime makes neighbouring lines differ in most digits.
        let number = 1_000_000 + line * 7919 % 9_000_000;
        text += &number.to_string();
        text += line_end;
    }
    text
}

/// Runs `cat output | cmp - answer`.
fn pipe_to_cmp(output: &Path, answer: &Path) {
    let mut cat = Command::new("cat").arg(output).stdout(Stdio::piped()).spawn().unwrap();
    succeed(Command::new("cmp").arg("-").arg(answer).stdin(cat.stdout.take().unwrap()));
    cat.wait().unwrap();
}

/// Checks that a huge case does not raise the memory that is reported for the next case.
fn reported_memory() {
    const ROUNDS: usize = 5;
    let folder = empty_folder("memory");
    let program = build_c(&folder, "touch", USE_MEMORY);
    // The CRLF makes the judge convert the input before the run.
    write(folder.join("cases/1_huge.in"), format!("200{}\r\n", " ".repeat(64 * MIB)));
    write(folder.join("cases/1_huge.out"), "1\n");
    let small_input = write(folder.join("cases/2_small.in"), "0\r\n");
    write(folder.join("cases/2_small.out"), "1\n");

    let by_judge = || {
        let mut judge = dojang(&folder, "test --command ./touch --data cases --json");
        reported_number(&mut judge, "memory_kib") / KIB_PER_MIB
    };
    let by_gnu_time = || peak_memory(&Command::new(&program), &small_input);
    let sizes = in_turns(ROUNDS, [&by_judge, &by_gnu_time]);
    let title = "a small program after a huge case, against GNU time";
    show_memory(title, sizes, "target: within 1 MiB");
}
