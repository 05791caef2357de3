//! The judge's stdout and stderr: colour, width, and the one line of progress.

use std::env;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::line::{wrap, Line, Style};
use super::visible::plain;
use crate::engine::grade::Progress;
use crate::support::error::{fault, shown, Result};
use crate::support::formats::json::Json;
use crate::support::process::{prepare_terminal, terminal_size, Session};

/// For text that is not going to a terminal, and for paragraphs on a wide one.
pub(super) const DEFAULT_WIDTH: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ColorChoice {
    #[default]
    Auto,
    Always,
    Never,
}

/// Where the report for people goes. It leaves stdout when something else needs that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    Stdout,
    Stderr,
    Nowhere,
}

pub struct Console {
    destination: Destination,
    stdout: Stream,
    stderr: Stream,
    shows_progress: bool,
    state: Mutex<State>,
}

#[derive(Clone, Copy)]
struct Stream {
    is_stdout: bool,
    is_terminal: bool,
    color: bool,
}

#[derive(Default)]
struct State {
    /// The line of progress, which stays below whatever else is printed.
    status: String,
    status_drawn: Option<Instant>,
    /// What a solution's last chunk held of a character, for stderr and stdout.
    cut_characters: [Vec<u8>; 2],
    mid_line: bool,
    failure: Option<io::Error>,
}

impl Console {
    pub fn new(choice: ColorChoice, destination: Destination) -> Console {
        let capable = prepare_terminal() && env::var_os("TERM").map_or(true, |term| term != "dumb");
        let wanted = env::var_os("NO_COLOR").map_or(true, |value| value.is_empty());
        let stream = |is_stdout, is_terminal: bool| {
            let color = choice == ColorChoice::Always
                || (choice == ColorChoice::Auto && is_terminal && capable && wanted);
            Stream { is_stdout, is_terminal, color }
        };
        let (stdout, stderr) =
            (stream(true, io::stdout().is_terminal()), stream(false, io::stderr().is_terminal()));
        // Output that goes through a pipe may reach the terminal at any time, and would tear the line.
        let shows_progress = capable
            && stderr.is_terminal
            && (stdout.is_terminal || destination != Destination::Stdout);
        Console { destination, stdout, stderr, shows_progress, state: Mutex::default() }
    }

    fn report_stream(&self) -> Stream {
        if self.destination == Destination::Stdout {
            self.stdout
        } else {
            self.stderr
        }
    }

    /// The terminal's width, if the report goes to one.
    pub(super) fn columns(&self) -> Option<usize> {
        self.report_stream()
            .is_terminal
            .then(terminal_size)
            .flatten()
            .map(|(columns, _)| columns.max(30))
    }

    pub(super) fn width(&self) -> usize {
        self.columns().unwrap_or(DEFAULT_WIDTH)
    }

    /// In lines. A file or a pipe is taken for a roomy screen.
    pub(super) fn height(&self) -> usize {
        self.report_stream()
            .is_terminal
            .then(terminal_size)
            .flatten()
            .map_or(60, |(_, rows)| rows.max(12))
    }

    pub(super) fn print(&self, lines: impl IntoIterator<Item = Line>) {
        if self.destination != Destination::Nowhere {
            self.write_lines(self.report_stream(), lines);
        }
    }

    /// As [`Console::print`], but no line wraps.
    pub(super) fn print_clipped(&self, lines: impl IntoIterator<Item = Line>) {
        let columns = self.columns().unwrap_or(usize::MAX);
        self.print(lines.into_iter().map(|line| line.clip(columns)));
    }

    /// Prints a message. On a terminal it is broken between words.
    pub fn say(&self, text: &str) {
        self.print(self.labelled(Line::default(), text));
    }

    /// A message after a label. Its first line is broken to fit, and the others are left as they are.
    pub(super) fn labelled(&self, label: Line, text: &str) -> Vec<Line> {
        let (first, rest) = text.trim_end().split_once('\n').unwrap_or((text.trim_end(), ""));
        let indent = label.width();
        let room = self.columns().map_or(usize::MAX, |columns| columns.saturating_sub(indent));
        let mut label = Some(label);
        let wrapped = wrap(first, room)
            .into_iter()
            .map(|part| label.take().unwrap_or_default().pad_to(indent).text(part));
        wrapped.chain(verbatim(rest)).collect()
    }

    pub fn warn(&self, text: &str) {
        self.write_lines(
            self.stderr,
            self.labelled(Line::styled(Style::Notable, "warning: "), text),
        );
    }

    pub fn error(&self, text: &str) {
        self.write_lines(self.stderr, self.labelled(Line::styled(Style::Bad, "error: "), text));
    }

    pub fn json(&self, document: &Json) {
        self.write(self.stdout, format!("{document}\n").as_bytes());
    }

    /// Hands on bytes that are not the judge's own: as they are, or escaped if they go to a terminal.
    pub fn pass_on(&self, to_stdout: bool, bytes: &[u8]) {
        let stream = if to_stdout { self.stdout } else { self.stderr };
        self.clear_status();
        if !stream.is_terminal {
            return self.write(stream, bytes);
        }
        let mut state = self.lock();
        let pending = &mut state.cut_characters[usize::from(to_stdout)];
        pending.extend_from_slice(bytes);
        let last_start = pending.iter().rposition(|byte| byte & 0xc0 != 0x80).unwrap_or(0);
        let is_cut = std::str::from_utf8(&pending[last_start..])
            .is_err_and(|error| error.error_len().is_none());
        let whole: Vec<u8> =
            pending.drain(..if is_cut { last_start } else { pending.len() }).collect();
        let mut text = String::new();
        for piece in whole.split_inclusive(|byte| b"\n\t".contains(byte)) {
            let body = [&b"\r\n"[..], b"\n", b"\t"]
                .iter()
                .find_map(|end| piece.strip_suffix(*end))
                .unwrap_or(piece);
            text += &plain(body);
            text += &String::from_utf8_lossy(&piece[body.len()..]);
        }
        state.mid_line = !text.ends_with('\n');
        drop(state);
        self.write(stream, text.as_bytes());
    }

    pub fn progress(&self, progress: Progress) {
        match progress {
            Progress::Building(source) => self.status(|| format!("building {}", shown(source))),
            Progress::Running { case, index, total } => {
                self.status(|| format!("running {case} ({} of {total})", index + 1))
            }
            Progress::Making(case) => self.status(|| format!("generating {case}")),
            Progress::Timing(label) => {
                self.status(|| format!("timing {label}, to work out the time limit"))
            }
            Progress::Warnings(text) => self.write_lines(self.stderr, verbatim(text)),
        }
    }

    pub(super) fn status(&self, text: impl FnOnce() -> String) {
        if self.shows_progress {
            let line = Line::styled(Style::Faint, format!("  {}", text()))
                .clip(terminal_size().map_or(80, |(columns, _)| columns).saturating_sub(1));
            let mut state = self.lock();
            (state.status, state.status_drawn) =
                (line.render(self.stderr.color), Some(Instant::now()));
            let _ = write!(io::stderr(), "\r{}\x1b[K", state.status);
        }
    }

    /// For progress that changes too fast to read.
    pub(super) fn status_now_and_then(&self, text: impl FnOnce() -> String) {
        if self.shows_progress
            && self
                .lock()
                .status_drawn
                .map_or(true, |time| time.elapsed() > Duration::from_millis(80))
        {
            self.status(text);
        }
    }

    pub fn clear_status(&self) {
        if !std::mem::take(&mut self.lock().status).is_empty() {
            let _ = write!(io::stderr(), "\r\x1b[K");
        }
    }

    /// Makes room for the next run of `--watch`.
    pub fn clear_screen(&self) {
        if self.shows_progress {
            let _ = write!(io::stderr(), "\x1b[H\x1b[2J");
        }
    }

    /// Fails if stdout could not be written. A reader that has gone away is no failure.
    pub fn finish(&self) -> Result<()> {
        self.clear_status();
        match self.lock().failure.take().filter(|error| error.kind() != ErrorKind::BrokenPipe) {
            Some(error) => {
                Err(fault!("cannot write to stdout: {error}; check that its disk has room"))
            }
            None => Ok(()),
        }
    }

    fn write_lines(&self, stream: Stream, lines: impl IntoIterator<Item = Line>) {
        let mut text =
            String::from(if std::mem::take(&mut self.lock().mid_line) { "\n" } else { "" });
        text.extend(lines.into_iter().map(|line| line.render(stream.color) + "\n"));
        self.write(stream, text.as_bytes());
    }

    fn write(&self, stream: Stream, bytes: &[u8]) {
        let mut state = self.lock();
        let mut stderr = io::stderr();
        if !state.status.is_empty() {
            let _ = stderr.write_all(b"\r\x1b[K");
        }
        if !stream.is_stdout {
            let _ = stderr.write_all(bytes);
        } else if let Err(error) = io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())
        {
            if error.kind() == ErrorKind::BrokenPipe {
                Session::interrupt();
            }
            state.failure.get_or_insert(error);
        }
        let _ = stderr.write_all(state.status.as_bytes());
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Text whose layout matters, such as a compiler's.
pub(super) fn verbatim(text: &str) -> impl Iterator<Item = Line> + '_ {
    text.trim_end().lines().map(|line| Line::new(line.replace('\t', "    ")))
}
