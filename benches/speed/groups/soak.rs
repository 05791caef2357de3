//! Long runs. The judge's memory and scratch space must stay flat, its verdicts must stay right
//! under load, and it must leave no process and no file behind.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use std::{fs, hint, thread};

use super::stress::{build_programs, stress_command};
use crate::support::*;

const SCRATCH_POLL_PERIOD: Duration = Duration::from_millis(50);
const RUNS_UNDER_LOAD: usize = 1000;
const SPINNING_THREADS: usize = 4;

/// A C body that earns one of [`EXPECTED_VERDICTS`] for each input from 0 to 7.
const MISBEHAVE: &str = r#"
    long n;
    scanf("%ld", &n);
    if (n == 1) abort();
    while (n == 2) rand();
    while (n == 3) puts("x");
    if (n == 4) {
        volatile char *bytes = malloc(40 << 20);
        for (int i = 0; i < 40 << 20; i += 4096) bytes[i] = 1;
    }
    if (n == 5 && !fork()) sleep(60);
    if (n == 6) printf(" ");
    printf("%ld", n == 7 ? 2 * n + 1 : 2 * n);"#;
const EXPECTED_VERDICTS: [&str; 8] = ["AC", "RE", "TLE", "OLE", "MLE", "AC", "PE", "WA"];

/// The most that one run of `stress` used.
struct PeakUse {
    memory_mib: f64,
    scratch_bytes: u64,
}

pub fn run() {
    let folder = empty_folder("soak");
    let scratch = folder.join("temporary");
    fs::create_dir(&scratch).unwrap();
    long_stress_run(&folder, &scratch);
    verdicts_under_load(&folder, &scratch);
}

fn long_stress_run(folder: &Path, scratch: &Path) {
    build_programs(folder);
    // This fills the build cache, so that no compiler runs while memory is measured.
    succeed(&mut stress_command(folder, 1, 1));

    let long = measure_stress(folder, scratch, 100_000);
    let short = measure_stress(folder, scratch, 1_000);
    let memory = [long.memory_mib, short.memory_mib];
    show_memory("100,000 tries, against 1,000", memory, "target: flat");
    println!("  most scratch space: {} bytes, against {}", long.scratch_bytes, short.scratch_bytes);
}

fn measure_stress(folder: &Path, scratch: &Path, tries: usize) -> PeakUse {
    let most_bytes = AtomicU64::new(0);
    let poll_scratch = || {
        most_bytes.fetch_max(bytes_under(scratch), Relaxed);
        thread::sleep(SCRATCH_POLL_PERIOD);
    };
    let mut stress = stress_command(folder, tries, 2);
    stress.env("TMPDIR", scratch);
    let measure_memory = || peak_memory(&stress, Path::new("/dev/null"));
    let memory_mib = with_background_threads(1, poll_scratch, measure_memory);
    PeakUse { memory_mib, scratch_bytes: most_bytes.into_inner() }
}

fn verdicts_under_load(folder: &Path, scratch: &Path) {
    build_c(folder, "misbehave", MISBEHAVE);
    write_tiny_cases(folder, EXPECTED_VERDICTS.len());

    let mut right_runs = 0;
    with_background_threads(SPINNING_THREADS, hint::spin_loop, || {
        for _ in 0..RUNS_UNDER_LOAD {
            if verdicts_of_cases(folder, scratch) == EXPECTED_VERDICTS {
                right_runs += 1;
            }
        }
    });
    let processes = count_leftover_processes();
    let files = fs::read_dir(scratch).unwrap().count();
    println!(
        "  under load at -j 2, {right_runs} of {RUNS_UNDER_LOAD} runs gave every verdict right; \
         left: {processes} processes, {files} files"
    );
}

fn verdicts_of_cases(folder: &Path, scratch: &Path) -> Vec<String> {
    let limits = "--time-limit 0.1 --memory-limit 16 --output-limit 0.1";
    let line = format!("test --command ./misbehave --data cases -j 2 --json {limits}");
    let run = dojang(folder, &line).env("TMPDIR", scratch).stdout(Stdio::piped()).output().unwrap();
    let report = String::from_utf8(run.stdout).unwrap();

    // The first piece comes before any verdict, and the second has the whole problem's verdict.
    let mut verdicts = Vec::new();
    for piece in report.split("\"verdict\": \"").skip(2) {
        let (verdict, _) = piece.split_once('"').unwrap();
        verdicts.push(verdict.to_string());
    }
    verdicts
}

/// Counts the judges and the solutions that are still running.
fn count_leftover_processes() -> usize {
    let judge = Path::new(env!("CARGO_BIN_EXE_dojang"));
    let mut count = 0;
    for process in fs::read_dir("/proc").unwrap().flatten() {
        let Ok(program) = fs::read_link(process.path().join("exe")) else { continue };
        if program.ends_with("misbehave") || program == judge {
            count += 1;
        }
    }
    count
}

/// Calls `work` while that many threads call `repeated` in a loop.
fn with_background_threads<T>(
    threads: usize,
    repeated: impl Fn() + Sync,
    work: impl FnOnce() -> T,
) -> T {
    let is_done = AtomicBool::new(false);
    let repeat_until_done = || {
        while !is_done.load(Relaxed) {
            repeated();
        }
    };
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(repeat_until_done);
        }
        // The threads must stop even if `work` panics, or the scope would wait for ever.
        let result = panic::catch_unwind(AssertUnwindSafe(work));
        is_done.store(true, Relaxed);
        result.unwrap()
    })
}

/// The size of a file, or of a folder with all that it holds. Files may vanish during the walk.
fn bytes_under(path: &Path) -> u64 {
    let Ok(metadata) = path.metadata() else { return 0 };
    let mut bytes = metadata.len();
    if let Ok(entries) = fs::read_dir(path) {
        for entry in entries.flatten() {
            bytes += bytes_under(&entry.path());
        }
    }
    bytes
}
