//! Measures time and memory. Times are in seconds, and memory is in MiB.

use std::ffi::{c_int, c_long};
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

pub const KIB_PER_MIB: f64 = 1024.0;
pub const MS_PER_SECOND: f64 = 1000.0;

/// The median of each measurement over several rounds.
///
/// In each round the measurements take turns, and another one goes first. So a change in the
/// machine's load affects them all equally. One extra round at the start warms up the caches.
pub fn in_turns<const N: usize>(rounds: usize, measurements: [&dyn Fn() -> f64; N]) -> [f64; N] {
    samples_in_turns(rounds, measurements).map(median)
}

/// Like [`in_turns`], but gives what each round has measured.
pub fn samples_in_turns<const N: usize>(
    rounds: usize,
    measurements: [&dyn Fn() -> f64; N],
) -> [Vec<f64>; N] {
    for measure in measurements {
        measure();
    }
    let mut samples: [Vec<f64>; N] = std::array::from_fn(|_| Vec::new());
    for round in 1..=rounds {
        for turn in 0..N {
            let index = (round + turn) % N;
            samples[index].push(measurements[index]());
        }
    }
    samples
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

pub fn wall_time<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// The user plus system time of a program that writes into a pipe.
pub fn cpu_time(program: &Path, input: &Path) -> f64 {
    let before = cpu_time_of_children();
    let mut command = Command::new(program);
    command.stdin(File::open(input).unwrap()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();

    let mut output = child.stdout.take().unwrap();
    let mut buffer = [0; 128 << 10];
    while output.read(&mut buffer).unwrap() > 0 {}
    assert!(child.wait().unwrap().success());
    cpu_time_of_children() - before
}

/// The total user plus system time of all the child processes that have been waited for.
pub fn cpu_time_of_children() -> f64 {
    const RUSAGE_CHILDREN: c_int = -1;
    const LONGS_IN_RUSAGE: usize = 18;
    extern "C" {
        fn getrusage(who: c_int, usage: *mut [c_long; LONGS_IN_RUSAGE]) -> c_int;
    }
    let mut usage = [0; LONGS_IN_RUSAGE];
    // SAFETY: the array has the size and the alignment of `struct rusage`.
    unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) };
    let [user_seconds, user_micros, system_seconds, system_micros, ..] = usage;
    (user_seconds + system_seconds) as f64 + (user_micros + system_micros) as f64 / 1e6
}

/// The peak memory of a command, as GNU `time` reports it.
pub fn peak_memory(command: &Command, input: &Path) -> f64 {
    let mut timed = Command::new("/usr/bin/time");
    timed.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args());
    for (name, value) in command.get_envs() {
        if let Some(value) = value {
            timed.env(name, value);
        }
    }
    if let Some(folder) = command.get_current_dir() {
        timed.current_dir(folder);
    }
    timed.stdin(File::open(input).unwrap()).stdout(Stdio::null());

    let run = timed.output().expect("/usr/bin/time");
    assert!(run.status.success(), "{timed:?}");
    let stderr = String::from_utf8_lossy(&run.stderr);
    let kib: f64 = stderr.lines().last().unwrap().parse().unwrap();
    kib / KIB_PER_MIB
}

/// The last value of a numeric field in the JSON that the judge prints.
pub fn reported_number(judge: &mut Command, field: &str) -> f64 {
    let run = judge.stdout(Stdio::piped()).output().unwrap();
    assert!(run.status.success(), "{run:?}");
    let report = String::from_utf8(run.stdout).unwrap();
    let (_, after_name) = report.rsplit_once(&format!("\"{field}\": ")).unwrap();
    after_name.split(',').next().unwrap().parse().unwrap()
}
