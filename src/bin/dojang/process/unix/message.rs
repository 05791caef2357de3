//! What the judge and a launcher tell each other: a job one way, and its ending the other.

use std::ffi::{CStr, OsStr};
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use crate::model::{Limit, Limits, Size, Usage};
use crate::process::{Ending, Exit, Job};

const STOPS: [Option<Limit>; 5] =
    [None, Some(Limit::Output), Some(Limit::Memory), Some(Limit::Cpu), Some(Limit::Wall)];

/// A job as the launcher sees it.
pub struct Request<'a> {
    pub limits: Limits,
    pub largest_file: Size,
    /// Where the judge waits for the ending.
    pub core: usize,
    pub folder: &'a CStr,
    /// The executable and its arguments.
    pub words: Vec<&'a CStr>,
    /// Each is `NAME=value`.
    pub environment: Vec<&'a CStr>,
}

/// Seven numbers, then C strings: the folder, the words and the environment.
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
        words,
    ]);
    for text in texts {
        bytes.extend(std::ffi::CString::new(text.as_bytes())?.as_bytes_with_nul());
    }
    Ok(bytes)
}

pub fn decode_job(mut bytes: &[u8]) -> Option<Request<'_>> {
    let [cpu, wall, memory, stack, largest_file, core, words] = unpack(&mut bytes).ok()?;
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
        folder: texts.next()?,
        words: texts.by_ref().take(words as usize).collect(),
        environment: texts.collect(),
    })
}

pub fn write_ending(mut socket: &UnixStream, ending: io::Result<Ending>) -> io::Result<()> {
    let numbers = match ending {
        Err(error) => [0, error.raw_os_error().unwrap_or(0) as u64, 0, 0, 0, 0],
        Ok(Ending { exit, usage, stopped_by }) => {
            let (kind, code) = match exit {
                Exit::Code(code) => (1, code),
                Exit::Crash(signal) => (2, signal),
            };
            let stop = STOPS.iter().position(|&stop| stop == stopped_by).unwrap_or(0);
            [kind, code as u64, stop as u64, micros(usage.cpu), micros(usage.wall), usage.memory.0]
        }
    };
    socket.write_all(&pack(numbers))
}

pub fn read_ending(socket: &UnixStream) -> io::Result<Ending> {
    let [kind, code, stop, cpu, wall, memory] =
        unpack(socket).map_err(|_| io::Error::other("its launcher was killed"))?;
    let exit = match kind {
        1 => Exit::Code(code as i32),
        2 => Exit::Crash(code as i32),
        _ => return Err(io::Error::from_raw_os_error(code as i32)),
    };
    let [cpu, wall] = [cpu, wall].map(Duration::from_micros);
    let usage = Usage { cpu, wall, memory: Size(memory), output: Size(0) };
    Ok(Ending { exit, usage, stopped_by: STOPS[stop as usize] })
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
