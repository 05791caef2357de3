//! A launcher's replies: a sample, a denial, the ending of a run, or the failure to start it.

use std::ffi::OsStr;
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use super::{Decoder, Encoder, WORD_SIZE};
use crate::support::limits::{Limit, Usage};
use crate::support::process::{Denial, Exit, RunEnding, RunEvent, UsageSample};

/// Every reply is padded to this size, so that one `read` takes exactly one reply. Only a denial
/// goes on, with its path.
const REPLY_SIZE: usize = 8 * WORD_SIZE;

// The first word of a reply gives its kind.
const SAMPLED: u64 = 0;
const ENDED: u64 = 1;
const FAILED: u64 = 2;
const DENIED_READ: u64 = 3;
const DENIED_WRITE: u64 = 4;
const DENIED_SOCKET: u64 = 5;
const DENIED_OTHER_PROCESS: u64 = 6;

/// [`RunEnding::stopped_by`] is sent as its index in this list.
const STOPPED_BY: [Option<Limit>; 7] = [
    None,
    Some(Limit::Output),
    Some(Limit::Memory),
    Some(Limit::Cpu),
    Some(Limit::Wall),
    Some(Limit::Tasks),
    Some(Limit::Disk),
];

pub fn write_sample(socket: &UnixStream, sample: UsageSample) -> io::Result<()> {
    let mut encoder = Encoder::default();
    encoder.number(SAMPLED);
    encoder.duration(sample.cpu);
    encoder.size(sample.memory);
    encoder.duration(sample.queued);
    encoder.flag(sample.has_closed_stdout);
    encoder.flag(sample.written.is_some());
    encoder.size(sample.written.unwrap_or_default());
    write_reply(socket, encoder)
}

fn decode_sample(decoder: &mut Decoder) -> Option<UsageSample> {
    let mut sample = UsageSample {
        cpu: decoder.duration()?,
        memory: decoder.size()?,
        queued: decoder.duration()?,
        has_closed_stdout: decoder.flag()?,
        ..UsageSample::default()
    };
    let knows_written = decoder.flag()?;
    if knows_written {
        sample.written = Some(decoder.size()?);
    }
    Some(sample)
}

pub fn write_ending(socket: &UnixStream, ending: RunEnding) -> io::Result<()> {
    let (Exit::Code(exit_number) | Exit::Crash(exit_number)) = ending.exit;
    let stop_index = STOPPED_BY.iter().position(|&limit| limit == ending.stopped_by);

    let mut encoder = Encoder::default();
    encoder.number(ENDED);
    encoder.flag(matches!(ending.exit, Exit::Crash(_)));
    encoder.number(exit_number as u64);
    encoder.number(stop_index.unwrap_or(0) as u64);
    encoder.duration(ending.usage.cpu);
    encoder.duration(ending.usage.wall);
    encoder.size(ending.usage.memory);
    encoder.size(ending.usage.output);
    write_reply(socket, encoder)
}

fn decode_ending(decoder: &mut Decoder) -> Option<RunEnding> {
    let has_crashed = decoder.flag()?;
    let exit_number = decoder.number()? as i32;
    let exit = if has_crashed { Exit::Crash(exit_number) } else { Exit::Code(exit_number) };
    let stopped_by = *STOPPED_BY.get(decoder.number()? as usize)?;
    let usage = Usage {
        cpu: decoder.duration()?,
        wall: decoder.duration()?,
        memory: decoder.size()?,
        output: decoder.size()?,
    };
    Some(RunEnding { exit, usage, stopped_by })
}

pub fn write_denial(mut socket: &UnixStream, denial: &Denial) -> io::Result<()> {
    let (kind, path) = match denial {
        Denial::Read(path) => (DENIED_READ, path.as_os_str()),
        Denial::Write(path) => (DENIED_WRITE, path.as_os_str()),
        Denial::Socket => (DENIED_SOCKET, OsStr::new("")),
        Denial::OtherProcess => (DENIED_OTHER_PROCESS, OsStr::new("")),
    };
    let mut encoder = Encoder::default();
    encoder.number(kind);
    encoder.number(path.len() as u64);
    write_reply(socket, encoder)?;
    socket.write_all(path.as_bytes())
}

fn read_path(decoder: &mut Decoder, mut socket: &UnixStream) -> Option<PathBuf> {
    let mut bytes = vec![0; decoder.number()? as usize];
    socket.read_exact(&mut bytes).ok()?;
    Some(OsStr::from_bytes(&bytes).into())
}

/// Tells the judge that the program could not be run.
pub fn write_failure(socket: &UnixStream, error: &io::Error) -> io::Result<()> {
    let mut encoder = Encoder::default();
    encoder.number(FAILED);
    encoder.number(error.raw_os_error().unwrap_or(0) as u64);
    write_reply(socket, encoder)
}

fn decode_failure(decoder: &mut Decoder) -> Option<io::Error> {
    Some(io::Error::from_raw_os_error(decoder.number()? as i32))
}

fn write_reply(mut socket: &UnixStream, mut encoder: Encoder) -> io::Result<()> {
    encoder.bytes.resize(REPLY_SIZE, 0);
    socket.write_all(&encoder.bytes)
}

/// Waits for a reply. A failure that the launcher reports is returned as an error.
pub fn read_reply(mut socket: &UnixStream) -> io::Result<RunEvent> {
    let mut bytes = [0; REPLY_SIZE];
    if socket.read_exact(&mut bytes).is_err() {
        return Err(io::Error::other("its launcher was killed"));
    }
    match decode_reply(&mut Decoder { unread: &bytes }, socket) {
        Some(reply) => reply,
        None => Err(io::Error::other("its launcher sent an unknown reply")),
    }
}

fn decode_reply(decoder: &mut Decoder, socket: &UnixStream) -> Option<io::Result<RunEvent>> {
    let reply = match decoder.number()? {
        SAMPLED => Ok(RunEvent::Sampled(decode_sample(decoder)?)),
        ENDED => Ok(RunEvent::Ended(decode_ending(decoder)?)),
        FAILED => Err(decode_failure(decoder)?),
        DENIED_READ => Ok(RunEvent::Denied(Denial::Read(read_path(decoder, socket)?))),
        DENIED_WRITE => Ok(RunEvent::Denied(Denial::Write(read_path(decoder, socket)?))),
        DENIED_SOCKET => Ok(RunEvent::Denied(Denial::Socket)),
        DENIED_OTHER_PROCESS => Ok(RunEvent::Denied(Denial::OtherProcess)),
        _ => return None,
    };
    Some(reply)
}
