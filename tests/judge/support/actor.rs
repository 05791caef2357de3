//! A program that behaves as its script says: the file beside it, with a step on each line.
//!
//! The tests build it with `rustc`, and cast it as a solution, a checker or an interactor.
//! In a path, `$1` to `$3` stand for its arguments. In text, `\n` and `\xFF` are escapes.

use std::io::{self, Write};
use std::{env, fs, hint, process, thread, time};

fn main() {
    let arguments: Vec<String> = env::args().collect();
    if arguments.get(1).is_some_and(|word| word == "linger") {
        return thread::sleep(time::Duration::from_secs(60));
    }
    let script = fs::read_to_string(env::current_exe().unwrap().with_extension("script")).unwrap();
    for step in script.lines() {
        let (verb, rest) = step.split_once(' ').unwrap_or((step, ""));
        act(verb, rest, &arguments);
        io::stdout().flush().unwrap();
    }
}

fn act(verb: &str, rest: &str, arguments: &[String]) {
    let number = || rest.parse::<f64>().unwrap();
    let (first, second) = rest.split_once(' ').unwrap_or((rest, ""));
    let fill =
        |text: String, (index, value): (usize, &String)| text.replace(&format!("${index}"), value);
    let path = || arguments.iter().enumerate().fold(first.to_string(), fill);
    let repeated = || unescape(second).repeat(first.parse().unwrap());
    let line = || io::stdin().lines().next().expect("end of file").unwrap();
    match verb {
        "say" => io::stdout().write_all(&unescape(rest)).unwrap(),
        "repeat" => io::stdout().write_all(&repeated()).unwrap(),
        "complain" => io::stderr().write_all(&repeated()).unwrap(),
        "flood" => loop {
            io::stdout().write_all(&[b'x'; 64 << 10]).unwrap();
        },
        "echo" => drop(io::copy(&mut io::stdin(), &mut io::stdout()).unwrap()),
        "close" => close_stdout(),
        "read" => drop(line()),
        "expect" if line() != rest => process::exit(1),
        "require" if fs::read(path()).ok() != Some(unescape(second)) => process::exit(1),
        "expect" | "require" => {}
        "chat" => (0..number() as usize).for_each(|_| {
            println!("?");
            line();
        }),
        "type" => io::stdout().write_all(&fs::read(path()).unwrap()).unwrap(),
        "write" => fs::write(path(), unescape(second)).unwrap(),
        "fill" => fs::write(path(), vec![b'x'; second.parse().unwrap()]).unwrap(),
        "count_files" => println!("{}", fs::read_dir(".").unwrap().count()),
        "count_cores" => println!("{}", thread::available_parallelism().unwrap()),
        "input_size" => println!("{}", fs::metadata("/dev/stdin").unwrap().len()),
        "arguments" => fs::write(rest, arguments[1..].join(" ")).unwrap(),
        "pid" => fs::write(rest, process::id().to_string()).unwrap(),
        "child" | "daemon" => start_child(&arguments[0], verb == "daemon", rest),
        "sleep" => thread::sleep(time::Duration::from_secs_f64(number())),
        "spin" => spin(number()),
        "spin_in_thread" => thread::scope(|scope| drop(scope.spawn(|| spin(number())))),
        "touch" => drop(hint::black_box(vec![1u8; (number() as usize) << 20])),
        "recurse" => recurse(number() as usize * 16),
        "exit" => process::exit(number() as i32),
        "abort" => process::abort(),
        _ => panic!("no such step: {verb}"),
    }
}

fn close_stdout() {
    #[cfg(unix)]
    // SAFETY: nothing is written to stdout afterwards.
    drop(unsafe { <fs::File as std::os::fd::FromRawFd>::from_raw_fd(1) });
    #[cfg(windows)]
    {
        use std::os::windows::io::{AsRawHandle, FromRawHandle};
        // SAFETY: as above.
        drop(unsafe { fs::File::from_raw_handle(io::stdout().as_raw_handle()) });
    }
}

fn unescape(text: &str) -> Vec<u8> {
    let text = text.replace("\\n", "\n");
    let mut parts = text.split("\\x");
    let mut bytes = Vec::from(parts.next().unwrap());
    for part in parts {
        bytes.push(u8::from_str_radix(&part[..2], 16).unwrap());
        bytes.extend(part[2..].bytes());
    }
    bytes
}

fn spin(seconds: f64) {
    while cpu_seconds() < seconds {
        (0..100_000).for_each(|step| _ = hint::black_box(step));
    }
}

#[cfg(unix)]
fn cpu_seconds() -> f64 {
    extern "C" {
        fn clock() -> std::ffi::c_long;
    }
    // SAFETY: it takes no arguments.
    unsafe { clock() as f64 / 1e6 }
}

/// Here `clock` would give the wall time.
#[cfg(windows)]
fn cpu_seconds() -> f64 {
    extern "system" {
        fn GetProcessTimes(process: isize, a: &mut u64, b: &mut u64, c: &mut u64, d: &mut u64);
    }
    const THIS_PROCESS: isize = -1;
    let [mut created, mut ended, mut kernel, mut user] = [0; 4];
    // SAFETY: each pointer is to a live 64-bit number, as a `FILETIME` is.
    unsafe { GetProcessTimes(THIS_PROCESS, &mut created, &mut ended, &mut kernel, &mut user) };
    (kernel + user) as f64 / 1e7
}

#[inline(never)]
fn recurse(frames: usize) {
    let mut frame = [1u8; 64 << 10];
    if frames > 0 {
        recurse(frames - 1);
    }
    hint::black_box(&mut frame);
}

/// The child keeps stdout open for a minute, and is never waited for.
#[allow(clippy::zombie_processes)]
fn start_child(program: &str, leaves_the_group: bool, pid_file: &str) {
    let mut command = process::Command::new(program);
    if leaves_the_group {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
    }
    fs::write(pid_file, command.arg("linger").spawn().unwrap().id().to_string()).unwrap();
}
