//! A problem or a contest that has had its page open: its runs, what they reported, and its viewers.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Weak};
use std::thread::{sleep, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use super::board::{Board, Seen};
use super::server::Server;
use crate::engine::contest::Sitting;
use crate::interface::commands::context::Context;
use crate::interface::commands::Call;
use crate::interface::report::page::{PageReporter, Panel, Update};
use crate::interface::report::{Event, Reporter};
use crate::support::browser::site::{EventStream, Request, Response};
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::process::{self, cannot_start, Session};
use crate::support::sync::Mutex;

/// How often a stream checks that its page is open, and that no contest has begun or ended.
const CHECK_PERIOD: Duration = Duration::from_secs(1);
/// A stream sends at most one message in this time, which is about one frame of a screen.
const LEAST_TIME_BETWEEN_MESSAGES: Duration = Duration::from_millis(16);

pub struct Topic {
    pub key: TopicKey,
    /// The address of its page.
    page: String,
    pub board: Board,
    /// The file that the page is about. The lock is held from choosing a file until it is shown, so
    /// that an older choice never follows a newer one.
    pub shown_file: Mutex<Option<FileVersion>>,
    /// The file that was last judged to the end.
    pub judged_file: Mutex<Option<FileVersion>>,
    viewers: AtomicUsize,
    latest_runs: Mutex<HashMap<Panel, Run>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum TopicKey {
    /// A problem has another topic while a contest seals it, so no earlier result shows there.
    /// `sealed_by` is the folder of that sitting.
    Problem { name: String, sealed_by: Option<PathBuf> },
    /// `person` is the name under which the user has started it.
    Contest { name: String, person: Option<String> },
}

impl TopicKey {
    /// The key that the problem has now.
    pub fn of_problem(context: &Context, name: &str) -> Result<TopicKey> {
        let sealed_by = context.contest_of(Some(name))?.map(|(sitting, _)| sitting.folder());
        Ok(TopicKey::Problem { name: name.to_string(), sealed_by })
    }
}

/// A file as of one save.
#[derive(Clone, PartialEq)]
pub struct FileVersion {
    pub path: PathBuf,
    modified: Option<SystemTime>,
}

impl FileVersion {
    pub fn now(path: &Path) -> FileVersion {
        FileVersion { path: path.to_path_buf(), modified: files::modified(path) }
    }
}

struct Run {
    /// The run's thread owns the session, so that its files go when it ends.
    session: Weak<Session>,
    thread: JoinHandle<()>,
}

impl Run {
    fn stop(&self) {
        if let Some(session) = self.session.upgrade() {
            session.set_cancelled(true);
        }
    }
}

impl Topic {
    pub fn new(key: TopicKey, page: String) -> Topic {
        Topic {
            key,
            page,
            board: Board::default(),
            shown_file: Mutex::default(),
            judged_file: Mutex::default(),
            viewers: AtomicUsize::new(0),
            latest_runs: Mutex::default(),
        }
    }

    pub fn has_viewers(&self) -> bool {
        self.viewers.load(SeqCst) > 0
    }

    pub fn is_busy(&self) -> bool {
        self.latest_runs.lock().values().any(|run| !run.thread.is_finished())
    }

    pub fn is_running(&self, panel: Panel) -> bool {
        self.latest_runs.lock().get(&panel).is_some_and(|run| !run.thread.is_finished())
    }

    pub fn stop(&self, panel: Panel) {
        if let Some(run) = self.latest_runs.lock().get(&panel) {
            run.stop();
        }
    }

    /// Stops the panel's run, and empties the panel.
    pub fn clear(&self, panel: Panel) {
        let earlier = self.latest_runs.lock().remove(&panel);
        if let Some(run) = earlier {
            run.stop();
            let _ = run.thread.join();
        }
        self.board.apply_all(panel.cleared());
    }

    /// Starts `work` in the background, in place of the panel's earlier run. `doing` is its first
    /// headline.
    pub fn start(
        self: &Arc<Topic>,
        server: &Arc<Server>,
        panel: Panel,
        doing: String,
        work: impl FnOnce(Call, &PageReporter) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let session = Arc::new(server.session.branch()?);
        let weak_session = Arc::downgrade(&session);
        let mut runs = self.latest_runs.lock();
        let earlier = runs.remove(&panel);
        let topic = Arc::clone(self);
        let server = Arc::clone(server);
        if let Some(earlier) = &earlier {
            earlier.stop();
        }
        let run = move || {
            // Two runs must not write into one panel at once.
            if let Some(earlier) = earlier {
                let _ = earlier.thread.join();
            }
            let send = |update| topic.board.apply(update);
            let reporter = PageReporter::begin(panel, &topic.page, &doing, &send);
            let result = work(server.call(&reporter, &session), &reporter);
            reporter.report(Event::Ended(result.err().as_ref()));
        };
        let thread = process::thread().spawn(run).map_err(cannot_start)?;
        runs.insert(panel, Run { session: weak_session, thread });
        Ok(())
    }

    /// The stream of updates for one open page.
    pub fn events(self: Arc<Topic>, root: &Path, request: &Request) -> Response {
        self.events_with(root, request, Vec::new)
    }

    /// `own_news` gives the updates that are for this page alone. It is asked at each check, and
    /// after each change of the board.
    pub fn events_with(
        self: Arc<Topic>,
        root: &Path,
        request: &Request,
        own_news: impl FnMut() -> Vec<Update> + 'static,
    ) -> Response {
        let root = root.to_path_buf();
        let during = request.field("during").map(String::from);
        Response::events(move |stream| {
            self.viewers.fetch_add(1, SeqCst);
            let result = self.send_until(stream, own_news, || running_contest(&root) != during);
            self.viewers.fetch_sub(1, SeqCst);
            result
        })
    }

    /// A page that `is_outdated` is told to load again.
    fn send_until(
        &self,
        stream: &mut EventStream,
        mut own_news: impl FnMut() -> Vec<Update>,
        is_outdated: impl Fn() -> bool,
    ) -> io::Result<()> {
        let mut seen = Seen::default();
        while !is_outdated() {
            stream.check_open()?;
            let next_check = Instant::now() + CHECK_PERIOD;
            while let Some(patience) = next_check.checked_duration_since(Instant::now()) {
                let mut updates = self.board.news(&mut seen, patience);
                updates.extend(own_news());
                if !updates.is_empty() {
                    stream.send(&Update::message(&updates))?;
                    sleep(LEAST_TIME_BETWEEN_MESSAGES);
                }
            }
        }
        stream.send(&Update::message(&[Update::Reload]))
    }
}

fn running_contest(root: &Path) -> Option<String> {
    let sitting = Sitting::latest(root).ok()??;
    sitting.is_running(SystemTime::now()).then_some(sitting.contest.name)
}
