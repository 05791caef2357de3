//! What lasts from one request to the next.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::contest::Receipts;
use super::topic::{Topic, TopicKey};
use crate::engine::contest::{Contest, Sitting};
use crate::features::contest::GhostCache;
use crate::interface::commands::context::Context;
use crate::interface::commands::{Call, TypedOption};
use crate::interface::report::page::address;
use crate::interface::report::{Event, Reporter};
use crate::support::error::Result;
use crate::support::locale::Locale;
use crate::support::process::Session;
use crate::support::sync::Mutex;

/// After Ctrl-C the runs get this long to tidy up.
const TIME_TO_END: Duration = Duration::from_secs(2);
const POLL_PERIOD: Duration = Duration::from_millis(10);

pub struct Server {
    pub session: Session,
    pub ghosts: GhostCache,
    pub receipts: Receipts,
    /// These four are as in [`Call`].
    dojang: String,
    options_to_repeat: Vec<TypedOption>,
    wants_sandbox: Option<bool>,
    locale: Option<Locale>,
    topics: Mutex<HashMap<TopicKey, Arc<Topic>>>,
}

/// The reporter of a request. What matters there is returned, and not reported.
struct Silence;

impl Reporter for Silence {
    fn report(&self, _event: Event) {}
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
            locale: call.locale,
            topics: Mutex::default(),
        }
    }

    pub fn call<'a>(&self, reporter: &'a dyn Reporter, session: &'a Session) -> Call<'a> {
        Call {
            reporter,
            dojang: self.dojang.clone(),
            options_to_repeat: self.options_to_repeat.clone(),
            wants_sandbox: self.wants_sandbox,
            locale: self.locale,
            session: Some(session),
        }
    }

    /// Calls `work` with the workspace as it is now.
    pub fn with_context<T>(&self, work: impl FnOnce(&Context) -> Result<T>) -> Result<T> {
        work(&Context::load(&self.call(&Silence, &self.session))?)
    }

    /// The topic that a problem has now.
    pub fn problem_topic(&self, context: &Context, name: &str) -> Result<Arc<Topic>> {
        let page = address::problem(&context.name_to_show(name));
        Ok(self.topic(TopicKey::of_problem(context, name)?, page))
    }

    /// The topic that a problem has while no contest seals it.
    pub fn unsealed_topic(&self, name: &str) -> Arc<Topic> {
        let key = TopicKey::Problem { name: name.to_string(), sealed_by: None };
        self.topic(key, address::problem(name))
    }

    /// `sitting` is the user's, if they have started the contest.
    pub fn contest_topic(&self, contest: &Contest, sitting: Option<&Sitting>) -> Arc<Topic> {
        let person = sitting.map(|sitting| sitting.person.clone());
        let key = TopicKey::Contest { name: contest.name.clone(), person };
        self.topic(key, address::contest(&contest.name))
    }

    fn topic(&self, key: TopicKey, page: String) -> Arc<Topic> {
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
