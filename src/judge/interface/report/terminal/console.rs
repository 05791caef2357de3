//! Writes to the judge's stdout and stderr.
//!
//! The console fits text to the size of the terminal. It also keeps the status line: one line of
//! progress on stderr, which is redrawn below everything else that is printed.

use std::env;
use std::io::{self, ErrorKind, Write};
use std::time::{Duration, Instant};

use super::line::{verbatim, wrap, Line, Style};
use super::stream::{ColorChoice, ReportDestination, Stream, StreamKind};
use crate::interface::report::visible::StreamEscaper;
use crate::support::error::{fault, Result};
use crate::support::formats::json::Json;
use crate::support::locale::Locale;
use crate::support::process::{prepare_terminal, terminal_size};
use crate::support::sync::Mutex;

/// The size that is assumed when the report goes to a file or a pipe.
pub(super) const DEFAULT_WIDTH: usize = 100;
const DEFAULT_HEIGHT: usize = 60;
/// A smaller terminal is treated as if it had this size.
const MIN_WIDTH: usize = 30;
const MIN_HEIGHT: usize = 12;

/// The status line assumes this width if the terminal's size is unknown.
const FALLBACK_STATUS_WIDTH: usize = 80;

/// Progress that changes fast is redrawn no more often than this.
const REDRAW_PERIOD: Duration = Duration::from_millis(80);

const ERASE_LINE: &str = "\r\x1b[K";
const ERASE_REST_OF_LINE: &str = "\x1b[K";
const ERASE_SCREEN: &str = "\x1b[H\x1b[2J";

pub struct Console {
    destination: ReportDestination,
    stdout: Stream,
    stderr: Stream,
    shows_progress: bool,
    /// Called when a write finds that stdout is a pipe whose reader has closed it.
    on_broken_pipe: fn(),
    state: Mutex<ConsoleState>,
}

#[derive(Default)]
struct ConsoleState {
    locale: Locale,
    /// The status line as it is on the screen, or empty if there is none.
    status: String,
    status_drawn: Option<Instant>,
    stdout_escaper: StreamEscaper,
    stderr_escaper: StreamEscaper,
    /// Whether a solution's output has left the cursor in the middle of a line.
    is_mid_line: bool,
    /// The first failure to write to stdout, other than a broken pipe.
    write_error: Option<io::Error>,
}

impl Console {
    pub fn new(
        choice: ColorChoice,
        destination: ReportDestination,
        on_broken_pipe: fn(),
    ) -> Console {
        let understands_escapes =
            prepare_terminal() && env::var_os("TERM").unwrap_or_default() != "dumb";
        let stdout = Stream::new(StreamKind::Stdout, choice, understands_escapes);
        let stderr = Stream::new(StreamKind::Stderr, choice, understands_escapes);
        // A report that goes through a pipe may reach the terminal at any time, and would be mixed
        // up with the status line.
        let report_is_piped = destination == ReportDestination::Stdout && !stdout.is_terminal;
        let shows_progress = understands_escapes && stderr.is_terminal && !report_is_piped;
        Console {
            destination,
            stdout,
            stderr,
            shows_progress,
            on_broken_pipe,
            state: Mutex::default(),
        }
    }

    pub(super) fn locale(&self) -> Locale {
        self.state.lock().locale
    }

    pub(super) fn set_locale(&self, locale: Locale) {
        self.state.lock().locale = locale;
    }

    fn report_stream(&self) -> Stream {
        match self.destination {
            ReportDestination::Stdout => self.stdout,
            ReportDestination::Stderr | ReportDestination::Nowhere => self.stderr,
        }
    }

    /// The columns and rows of the terminal that the report goes to, if it goes to one.
    fn terminal_size(&self) -> Option<(usize, usize)> {
        if self.report_stream().is_terminal {
            terminal_size()
        } else {
            None
        }
    }

    /// The terminal's width, if the report goes to a terminal.
    pub(super) fn columns(&self) -> Option<usize> {
        let (columns, _) = self.terminal_size()?;
        Some(columns.max(MIN_WIDTH))
    }

    pub(super) fn width(&self) -> usize {
        self.columns().unwrap_or(DEFAULT_WIDTH)
    }

    pub(super) fn height(&self) -> usize {
        match self.terminal_size() {
            Some((_, rows)) => rows.max(MIN_HEIGHT),
            None => DEFAULT_HEIGHT,
        }
    }

    pub(super) fn print(&self, lines: impl IntoIterator<Item = Line>) {
        if self.destination != ReportDestination::Nowhere {
            self.write_lines(self.report_stream(), lines);
        }
    }

    /// Like [`Console::print`], but cuts off a line that is wider than the terminal.
    pub(super) fn print_clipped(&self, lines: impl IntoIterator<Item = Line>) {
        let columns = self.columns().unwrap_or(usize::MAX);
        self.print(lines.into_iter().map(|line| line.clip(columns)));
    }

    /// Prints a message. On a terminal, the message is wrapped at spaces.
    pub(super) fn say(&self, text: &str) {
        self.print_labelled(Line::default(), text);
    }

    pub(super) fn blank_line(&self) {
        self.print([Line::default()]);
    }

    pub(super) fn print_labelled(&self, label: Line, text: &str) {
        self.print(self.labelled(label, text));
    }

    /// Lays out a message after a label. The message's first line is wrapped to fit the terminal.
    /// Its other lines, such as a compiler's output, are left as they are.
    pub(super) fn labelled(&self, label: Line, text: &str) -> Vec<Line> {
        let text = text.trim_end();
        let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
        let indent = label.width();
        let room = self.columns().unwrap_or(usize::MAX).saturating_sub(indent);

        let mut lines = Vec::new();
        let mut start = label;
        for part in wrap(first, room) {
            lines.push(start.text(part));
            start = Line::default().pad_to(indent);
        }
        lines.extend(verbatim(rest));
        lines
    }

    pub(super) fn warn(&self, text: &str) {
        self.write_lines(
            self.stderr,
            self.labelled(Line::styled(Style::Notable, "warning: "), text),
        );
    }

    pub(super) fn error(&self, text: &str) {
        self.write_lines(self.stderr, self.labelled(Line::styled(Style::Bad, "error: "), text));
    }

    pub(super) fn compiler_warnings(&self, text: &str) {
        self.write_lines(self.stderr, verbatim(text));
    }

    pub(super) fn json(&self, document: &Json) {
        self.write(self.stdout, format!("{document}\n").as_bytes());
    }

    pub(super) fn pass_to_stdout(&self, bytes: &[u8]) {
        self.pass_on(self.stdout, bytes);
    }

    pub(super) fn pass_to_stderr(&self, bytes: &[u8]) {
        self.pass_on(self.stderr, bytes);
    }

    /// Forwards bytes such as a solution's output. They are escaped only if they go to a terminal.
    fn pass_on(&self, stream: Stream, bytes: &[u8]) {
        self.clear_status();
        if !stream.is_terminal {
            self.write(stream, bytes);
            return;
        }
        let mut state = self.state.lock();
        let escaper = match stream.kind {
            StreamKind::Stdout => &mut state.stdout_escaper,
            StreamKind::Stderr => &mut state.stderr_escaper,
        };
        let text = escaper.escape(bytes);
        state.is_mid_line = !text.ends_with('\n');
        drop(state);
        self.write(stream, text.as_bytes());
    }

    /// Shows the last bytes of a solution's output, if they are only the start of a character.
    pub(super) fn end_passed_output(&self) {
        let stdout_rest = self.state.lock().stdout_escaper.finish();
        let stderr_rest = self.state.lock().stderr_escaper.finish();
        for (stream, rest) in [(self.stdout, stdout_rest), (self.stderr, stderr_rest)] {
            if !rest.is_empty() {
                self.pass_on(stream, rest.as_bytes());
            }
        }
    }

    /// Draws the status line. `text` is called only if the status line is shown.
    pub(super) fn status(&self, text: impl FnOnce() -> String) {
        if !self.shows_progress {
            return;
        }
        let columns = match terminal_size() {
            Some((columns, _rows)) => columns,
            None => FALLBACK_STATUS_WIDTH,
        };
        // A line that filled the last column would wrap on some terminals.
        let line =
            Line::styled(Style::Faint, format!("  {}", text())).clip(columns.saturating_sub(1));
        let mut state = self.state.lock();
        state.status = line.render(self.stderr.has_color);
        state.status_drawn = Some(Instant::now());
        let _ = write!(io::stderr(), "\r{}{ERASE_REST_OF_LINE}", state.status);
    }

    /// Like [`Console::status`], but draws at most once in each [`REDRAW_PERIOD`].
    pub(super) fn status_throttled(&self, text: impl FnOnce() -> String) {
        let was_just_drawn =
            self.state.lock().status_drawn.is_some_and(|time| time.elapsed() < REDRAW_PERIOD);
        if !was_just_drawn {
            self.status(text);
        }
    }

    pub(super) fn clear_status(&self) {
        let mut state = self.state.lock();
        if !state.status.is_empty() {
            state.status.clear();
            let _ = write!(io::stderr(), "{ERASE_LINE}");
        }
    }

    /// Makes room for the next round of `--watch`.
    pub(super) fn clear_screen(&self) {
        if self.shows_progress {
            let _ = write!(io::stderr(), "{ERASE_SCREEN}");
        }
    }

    /// Fails if a write to stdout has failed. A broken pipe does not count as a failure.
    pub(super) fn finish(&self) -> Result<()> {
        self.clear_status();
        match self.state.lock().write_error.take() {
            Some(error) => {
                Err(fault!(Write, "to stdout: {error}").next_step("check that its disk has room"))
            }
            None => Ok(()),
        }
    }

    fn write_lines(&self, stream: Stream, lines: impl IntoIterator<Item = Line>) {
        let mut text = String::new();
        if std::mem::take(&mut self.state.lock().is_mid_line) {
            text.push('\n');
        }
        for line in lines {
            text += &line.render(stream.has_color);
            text.push('\n');
        }
        self.write(stream, text.as_bytes());
    }

    /// Erases the status line, writes the bytes, and draws the status line again below them.
    fn write(&self, stream: Stream, bytes: &[u8]) {
        let mut state = self.state.lock();
        let mut stderr = io::stderr();
        if !state.status.is_empty() {
            let _ = stderr.write_all(ERASE_LINE.as_bytes());
        }
        match stream.kind {
            StreamKind::Stdout => {
                match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
                    Ok(()) => {}
                    Err(error) if error.kind() == ErrorKind::BrokenPipe => (self.on_broken_pipe)(),
                    Err(error) => {
                        state.write_error.get_or_insert(error);
                    }
                }
            }
            StreamKind::Stderr => {
                let _ = stderr.write_all(bytes);
            }
        }
        let _ = stderr.write_all(state.status.as_bytes());
    }
}
