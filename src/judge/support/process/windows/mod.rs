//! Windows: each run is a job object, with a thread to monitor it and one to read each pipe.

mod console;
mod job;

use std::fs::File;
use std::io::{self, Read};
use std::os::windows::io::{FromRawHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{sync_channel, Receiver, RecvTimeoutError, SyncSender};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

pub use console::{detach, end_as_interrupted, prepare_terminal, terminal_size};
use job::JobObject;

use super::{environment, thread, Ending, Event, Exit, Job, Sample, SAMPLE_PERIOD};
use crate::support::limits::{Limit, Limits, Size, Usage};

pub const END_OF_INPUT: &str = "Ctrl-Z and Enter";
pub const NULL_DEVICE: &str = "NUL";
/// `python3` is often only a stub that opens the Store.
pub const PYTHON: &str = "python";
/// MinGW has no sanitizer libraries, and trapping needs none.
pub const SANITIZERS: &str = "-fsanitize=undefined -fsanitize-undefined-trap-on-error";

pub struct Host {
    scratch: PathBuf,
}

impl Host {
    /// # Safety
    ///
    /// Nothing is required. Only on Unix does it fork.
    pub unsafe fn start(scratch: &Path) -> io::Result<Host> {
        console::catch_interrupts();
        Ok(Host { scratch: scratch.to_path_buf() })
    }

    pub fn slot(&self) -> io::Result<Slot> {
        Ok(Slot { unread: io::Cursor::default(), unread_event: Event::Stdout })
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.scratch);
    }
}

pub struct Slot {
    /// What is left of the last chunk of output, and which stream it came from.
    unread: io::Cursor<Vec<u8>>,
    unread_event: fn(usize) -> Event,
}

enum Message {
    Output(fn(usize) -> Event, Vec<u8>),
    Sampled(Sample),
    Ended(io::Result<Ending>),
}

impl Slot {
    pub fn start(&mut self, job: &Job, stdin: File) -> io::Result<Child<'_>> {
        const CREATE_SUSPENDED: u32 = 0x4;
        /// Keeps Ctrl-C from the program, where it would look like a crash.
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        // Windows cannot limit a file's size, so the caller's check after the run is the only one.
        let Job { program, arguments, folder, limits, largest_file: _, partner } = *job;
        let (stdout, stderr) = (pipe()?, pipe()?);
        let output = partner.map_or(Ok(stdout.1), |partner| partner.pipe.try_clone())?;
        let control = Control { group: Arc::new(JobObject::new()?), pauses: Arc::default() };
        let mut process = Command::new(&program.executable)
            .args(program.arguments.iter().chain(arguments))
            .env_clear()
            .envs(environment::variables())
            .envs(program.environment.iter().cloned())
            .current_dir(folder)
            .stdin(stdin)
            .stdout(Stdio::from(output))
            .stderr(Stdio::from(stderr.1))
            .creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP)
            .spawn()?;
        let started = Instant::now();
        if let Err(error) = control.group.adopt_and_resume(&process) {
            let _ = process.kill();
            return Err(error);
        }

        let (sender, messages) = sync_channel(4);
        let readers = [
            forward(stdout.0, Event::Stdout, sender.clone())?,
            forward(stderr.0, Event::Stderr, sender.clone())?,
        ];
        let (watched, has_partner) = (control.clone(), partner.is_some());
        thread().spawn(move || {
            let on_sample = |sample| {
                if has_partner {
                    let _ = sender.try_send(Message::Sampled(sample));
                }
            };
            let ending = monitor(process, &watched, &limits, started, on_sample);
            watched.group.kill_and_wait();
            for reader in readers {
                let _ = reader.join();
            }
            let _ = sender.send(Message::Ended(ending));
        })?;
        Ok(Child { slot: self, control, messages })
    }
}

fn forward(
    mut pipe: File,
    event: fn(usize) -> Event,
    sender: SyncSender<Message>,
) -> io::Result<JoinHandle<()>> {
    thread().spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            let _ = sender.send(Message::Output(event, buffer[..length].to_vec()));
        }
    })
}

fn monitor(
    mut process: std::process::Child,
    Control { group, pauses }: &Control,
    limits: &Limits,
    started: Instant,
    on_sample: impl Fn(Sample),
) -> io::Result<Ending> {
    let mut usage = Usage::default();
    let mut paused = Duration::ZERO;
    let mut stopped_by = None;
    loop {
        let ended = job::wait_for(&process, SAMPLE_PERIOD);
        if pauses.load(SeqCst) > 0 {
            paused += started.elapsed() - usage.wall;
        }
        usage = Usage { wall: started.elapsed(), ..usage.peak(group.usage(&process)) };
        if ended {
            break;
        }
        on_sample(Sample { cpu: usage.cpu, memory: usage.memory, ..Sample::default() });
        let idle = (usage.wall > limits.wall + paused).then_some(Limit::Wall);
        stopped_by = stopped_by.or(limits.exceeded_by(&usage)).or(idle);
        if stopped_by.is_some() {
            group.kill();
        }
    }
    let code = process.wait()?.code().unwrap_or(1);
    // An exception's code starts with the hex digit 8 or C. A plain `return -1` starts with F.
    let exit =
        if matches!(code as u32 >> 28, 0x8 | 0xc) { Exit::Crash(code) } else { Exit::Code(code) };
    Ok(Ending { exit, usage, stopped_by })
}

pub struct Child<'a> {
    slot: &'a mut Slot,
    control: Control,
    messages: Receiver<Message>,
}

impl Child<'_> {
    pub(super) fn next_event(&mut self, buffer: &mut [u8]) -> io::Result<Event> {
        loop {
            if let length @ 1.. = self.slot.unread.read(buffer)? {
                return Ok((self.slot.unread_event)(length));
            }
            match self.messages.recv_timeout(SAMPLE_PERIOD) {
                Ok(Message::Output(event, bytes)) => {
                    *self.slot = Slot { unread: io::Cursor::new(bytes), unread_event: event }
                }
                Ok(Message::Sampled(sample)) => return Ok(Event::Sampled(sample)),
                Ok(Message::Ended(ending)) => return ending.map(Event::Ended),
                Err(RecvTimeoutError::Timeout) => return Ok(Event::Quiet),
                Err(error) => return Err(io::Error::other(error)),
            }
        }
    }

    pub fn control(&self) -> Control {
        self.control.clone()
    }
}

/// Reaches a run from any thread. It is harmless once the run has ended.
#[derive(Clone)]
pub struct Control {
    group: Arc<JobObject>,
    pauses: Arc<AtomicUsize>,
}

impl Control {
    pub fn stop(&self) {
        self.group.kill();
    }

    /// Does something that the program may have to wait for, with its wall clock paused.
    pub fn off_the_clock<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.pauses.fetch_add(1, SeqCst);
        let result = wait();
        self.pauses.fetch_sub(1, SeqCst);
        result
    }
}

/// Programs are not held on a core here.
pub struct Core;

impl Core {
    pub fn claim() -> Core {
        Core
    }
}

/// The reading and the writing end of a roomy pipe.
pub fn pipe() -> io::Result<(File, File)> {
    #[link(name = "kernel32")]
    extern "system" {
        fn CreatePipe(
            read: *mut RawHandle,
            write: *mut RawHandle,
            security: *const u8,
            size: u32,
        ) -> i32;
    }
    let (mut read, mut write) = (std::ptr::null_mut(), std::ptr::null_mut());
    // SAFETY: the pointers are to live handles, and what it stores there is new and ours alone.
    unsafe {
        job::check(CreatePipe(&mut read, &mut write, std::ptr::null(), 1 << 20))?;
        Ok((File::from_raw_handle(read), File::from_raw_handle(write)))
    }
}

/// The temporary folder is already the user's own.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    std::fs::create_dir(path)
}

pub fn executable_at(path: &Path) -> Option<PathBuf> {
    const SUFFIXES: [&str; 4] = [".exe", ".com", ".bat", ".cmd"];
    let name = path.to_string_lossy().to_lowercase();
    // `g++ -o a.out` is a habit from Unix, and Windows runs the result all the same.
    let as_named = SUFFIXES.iter().chain(&[".out"]).any(|suffix| name.ends_with(suffix));
    SUFFIXES.into_iter().chain(as_named.then_some("")).find_map(|suffix| {
        let mut candidate = path.components().collect::<PathBuf>().into_os_string();
        candidate.push(suffix);
        // Not `is_file`, which cannot follow the aliases of programs from the Store.
        std::fs::symlink_metadata(&candidate)
            .is_ok_and(|found| !found.is_dir())
            .then(|| candidate.into())
    })
}

/// The user's `rustc` is taken to use the same linker as the one that built the judge.
pub fn stack_linker_argument(stack: Size, for_rustc: bool) -> Option<String> {
    let bytes = stack.min(Size::from_mib(1024)).0;
    Some(if for_rustc && cfg!(target_env = "msvc") {
        format!("/STACK:{bytes}")
    } else {
        format!("-Wl,--stack,{bytes}")
    })
}

pub fn describe_crash(code: i32) -> String {
    let words = match code as u32 {
        0xc000_0005 => "access violation",
        0xc000_001d => "illegal instruction",
        0xc000_0094 => "division by zero",
        0xc000_0095 => "integer overflow",
        0xc000_00fd => "stack overflow",
        0xc000_0135 => "a DLL is missing",
        0xc000_0374 => "heap corruption",
        0xc000_0409 => "aborted",
        _ => "exception",
    };
    format!("{words} ({code:#010X})")
}
