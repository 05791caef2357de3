//! What the judge and a launcher tell each other: a job and orders about it one way, and samples
//! and its ending the other.

use std::ffi::{CStr, OsStr};
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use crate::support::limits::{Limit, Limits, Size, Usage};
use crate::support::process::{Ending, Event, Exit, Job, Sample};

const STOPS: [Option<Limit>; 5] =
    [None, Some(Limit::Output), Some(Limit::Memory), Some(Limit::Cpu), Some(Limit::Wall)];

/// Orders about the run in progress. One that comes after its end is passed over.
pub const STOP: &[u8] = b"";
pub const PAUSE_CLOCK: &[u8] = b"p";
pub const RESUME_CLOCK: &[u8] = b"r";

/// A job as the launcher sees it.
pub struct Request<'a> {
    pub limits: Limits,
    pub largest_file: Size,
    /// Where the judge waits for the ending, or where the program runs with its partner.
    pub core: usize,
    pub has_partner: bool,
    pub folder: &'a CStr,
    /// The executable and its arguments.
    pub words: Vec<&'a CStr>,
    /// Each is `NAME=value`.
    pub environment: Vec<&'a CStr>,
}

/// Eight numbers, then C strings: the folder, the words and the environment.
pub fn encode_job(job: &Job, core: usize) -> io::Result<Vec<u8>> {
    let Job { program, limits, .. } = job;
    let mut texts = vec![job.folder.as_os_str().to_owned(), program.executable.clone().into()];
    texts.extend(program.arguments.iter().chain(job.arguments).cloned());
    let words = texts.len() as u64 - 1;
    texts.extend(
        program
            .environment
            .iter()
            .map(|(name, value)| [name.as_ref(), &**value].join(OsStr::new("="))),
    );

    let mut bytes = pack([
        micros(limits.cpu),
        micros(limits.wall),
        limits.memory.0,
        limits.stack.0,
        job.largest_file.0,
        core as u64,
        u64::from(job.partner.is_some()),
        words,
    ]);
    for text in texts {
        bytes.extend(std::ffi::CString::new(text.as_bytes())?.as_bytes_with_nul());
    }
    Ok(bytes)
}

pub fn decode_job(mut bytes: &[u8]) -> Option<Request<'_>> {
    let [cpu, wall, memory, stack, largest_file, core, partners, words] =
        unpack(&mut bytes).ok()?;
    let mut texts = bytes.split_inclusive(|&byte| byte == 0).flat_map(CStr::from_bytes_with_nul);
    let [cpu, wall] = [cpu, wall].map(Duration::from_micros);
    Some(Request {
        limits: Limits {
            cpu,
            wall,
            memory: Size(memory),
            stack: Size(stack),
            output: Size::UNLIMITED,
        },
        largest_file: Size(largest_file),
        core: core as usize,
        has_partner: partners > 0,
        folder: texts.next()?,
        words: texts.by_ref().take(words as usize).collect(),
        environment: texts.collect(),
    })
}

/// The first of the seven numbers in each message from a launcher.
const FAILED: u64 = 0;
const EXITED: u64 = 1;
const CRASHED: u64 = 2;
const SAMPLED: u64 = 3;

pub fn write_ending(mut socket: &UnixStream, ending: io::Result<Ending>) -> io::Result<()> {
    let numbers = match ending {
        Err(error) => [FAILED, error.raw_os_error().unwrap_or(0) as u64, 0, 0, 0, 0, 0],
        Ok(Ending { exit, usage: Usage { cpu, wall, memory, output }, stopped_by }) => {
            let (kind, code) = match exit {
                Exit::Code(code) => (EXITED, code),
                Exit::Crash(signal) => (CRASHED, signal),
            };
            let stop = STOPS.iter().position(|&stop| stop == stopped_by).unwrap_or(0);
            [kind, code as u64, stop as u64, micros(cpu), micros(wall), memory.0, output.0]
        }
    };
    socket.write_all(&pack(numbers))
}

pub fn write_sample(mut socket: &UnixStream, sample: Sample) -> io::Result<()> {
    socket.write_all(&pack([
        SAMPLED,
        u64::from(sample.has_closed_stdout),
        u64::from(sample.written.is_some()),
        micros(sample.cpu),
        micros(sample.queued),
        sample.memory.0,
        sample.written.unwrap_or_default().0,
    ]))
}

pub fn read_event(socket: &UnixStream) -> io::Result<Event> {
    let [kind, first, second, cpu, waited, memory, written] =
        unpack(socket).map_err(|_| io::Error::other("its launcher was killed"))?;
    let [cpu, waited] = [cpu, waited].map(Duration::from_micros);
    let [memory, written] = [memory, written].map(Size);
    let ended = |exit| {
        let usage = Usage { cpu, wall: waited, memory, output: written };
        Ok(Event::Ended(Ending { exit, usage, stopped_by: STOPS[second as usize] }))
    };
    match kind {
        EXITED => ended(Exit::Code(first as i32)),
        CRASHED => ended(Exit::Crash(first as i32)),
        SAMPLED => Ok(Event::Sampled(Sample {
            cpu,
            memory,
            queued: waited,
            is_ready: false,
            written: (second == 1).then_some(written),
            has_closed_stdout: first == 1,
        })),
        _ => Err(io::Error::from_raw_os_error(first as i32)),
    }
}

fn micros(duration: Duration) -> u64 {
    duration.as_micros() as u64
}

fn pack<const N: usize>(numbers: [u64; N]) -> Vec<u8> {
    numbers.map(u64::to_ne_bytes).concat()
}

fn unpack<const N: usize>(mut source: impl Read) -> io::Result<[u64; N]> {
    let mut bytes = vec![0; 8 * N];
    source.read_exact(&mut bytes)?;
    Ok(std::array::from_fn(|i| u64::from_ne_bytes(std::array::from_fn(|j| bytes[8 * i + j]))))
}
