//! What the sandbox costs, and whether it changes the figures that are reported.

use crate::support::*;

/// A C body that works for a while in 64 MiB, and prints 1.
const WORK: &str = r#"
    enum { WORDS = 16 << 20 };
    unsigned *volatile words = calloc(WORDS, sizeof *words);
    for (unsigned step = 0; step < 20u * WORDS; step++) words[step % WORDS] += step;
    puts("1");"#;

pub fn run() {
    tiny_cases();
    reported_usage();
}

fn tiny_cases() {
    const ROUNDS: usize = 61;
    let folder = empty_folder("confined_tiny");
    build_c(&folder, "double", DOUBLER);
    write_tiny_cases(&folder, 200);
    let judge = |option: &str| dojang(&folder, &format!("test double.c --data cases {option}"));

    let time = |option| wall_time(|| succeed(&mut judge(option)));
    let times = in_turns(ROUNDS, [&|| time("--sandbox"), &|| time("--no-sandbox")]);
    show_times("200 tiny cases, confined against not", times, "target: 1.15× slower");

    let memory = |options| reported_number(&mut judge(options), "memory_kib") / KIB_PER_MIB;
    let sizes = in_turns(9, [&|| memory("--sandbox --json"), &|| memory("--json")]);
    show_memory("the memory reported for a tiny case", sizes, "target: the same");
}

fn reported_usage() {
    const ROUNDS: usize = 15;
    let folder = empty_folder("confined_work");
    build_c(&folder, "work", WORK);
    write(folder.join("cases/1.in"), "");
    write(folder.join("cases/1.out"), "1\n");
    let reported = |option: &str, field: &str| {
        let line = format!("test work.c --data cases --json {option}");
        reported_number(&mut dojang(&folder, &line), field)
    };

    let time = |option| reported(option, "cpu_ms") / MS_PER_SECOND;
    let times = in_turns(ROUNDS, [&|| time("--sandbox"), &|| time("--no-sandbox")]);
    show_times("the CPU time reported for a busy program", times, "target: the same");
    let memory = |option| reported(option, "memory_kib") / KIB_PER_MIB;
    let sizes = in_turns(3, [&|| memory("--sandbox"), &|| memory("--no-sandbox")]);
    show_memory("the memory reported for it", sizes, "target: the same");
}
