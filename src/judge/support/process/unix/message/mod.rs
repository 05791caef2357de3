//! What the judge and a launcher tell each other.
//!
//! The judge sends a job (`job.rs`), and then any [`Order`]s about its run. The launcher replies
//! with samples, and last with the run's ending (`reply.rs`). Both sides are the same program on the
//! same machine, so numbers are sent as 64-bit words in the machine's own byte order.

mod job;
mod reply;

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::time::Duration;

pub use job::{decode_job, encode_job, ReceivedJob};
pub use reply::{read_reply, write_denial, write_ending, write_failure, write_sample};

use crate::support::limits::Size;

const WORD_SIZE: usize = std::mem::size_of::<u64>();

/// An order about the run in progress. One that arrives after the run's end is ignored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Stop,
    PauseClock,
    ResumeClock,
}

impl Order {
    /// Each order is shorter than a word, so that it cannot be taken for a job.
    pub fn encode(self) -> &'static [u8] {
        match self {
            Order::Stop => b"s",
            Order::PauseClock => b"p",
            Order::ResumeClock => b"r",
        }
    }

    pub fn decode(bytes: &[u8]) -> Option<Order> {
        let orders = [Order::Stop, Order::PauseClock, Order::ResumeClock];
        orders.into_iter().find(|order| order.encode() == bytes)
    }
}

/// Writes the fields of a message, a word for each.
#[derive(Default)]
struct Encoder {
    bytes: Vec<u8>,
}

impl Encoder {
    fn number(&mut self, number: u64) {
        self.bytes.extend_from_slice(&number.to_ne_bytes());
    }

    fn flag(&mut self, flag: bool) {
        self.number(u64::from(flag));
    }

    fn duration(&mut self, duration: Duration) {
        self.number(duration.as_micros() as u64);
    }

    fn size(&mut self, size: Size) {
        self.number(size.0);
    }

    /// Their number, and then each one's length and bytes.
    fn paths(&mut self, paths: &[PathBuf]) {
        self.number(paths.len() as u64);
        for path in paths {
            let bytes = path.as_os_str().as_bytes();
            self.number(bytes.len() as u64);
            self.bytes.extend_from_slice(bytes);
        }
    }
}

/// Reads the fields that an [`Encoder`] wrote, in the same order. Each method returns `None` if the
/// message has no more words.
struct Decoder<'a> {
    unread: &'a [u8],
}

impl Decoder<'_> {
    fn number(&mut self) -> Option<u64> {
        let word = self.unread.get(..WORD_SIZE)?;
        self.unread = &self.unread[WORD_SIZE..];
        Some(u64::from_ne_bytes(word.try_into().ok()?))
    }

    fn flag(&mut self) -> Option<bool> {
        Some(self.number()? != 0)
    }

    fn duration(&mut self) -> Option<Duration> {
        Some(Duration::from_micros(self.number()?))
    }

    fn size(&mut self) -> Option<Size> {
        Some(Size(self.number()?))
    }

    fn paths(&mut self) -> Option<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for _ in 0..self.number()? {
            let length = self.number()? as usize;
            paths.push(OsStr::from_bytes(self.unread.get(..length)?).into());
            self.unread = &self.unread[length..];
        }
        Some(paths)
    }
}
