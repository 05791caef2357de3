//! The submissions that the pages have made: their runs, and the receipts that the pages show.
//!
//! Unlike a panel's run, a submission takes no other run's place, and only Ctrl-C ends it. Its
//! receipt stays on a page until it is finished and that page has a newer one.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::interface::commands::Call;
use crate::interface::report::page::contest::{receipts_update, ReceiptReporter};
use crate::interface::report::{Event, Reporter};
use crate::interface::web::server::Server;
use crate::interface::web::Topic;
use crate::support::error::{fault, Result};
use crate::support::formats::html::Html;
use crate::support::process::{self, cannot_start};
use crate::support::sync::Mutex;

/// The same code again within this time is a double click, however quickly it was judged.
const DOUBLE_CLICK_TIME: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Receipts {
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    opened: usize,
    /// The oldest first.
    receipts: Vec<Receipt>,
}

struct Receipt {
    number: usize,
    /// `None` if no button was pressed, and abandoned submissions are being judged.
    offer: Option<Offer>,
    opened_at: Instant,
    is_finished: bool,
    html: Html,
    /// The pages that show it.
    topics: Vec<Arc<Topic>>,
}

/// What a press of Submit would hand in.
#[derive(PartialEq)]
pub struct Offer {
    pub sitting_folder: PathBuf,
    pub problem: String,
    pub extension: String,
    pub code: Vec<u8>,
}

/// A receipt whose run has yet to end. Dropping it finishes the receipt, however the run ends.
pub struct OpenReceipt {
    server: Arc<Server>,
    number: usize,
}

impl Receipts {
    pub fn is_busy(&self) -> bool {
        self.state.lock().receipts.iter().any(|receipt| !receipt.is_finished)
    }
}

impl OpenReceipt {
    /// `None` for the second click of a double click.
    pub fn for_offer(
        server: &Arc<Server>,
        topics: Vec<Arc<Topic>>,
        offer: Offer,
    ) -> Result<Option<OpenReceipt>> {
        let mut state = server.receipts.state.lock();
        if let Some(same) = state.receipts.iter().rfind(|old| old.offer.as_ref() == Some(&offer)) {
            if same.opened_at.elapsed() < DOUBLE_CLICK_TIME {
                return Ok(None);
            }
            if !same.is_finished {
                return Err(fault!(
                    Usage,
                    "this same code is being judged, so it was not sent again"
                )
                .next_step("wait for its verdict"));
            }
        }
        for old in state.receipts.iter_mut().filter(|old| old.is_finished) {
            old.topics.retain(|topic| !holds(&topics, topic));
        }
        state.receipts.retain(|old| !old.topics.is_empty());
        Ok(Some(state.open(server, topics, Some(offer))))
    }

    pub fn for_abandoned(server: &Arc<Server>, topic: Arc<Topic>) -> OpenReceipt {
        server.receipts.state.lock().open(server, vec![topic], None)
    }

    /// Does `work` in the background.
    pub fn run(
        self,
        work: impl FnOnce(&Call, &ReceiptReporter) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let session = self.server.session.branch()?;
        let run = move || {
            let show = |html| self.show(html);
            let reporter = ReceiptReporter::new(&show);
            let result = work(&self.server.call(&reporter, &session), &reporter);
            reporter.report(Event::Ended(result.err().as_ref()));
            // Its files must be gone before the server takes the run for finished.
            drop(session);
        };
        process::thread().spawn(run).map(drop).map_err(cannot_start)
    }

    fn show(&self, html: Html) {
        let mut state = self.server.receipts.state.lock();
        let Some(own) = state.receipt(self.number) else { return };
        own.html = html;
        for topic in own.topics.clone() {
            let newest_first = state.receipts.iter().rev();
            let on_page = newest_first.filter(|receipt| holds(&receipt.topics, &topic));
            topic.board.apply(receipts_update(on_page.map(|receipt| &receipt.html)));
        }
    }
}

impl Drop for OpenReceipt {
    fn drop(&mut self) {
        let mut state = self.server.receipts.state.lock();
        let Some(own) = state.receipt(self.number) else { return };
        own.is_finished = true;
        if own.html.as_str().is_empty() {
            state.receipts.retain(|receipt| receipt.number != self.number);
        }
    }
}

impl State {
    fn open(
        &mut self,
        server: &Arc<Server>,
        topics: Vec<Arc<Topic>>,
        offer: Option<Offer>,
    ) -> OpenReceipt {
        self.opened += 1;
        self.receipts.push(Receipt {
            number: self.opened,
            offer,
            opened_at: Instant::now(),
            is_finished: false,
            html: Html::default(),
            topics,
        });
        OpenReceipt { server: Arc::clone(server), number: self.opened }
    }

    fn receipt(&mut self, number: usize) -> Option<&mut Receipt> {
        self.receipts.iter_mut().find(|receipt| receipt.number == number)
    }
}

fn holds(topics: &[Arc<Topic>], wanted: &Topic) -> bool {
    topics.iter().any(|topic| topic.key == wanted.key)
}
