//! Starts a program, and turns what its three threads send into events.
//!
//! Windows cannot wait for several pipes at once. So one thread reads stdout, one reads stderr and
//! one monitors the run, and they all send to one channel.

use std::fs::File;
use std::io::{self, Read};
use std::os::windows::process::CommandExt;
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{sync_channel, Receiver, RecvTimeoutError, SyncSender};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Instant;

use super::job_object::JobObject;
use super::large_pipe;
use super::monitor::RunMonitor;
use crate::support::process::sandbox::Confinement;
use crate::support::process::{
    environment, thread, Job, RunEnding, RunEvent, UsageSample, SAMPLE_PERIOD,
};

/// How many messages may wait for the caller. That bounds the output that the judge holds.
const CHANNEL_CAPACITY: usize = 4;
const CHUNK_SIZE: usize = 64 << 10;

#[derive(Clone, Copy)]
enum OutputStream {
    Stdout,
    Stderr,
}

/// A piece of output, and how far the caller has read it.
struct OutputChunk {
    stream: OutputStream,
    bytes: io::Cursor<Vec<u8>>,
}

enum ThreadMessage {
    Output(OutputChunk),
    Sampled(UsageSample),
    Ended(io::Result<RunEnding>),
}

/// A place for one program to run at a time. On Windows it needs to hold nothing.
pub struct Slot;

impl Slot {
    /// Windows cannot limit the size of a file, so `job.largest_file` has no effect here. The caller
    /// checks the size after the run.
    pub fn start(&mut self, job: &Job, _: Option<&Confinement>, stdin: File) -> io::Result<Child> {
        let stdout = large_pipe()?;
        let stderr = large_pipe()?;
        // In an interactive run, stdout goes straight to the other program, which is the partner.
        // Our own stdout pipe then stays empty.
        let output = match job.partner {
            Some(partner) => partner.pipe.try_clone()?,
            None => stdout.writer,
        };
        let job_object = JobObject::new()?;
        let mut leader = spawn_suspended(job, stdin, output, stderr.writer)?;
        let started = Instant::now();
        if let Err(error) = job_object.adopt_and_resume(&leader) {
            let _ = leader.kill();
            return Err(error);
        }

        let control = Control { job_object: Arc::new(job_object), pauses: Arc::default() };
        let (sender, messages) = sync_channel(CHANNEL_CAPACITY);
        let readers = [
            start_reader(stdout.reader, OutputStream::Stdout, sender.clone())?,
            start_reader(stderr.reader, OutputStream::Stderr, sender.clone())?,
        ];
        let monitor = RunMonitor { leader, control: control.clone(), limits: job.limits, started };
        let has_partner = job.partner.is_some();
        thread().spawn(move || follow_to_end(monitor, readers, sender, has_partner))?;
        Ok(Child { control, messages, chunk: None })
    }
}

fn spawn_suspended(
    job: &Job,
    stdin: File,
    stdout: File,
    stderr: File,
) -> io::Result<process::Child> {
    const CREATE_SUSPENDED: u32 = 0x4;
    /// Keeps Ctrl-C from the program, where it would look like a crash.
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    Command::new(&job.program.executable)
        .args(&job.program.arguments)
        .args(job.arguments)
        .env_clear()
        .envs(environment::variables())
        .envs(job.program.environment.iter().cloned())
        .current_dir(job.folder)
        .stdin(stdin)
        .stdout(stdout)
        .stderr(stderr)
        .creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP)
        .spawn()
}

fn start_reader(
    mut pipe: File,
    stream: OutputStream,
    sender: SyncSender<ThreadMessage>,
) -> io::Result<JoinHandle<()>> {
    thread().spawn(move || {
        let mut buffer = vec![0; CHUNK_SIZE];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            let bytes = io::Cursor::new(buffer[..length].to_vec());
            let _ = sender.send(ThreadMessage::Output(OutputChunk { stream, bytes }));
        }
    })
}

/// The work of the monitor's thread. It sends the ending only after all output has been sent.
fn follow_to_end(
    mut monitor: RunMonitor,
    readers: [JoinHandle<()>; 2],
    sender: SyncSender<ThreadMessage>,
    has_partner: bool,
) {
    let ending = monitor.watch(|sample| {
        // Only an interactive run needs samples, which show the judge which side is working.
        if has_partner {
            // The monitor must not block, so a sample is dropped if the channel is full.
            let _ = sender.try_send(ThreadMessage::Sampled(sample));
        }
    });
    monitor.control.job_object.kill_and_wait();
    for reader in readers {
        let _ = reader.join();
    }
    let _ = sender.send(ThreadMessage::Ended(ending));
}

/// A program that has been started.
pub struct Child {
    control: Control,
    messages: Receiver<ThreadMessage>,
    /// The last chunk of output. The caller's buffer may have been too small for all of it.
    chunk: Option<OutputChunk>,
}

impl Child {
    /// Waits for the next event, for at most one sample period. Output is put into `buffer`.
    pub(in crate::support::process) fn next_event(
        &mut self,
        buffer: &mut [u8],
    ) -> io::Result<RunEvent> {
        loop {
            if let Some(event) = self.read_chunk(buffer)? {
                return Ok(event);
            }
            match self.messages.recv_timeout(SAMPLE_PERIOD) {
                Ok(ThreadMessage::Output(chunk)) => self.chunk = Some(chunk),
                Ok(ThreadMessage::Sampled(sample)) => return Ok(RunEvent::Sampled(sample)),
                Ok(ThreadMessage::Ended(ending)) => return Ok(RunEvent::Ended(ending?)),
                Err(RecvTimeoutError::Timeout) => return Ok(RunEvent::Quiet),
                Err(error) => return Err(io::Error::other(error)),
            }
        }
    }

    /// Returns `None` if nothing is left of the last chunk.
    fn read_chunk(&mut self, buffer: &mut [u8]) -> io::Result<Option<RunEvent>> {
        let Some(chunk) = &mut self.chunk else { return Ok(None) };
        let length = chunk.bytes.read(buffer)?;
        if length == 0 {
            return Ok(None);
        }
        match chunk.stream {
            OutputStream::Stdout => Ok(Some(RunEvent::Stdout { length })),
            OutputStream::Stderr => Ok(Some(RunEvent::Stderr { length })),
        }
    }

    pub fn control(&self) -> Control {
        self.control.clone()
    }
}

/// Stops a run or pauses its wall clock, from any thread. Once the run has ended it has no effect.
#[derive(Clone)]
pub struct Control {
    pub(super) job_object: Arc<JobObject>,
    /// How many calls of [`Control::off_the_clock`] are in progress.
    pauses: Arc<AtomicUsize>,
}

impl Control {
    pub fn stop(&self) {
        self.job_object.kill();
    }

    /// Does something that the program may have to wait for, with its wall clock paused.
    pub fn off_the_clock<T>(&self, action: impl FnOnce() -> T) -> T {
        self.pauses.fetch_add(1, SeqCst);
        let result = action();
        self.pauses.fetch_sub(1, SeqCst);
        result
    }

    pub(super) fn is_clock_paused(&self) -> bool {
        self.pauses.load(SeqCst) > 0
    }
}
