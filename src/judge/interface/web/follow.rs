//! Judges a problem's solution after each save, for as long as its page is open.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread::sleep;
use std::time::Duration;

use super::judging::{self, Trigger};
use super::server::Server;
use super::topic::{Topic, TopicKey};
use crate::engine::grade::Solution;
use crate::features::practice::pasted::Pastes;
use crate::features::watch::{Change, IdleWatcher, WatchedProblems};
use crate::interface::commands::{watching, Target};
use crate::interface::report::page::{Panel, Update};
use crate::support::error::Result;
use crate::support::process::Session;

const GLANCE_PERIOD: Duration = Duration::from_millis(40);
/// While the workspace or the problem does not load, it is tried again this often.
const RETRY_PERIOD: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Follower {
    watcher: IdleWatcher,
    /// Whether its page has been closed since the last look. A save from that time is not news, as
    /// the terminal may have judged it.
    was_away: bool,
}

pub fn until_interrupted(server: &Arc<Server>) {
    let mut followers: HashMap<TopicKey, Follower> = HashMap::new();
    while !Session::interrupted() {
        for topic in server.topics() {
            let TopicKey::Problem { name, .. } = &topic.key else { continue };
            if !topic.has_viewers() {
                if let Some(follower) = followers.get_mut(&topic.key) {
                    follower.was_away = true;
                }
                continue;
            }
            let follower = followers.entry(topic.key.clone()).or_default();
            if !follower.was_away && !follower.watcher.wants_look() {
                continue;
            }
            match follower.look(server, &topic, name) {
                Ok(()) => topic.board.apply(Update::no_trouble()),
                Err(error) => {
                    topic.clear(Panel::Result);
                    topic.board.apply(Update::trouble(&error));
                    *follower = Follower::default();
                    sleep(RETRY_PERIOD);
                }
            }
        }
        sleep(GLANCE_PERIOD);
    }
}

impl Follower {
    fn look(&mut self, server: &Arc<Server>, topic: &Arc<Topic>, name: &str) -> Result<()> {
        let change = server.with_context(|context| {
            // A contest has begun or ended, and the page is about to load again under another topic.
            if TopicKey::of_problem(context, name)? != topic.key {
                return Ok(Change::Nothing);
            }
            let problems = WatchedProblems::Named(vec![name.to_string()]);
            let mut list = watching::watch_list(context, &Target::default(), problems);
            if let Some(paste) = Pastes::newest(context.solutions()?, name)? {
                list.solutions.push(Solution::file(&paste));
            }
            Ok(self.watcher.look(&list, || topic.stop(Panel::Result)))
        })?;
        let was_away = std::mem::take(&mut self.was_away);
        let trigger = match change {
            Change::Nothing => return Ok(()),
            Change::Solution if !was_away => Trigger::Saved,
            Change::Solution | Change::FirstLook | Change::Other => Trigger::Again,
        };
        judging::judge_latest(server, topic, name, trigger)
    }
}
