//! A program that behaves as its script says. The script is the file beside it, with a step on each
//! line, such as `say 42\n` or `exit 1`.
//!
//! The tests build it with `rustc`, and use it as a solution, a checker or an interactor. In a PATH,
//! `$1` to `$3` stand for its arguments. In a TEXT, `\n` and `\xFF` are escapes.
//!
//! | step | what the actor does |
//! |---|---|
//! | `say TEXT`, `repeat COUNT TEXT` | Prints the text, once or that often. |
//! | `complain COUNT TEXT` | Prints the text to stderr that often. |
//! | `flood` | Prints for ever. |
//! | `echo`, `type PATH` | Prints all of stdin, or of the file. |
//! | `close` | Closes stdout. |
//! | `read` | Reads a line, and panics if there is none. |
//! | `expect LINE` | Reads a line, and exits with 1 if it is another. |
//! | `chat COUNT` | Prints `?` and reads a line, that often. |
//! | `obey` | Takes each line of stdin as a step, so that each case can have its own. |
//! | `require PATH TEXT` | Exits with 1 unless the file holds the text. |
//! | `await PATH` | Waits until the file exists. |
//! | `write PATH TEXT`, `fill PATH SIZE` | Writes the text, or that many bytes, to the file. |
//! | `arguments FILE`, `pid FILE` | Writes its arguments, or its process id, to the file. |
//! | `count_files`, `count_cores`, `input_size` | Prints that figure. |
//! | `child FILE`, `daemon FILE` | Starts a child that lingers, and writes its id to the file. A daemon leaves the process group. |
//! | `sleep SECONDS` | Sleeps. |
//! | `spin SECONDS`, `spin_in_thread SECONDS` | Works until it has used that much CPU time in all. |
//! | `touch MIB`, `recurse MIB` | Uses that much heap, or stack. |
//! | `exit STATUS`, `abort` | Ends. |

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;
use std::{env, fs, hint, process, thread};

/// The argument that makes the actor a child that only sleeps.
const LINGER: &str = "linger";
const MIB: usize = 1 << 20;
/// The stack that each call of [`recurse`] uses.
const FRAME_SIZE: usize = 64 << 10;

fn main() {
    if env::args().nth(1).as_deref() == Some(LINGER) {
        // This is longer than any test waits, so the child is gone only if the judge has killed it.
        thread::sleep(Duration::from_secs(600));
        return;
    }
    let script_path = env::current_exe().unwrap().with_extension("script");
    perform(&fs::read_to_string(script_path).unwrap());
}

fn perform(script: &str) {
    for step in script.lines() {
        let (verb, rest) = split_first_word(step);
        act(verb, rest);
        io::stdout().flush().unwrap();
    }
}

/// `rest` is all of the step after its verb.
fn act(verb: &str, rest: &str) {
    let (first_word, after_first_word) = split_first_word(rest);
    match verb {
        "say" => print_bytes(&unescape(rest)),
        "repeat" => print_bytes(&repeated(first_word, after_first_word)),
        "complain" => io::stderr().write_all(&repeated(first_word, after_first_word)).unwrap(),
        "flood" => loop {
            print_bytes(&[b'x'; 64 << 10]);
        },
        "echo" => {
            io::copy(&mut io::stdin(), &mut io::stdout()).unwrap();
        }
        "type" => print_bytes(&fs::read(expand(first_word)).unwrap()),
        "close" => close_stdout(),
        "read" => {
            read_line();
        }
        "expect" => exit_unless(read_line() == rest),
        "chat" => chat(count(rest)),
        "obey" => perform(&io::read_to_string(io::stdin()).unwrap()),
        "require" => {
            exit_unless(fs::read(expand(first_word)).ok() == Some(unescape(after_first_word)))
        }
        "await" => await_file(Path::new(&expand(rest))),
        "write" => fs::write(expand(first_word), unescape(after_first_word)).unwrap(),
        "fill" => fs::write(expand(first_word), vec![b'x'; count(after_first_word)]).unwrap(),
        "arguments" => fs::write(rest, env::args().skip(1).collect::<Vec<_>>().join(" ")).unwrap(),
        "pid" => fs::write(rest, process::id().to_string()).unwrap(),
        "count_files" => println!("{}", fs::read_dir(".").unwrap().count()),
        "count_cores" => println!("{}", thread::available_parallelism().unwrap()),
        "input_size" => println!("{}", fs::metadata("/dev/stdin").unwrap().len()),
        "child" => start_and_record(lingering_child(), rest),
        "daemon" => start_and_record(lingering_daemon(), rest),
        "sleep" => thread::sleep(seconds(rest)),
        "spin" => spin(seconds(rest)),
        "spin_in_thread" => {
            let cpu = seconds(rest);
            thread::spawn(move || spin(cpu)).join().unwrap();
        }
        "touch" => {
            hint::black_box(vec![1u8; count(rest) * MIB]);
        }
        "recurse" => recurse(count(rest) * MIB / FRAME_SIZE),
        "exit" => process::exit(rest.parse().unwrap()),
        "abort" => process::abort(),
        _ => panic!("no such step: {verb}"),
    }
}

fn split_first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

/// A count may be written as `1e9`.
fn count(text: &str) -> usize {
    text.parse::<f64>().unwrap() as usize
}

fn seconds(text: &str) -> Duration {
    Duration::from_secs_f64(text.parse().unwrap())
}

/// Puts the actor's arguments in the place of `$1`, `$2` and so on.
fn expand(path: &str) -> String {
    let mut expanded = path.to_string();
    for (index, argument) in env::args().enumerate() {
        expanded = expanded.replace(&format!("${index}"), &argument);
    }
    expanded
}

fn unescape(text: &str) -> Vec<u8> {
    let text = text.replace("\\n", "\n");
    let mut parts = text.split("\\x");
    let mut bytes = Vec::from(parts.next().unwrap());
    for part in parts {
        let (hex_digits, plain_text) = part.split_at(2);
        bytes.push(u8::from_str_radix(hex_digits, 16).unwrap());
        bytes.extend(plain_text.bytes());
    }
    bytes
}

fn repeated(times: &str, text: &str) -> Vec<u8> {
    unescape(text).repeat(count(times))
}

fn print_bytes(bytes: &[u8]) {
    io::stdout().write_all(bytes).unwrap();
}

fn read_line() -> String {
    io::stdin().lines().next().expect("end of file").unwrap()
}

fn exit_unless(holds: bool) {
    if !holds {
        process::exit(1);
    }
}

fn chat(exchanges: usize) {
    for _ in 0..exchanges {
        println!("?");
        read_line();
    }
}

fn await_file(path: &Path) {
    while !path.exists() {
        thread::sleep(Duration::from_millis(5));
    }
}

#[cfg(unix)]
fn close_stdout() {
    use std::os::fd::{FromRawFd, OwnedFd};
    // SAFETY: nothing is written to stdout afterwards.
    let stdout = unsafe { OwnedFd::from_raw_fd(1) };
    drop(stdout);
}

#[cfg(windows)]
fn close_stdout() {
    use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
    // SAFETY: nothing is written to stdout afterwards.
    let stdout = unsafe { OwnedHandle::from_raw_handle(io::stdout().as_raw_handle()) };
    drop(stdout);
}

fn spin(cpu: Duration) {
    while cpu_time() < cpu {
        for step in 0..100_000 {
            hint::black_box(step);
        }
    }
}

#[cfg(unix)]
fn cpu_time() -> Duration {
    extern "C" {
        fn clock() -> std::ffi::c_long;
    }
    // SAFETY: the call takes no arguments.
    let microseconds = unsafe { clock() };
    Duration::from_micros(microseconds as u64)
}

/// On Windows `clock` would give the wall time.
#[cfg(windows)]
fn cpu_time() -> Duration {
    extern "system" {
        fn GetProcessTimes(
            process: isize,
            created: &mut u64,
            ended: &mut u64,
            kernel: &mut u64,
            user: &mut u64,
        );
    }
    const THIS_PROCESS: isize = -1;
    let mut kernel = 0;
    let mut user = 0;
    // SAFETY: each pointer is to a live 64-bit number, as a `FILETIME` is.
    unsafe { GetProcessTimes(THIS_PROCESS, &mut 0, &mut 0, &mut kernel, &mut user) };
    // The times are in units of 100 ns.
    Duration::from_nanos(100 * (kernel + user))
}

#[inline(never)]
fn recurse(frames: usize) {
    let mut frame = [1u8; FRAME_SIZE];
    if frames > 0 {
        recurse(frames - 1);
    }
    hint::black_box(&mut frame);
}

/// A copy of the actor that sleeps, and so keeps stdout open.
fn lingering_child() -> process::Command {
    let mut command = process::Command::new(env::args().next().unwrap());
    command.arg(LINGER);
    command
}

#[cfg(unix)]
fn lingering_daemon() -> process::Command {
    use std::os::unix::process::CommandExt;
    let mut command = lingering_child();
    command.process_group(0);
    command
}

/// On Windows a child cannot leave its job object.
#[cfg(windows)]
fn lingering_daemon() -> process::Command {
    lingering_child()
}

/// The child is never waited for.
#[allow(clippy::zombie_processes)]
fn start_and_record(mut command: process::Command, pid_file: &str) {
    let child = command.spawn().unwrap();
    fs::write(pid_file, child.id().to_string()).unwrap();
}
