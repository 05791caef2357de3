//! Building programs, timing them in turns, and printing a comparison.

use std::ffi::{c_int, c_long};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

/// An empty folder of that name.
pub fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn write(path: PathBuf, contents: impl AsRef<[u8]>) -> PathBuf {
    fs::write(&path, contents).unwrap();
    path
}

/// Builds a C program whose `main` has this body.
pub fn build_c(folder: &Path, name: &str, body: &str) -> PathBuf {
    let headers =
        "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>";
    let source = write(
        folder.join(format!("{name}.c")),
        format!("{headers}\nint main(int argc, char **argv) {{ {body} }}"),
    );
    succeed(Command::new("gcc").args(["-O2", "-w", "-o"]).arg(folder.join(name)).arg(source));
    folder.join(name)
}

/// The judge, with its report thrown away.
pub fn dojang(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dojang"));
    command
        .current_dir(folder)
        .env("DOJANG_CACHE", folder.join("cache"))
        .args(arguments.split(' '))
        .stdout(Stdio::null());
    command
}

pub fn succeed(command: &mut Command) {
    let status = command.status().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(status.success(), "{command:?}: {status}");
}

/// The last value of a field in the JSON that the judge prints.
pub fn figure(judge: &mut Command, field: &str) -> f64 {
    let run = judge.stdout(Stdio::piped()).output().unwrap();
    assert!(run.status.success(), "{run:?}");
    let report = String::from_utf8(run.stdout).unwrap();
    let (_, last) = report.rsplit_once(&format!("\"{field}\": ")).unwrap();
    last.split(',').next().unwrap().parse().unwrap()
}

/// In seconds.
pub fn wall_time(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// The user plus system seconds of a program that writes into a pipe.
pub fn cpu_time(program: &Path, input: &Path) -> f64 {
    let before = cpu_time_of_children();
    let mut child = Command::new(program)
        .stdin(File::open(input).unwrap())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut output, mut buffer) = (child.stdout.take().unwrap(), [0; 128 << 10]);
    while output.read(&mut buffer).unwrap() > 0 {}
    assert!(child.wait().unwrap().success());
    cpu_time_of_children() - before
}

pub fn cpu_time_of_children() -> f64 {
    const RUSAGE_CHILDREN: c_int = -1;
    extern "C" {
        fn getrusage(who: c_int, usage: *mut [c_long; 18]) -> c_int;
    }
    let mut usage = [0; 18];
    // SAFETY: `struct rusage` is 18 longs, and starts with two pairs of seconds and microseconds.
    unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) };
    (usage[0] + usage[2]) as f64 + (usage[1] + usage[3]) as f64 / 1e6
}

/// In MiB, as GNU `time` reports it.
pub fn peak_memory(command: &Command, input: &Path) -> f64 {
    let mut timed = Command::new("/usr/bin/time");
    timed.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args());
    timed.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    timed.current_dir(command.get_current_dir().unwrap_or(Path::new(".")));
    let run = timed
        .stdin(File::open(input).unwrap())
        .stdout(Stdio::null())
        .output()
        .expect("/usr/bin/time");
    assert!(run.status.success(), "{timed:?}");
    String::from_utf8_lossy(&run.stderr).lines().last().unwrap().parse::<f64>().unwrap() / 1024.0
}

/// The median of each measurement, over rounds in which they take turns, after one to warm up.
pub fn in_turns<const N: usize>(rounds: usize, measurements: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let mut samples = [(); N].map(|()| Vec::new());
    for round in 0..=rounds {
        for index in (0..N).map(|turn| (turn + round) % N) {
            samples[index].push(measurements[index]());
        }
    }
    samples.map(|mut samples| {
        samples[1..].sort_by(f64::total_cmp);
        samples[1 + rounds / 2]
    })
}

pub fn show_times(what: &str, [ours, baseline]: [f64; 2], target: &str) {
    let ratio = if ours <= baseline {
        format!("{:.2}× faster", baseline / ours)
    } else {
        format!("{:.2}× slower", ours / baseline)
    };
    println!(
        "  {what:<54} {:>9.2} ms {:>9.2} ms  {ratio:>14}  {target}",
        ours * 1e3,
        baseline * 1e3
    );
}

pub fn show_memory(what: &str, [ours, baseline]: [f64; 2], target: &str) {
    println!(
        "  {what:<54} {ours:>8.1} MiB {baseline:>8.1} MiB  {:>13.2}×  {target}",
        ours / baseline
    );
}
