//! An interactive run: relays between the two sides, and works out which failed first.
//!
//! Neither side sees the other's end of file until the judge has taken note of that end. So an
//! interactor that rejects by itself has judged what it was sent, and not the silence of a crash;
//! and a solution that crashes by itself has not merely been hung up on.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::helper::{Helper, Opinion};
use super::verdict::Finding;
use crate::error::{fault, Result};
use crate::model::Limit;
use crate::process::{Control, Exit, Run, Running, Session};

/// How long an interactor gets to finish with what it was sent, once the solution has failed.
const GRACE: Duration = Duration::from_millis(400);
const LINES_KEPT: usize = 12;
const LONGEST_LINE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speaker {
    Solution,
    Interactor,
}

/// A running program, and the pipe to the other one's stdin.
pub struct Side<'a> {
    pub running: Running<'a>,
    pub to_other: File,
}

pub struct Conversation {
    pub run: Run,
    pub opinion: Opinion,
    /// Whether the interactor had rejected before the solution ended, or before it could know that.
    pub rejected_first: bool,
    pub last_lines: Vec<(Speaker, Vec<u8>)>,
}

pub struct Referee<'a> {
    pub session: &'a Session,
    pub interactor: &'a Helper,
    pub read_opinion: &'a dyn Fn(&Run) -> Opinion,
    /// The solution's wall limit. It counts from the last word, since relaying takes time of its own.
    pub patience: Duration,
}

struct Ended {
    speaker: Speaker,
    run: Result<Run>,
    /// Dropping this is what tells the other side.
    to_other: File,
}

impl Referee<'_> {
    pub fn converse(&self, solution: Side, interactor: Side) -> Result<Conversation> {
        let stoppers = [solution.running.control(), interactor.running.control()];
        let transcript =
            Mutex::new(Transcript { lines: VecDeque::new(), last_word: Instant::now() });
        let (sender, ends) = mpsc::channel();
        let conversation = thread::scope(|scope| {
            let relays = [(Speaker::Solution, solution), (Speaker::Interactor, interactor)].map(
                |(speaker, side)| {
                    let (sender, transcript) = (sender.clone(), &transcript);
                    crate::process::thread().spawn_scoped(scope, move || {
                        sender.send(relay(speaker, side, transcript)).is_ok()
                    })
                },
            );
            drop(sender);
            let conversation = match relays.into_iter().find_map(std::io::Result::err) {
                Some(error) => Err(fault!("cannot start a thread: {error}; use a lower -j")),
                None => self.follow(&ends, &stoppers, &transcript),
            };
            stoppers.iter().for_each(Control::stop);
            conversation
        })?;
        let last_lines = std::mem::take(&mut lock(&transcript).lines).into();
        Ok(Conversation { last_lines, ..conversation })
    }

    fn follow(
        &self,
        ends: &Receiver<Ended>,
        [solution, interactor]: &[Control; 2],
        transcript: &Mutex<Transcript>,
    ) -> Result<Conversation> {
        let mut stalled = false;
        let first = loop {
            if let Ok(end) = ends.recv_timeout(Duration::from_millis(20)) {
                break end;
            }
            self.session.check_cancelled()?;
            if !stalled && lock(transcript).last_word.elapsed() > self.patience {
                stalled = true;
                solution.stop();
            }
        };
        // The other side's run, and whether it ended in time by itself.
        let second = |time: Duration, other: &Control| -> Result<(Run, bool)> {
            let in_time = ends.recv_timeout(time).ok();
            let by_itself = in_time.is_some();
            other.stop();
            let end = in_time
                .or_else(|| ends.recv().ok())
                .ok_or_else(|| fault!("a relay thread has died"))?;
            Ok((end.run?, by_itself))
        };
        let unchecked = || Opinion::new(Finding::Unchecked, "");
        let Ended { speaker, run, to_other } = first;
        let run = run?;

        let (run, opinion, rejected_first) = if speaker == Speaker::Interactor {
            let opinion = (self.read_opinion)(&run);
            if opinion.finding == Finding::Right {
                drop(to_other);
                let (run, by_itself) = second(self.patience, solution)?;
                (if by_itself && !stalled { run } else { self.timed_out(run) }, opinion, false)
            } else {
                (second(Duration::ZERO, solution)?.0, opinion, true)
            }
        } else if stalled {
            drop(to_other);
            let (theirs, by_itself) = second(GRACE, interactor)?;
            // One that was waiting for the solution has been idle, and wakes at the end of file.
            let was_busy = theirs.usage.cpu > GRACE + self.patience / 4;
            let sleeps_on = !by_itself && theirs.usage.cpu < GRACE / 3;
            let opinion = if was_busy || sleeps_on {
                self.interactor.blame("hangs", &theirs)
            } else {
                unchecked()
            };
            (self.timed_out(run), opinion, false)
        } else if run.broken_limit().is_some() {
            (run, unchecked(), false)
        } else if run.exit != Exit::SUCCESS {
            let (theirs, by_itself) = second(GRACE, interactor)?;
            let opinion = if by_itself { (self.read_opinion)(&theirs) } else { unchecked() };
            let rejected = matches!(opinion.finding, Finding::Wrong | Finding::Misformatted);
            (run, opinion, rejected)
        } else {
            drop(to_other);
            let (theirs, by_itself) = second(self.interactor.limits.wall, interactor)?;
            (
                run,
                if by_itself {
                    (self.read_opinion)(&theirs)
                } else {
                    self.interactor.blame("hangs", &theirs)
                },
                false,
            )
        };
        Ok(Conversation { run, opinion, rejected_first, last_lines: Vec::new() })
    }

    fn timed_out(&self, mut run: Run) -> Run {
        run.stopped_by = run.stopped_by.or(Some(Limit::Wall));
        run.limits.wall = self.patience;
        run
    }
}

/// Goes on reading when the other side has gone, so that this one neither blocks nor gets SIGPIPE.
fn relay(speaker: Speaker, mut side: Side, transcript: &Mutex<Transcript>) -> Ended {
    let mut buffer = [0; 16 << 10];
    while let Ok(length @ 1..) = side.running.read(&mut buffer) {
        lock(transcript).record(speaker, &buffer[..length]);
        let _ = side.to_other.write_all(&buffer[..length]);
    }
    Ended { speaker, run: side.running.finish(), to_other: side.to_other }
}

struct Transcript {
    lines: VecDeque<(Speaker, Vec<u8>)>,
    last_word: Instant,
}

impl Transcript {
    fn record(&mut self, speaker: Speaker, bytes: &[u8]) {
        self.last_word = Instant::now();
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let unfinished = self
                .lines
                .back()
                .is_some_and(|(last, line)| *last == speaker && !line.ends_with(b"\n"));
            if !unfinished {
                self.lines.drain(..self.lines.len().saturating_sub(LINES_KEPT - 1));
                self.lines.push_back((speaker, Vec::new()));
            }
            if let Some((_, line)) = self.lines.back_mut() {
                line.extend_from_slice(piece);
                line.drain(LONGEST_LINE.min(line.len() - 1)..line.len() - 1);
            }
        }
    }
}

fn lock(transcript: &Mutex<Transcript>) -> MutexGuard<'_, Transcript> {
    transcript.lock().unwrap_or_else(PoisonError::into_inner)
}
