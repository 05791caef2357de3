//! What lasts from one request to the next.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::contest::Receipts;
use super::Topic;
use crate::features::contest::GhostCache;
use crate::interface::commands::context::Context;
use crate::interface::commands::{Call, TypedOption};
use crate::interface::report::page::Frame;
use crate::interface::report::{Event, Reporter};
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::url;
use crate::support::process::Session;
use crate::support::sync::Mutex;

/// After Ctrl-C the runs get this long to tidy up.
const TIME_TO_END: Duration = Duration::from_secs(2);
const POLL_PERIOD: Duration = Duration::from_millis(10);

pub struct Server {
    pub session: Session,
    pub ghosts: GhostCache,
    pub receipts: Receipts,
    /// These three are as in [`Call`].
    dojang: String,
    options_to_repeat: Vec<TypedOption>,
    wants_sandbox: Option<bool>,
    topics: Mutex<HashMap<TopicKey, Arc<Topic>>>,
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
    /// The topic that the problem has now.
    pub fn of_problem(context: &Context, name: &str) -> Result<TopicKey> {
        let sealed_by = context.contest_of(Some(name))?.map(|(sitting, _)| sitting.folder());
        Ok(TopicKey::Problem { name: name.to_string(), sealed_by })
    }
}

/// The reporter of a request. What matters there is returned, and not reported.
struct Silence;

impl Reporter for Silence {
    fn report(&self, _event: Event) {}

    fn finish(&self) -> Result<()> {
        Ok(())
    }
}

impl Server {
    pub fn new(session: Session, call: &Call) -> Server {
        Server {
            session,
            ghosts: GhostCache::default(),
            receipts: Receipts::default(),
            dojang: call.dojang.clone(),
            options_to_repeat: call.options_to_repeat.clone(),
            wants_sandbox: call.wants_sandbox,
            topics: Mutex::default(),
        }
    }

    pub fn call<'a>(&self, reporter: &'a dyn Reporter, session: &'a Session) -> Call<'a> {
        Call {
            reporter,
            dojang: self.dojang.clone(),
            options_to_repeat: self.options_to_repeat.clone(),
            wants_sandbox: self.wants_sandbox,
            session: Some(session),
        }
    }

    /// Calls `work` with the workspace as it is now.
    pub fn with_context<T>(&self, work: impl FnOnce(&Context) -> Result<T>) -> Result<T> {
        work(&Context::load(&self.call(&Silence, &self.session))?)
    }

    /// `page` is the address of the topic's page.
    pub fn topic(&self, key: TopicKey, page: &str) -> Arc<Topic> {
        let mut topics = self.topics.lock();
        let topic = topics.entry(key.clone()).or_insert_with(|| Arc::new(Topic::new(key, page)));
        Arc::clone(topic)
    }

    pub fn topics(&self) -> Vec<Arc<Topic>> {
        self.topics.lock().values().cloned().collect()
    }

    pub fn wait_for_runs(&self) {
        let deadline = Instant::now() + TIME_TO_END;
        while Instant::now() < deadline && self.is_busy() {
            sleep(POLL_PERIOD);
        }
    }

    fn is_busy(&self) -> bool {
        self.receipts.is_busy() || self.topics().iter().any(|topic| topic.is_busy())
    }
}

/// `page` is the address of a page that gets updates.
pub fn frame<'a>(context: &'a Context, page: Option<&str>) -> Result<Frame<'a>> {
    let running = context.running_sitting()?;
    let contest = running.map_or("", |sitting| &sitting.contest.name);
    Ok(Frame {
        workspace: files::name(context.root()),
        locale: context.locale,
        running,
        events: page.map(|page| format!("{page}/events?during={}", url::encode(contest))),
    })
}
