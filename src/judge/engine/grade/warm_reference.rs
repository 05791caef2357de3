//! Gets many answers from a reference without starting its interpreter for each.
//!
//! Each worker keeps a server, which forks for every input. Such a run is called *warm*, and an
//! ordinary run is called *cold*. A warm run is only a short cut. It never reports a failure: if it
//! gives no answer, the caller makes a cold run. And an answer must be made again by a cold run
//! before it counts against a solution.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use super::flow::PreparedFlow;
use super::Tester;
use crate::engine::data::{open_input, reports_crashed_thread};
use crate::engine::problem::{Case, Streams};
use crate::support::disk::write;
use crate::support::error::Result;
use crate::support::limits::Limits;
use crate::support::process::{Program, Server, Worker};
use crate::support::sync::Mutex;

/// A warm run is given up after this long. A longer run gains little from a quick start.
const LONGEST_RUN: Duration = Duration::from_millis(250);
const LONGEST_START: Duration = Duration::from_secs(10);
/// Warm runs stop for good once they have wasted this much more time than they have saved.
const FIRST_CREDIT: Duration = Duration::from_millis(500);
/// The CPU time of a server with all its runs, after which another server takes its place. It stops
/// an endless run even while the judge is suspended.
const SERVER_CPU: Duration = Duration::from_secs(60);

/// The warm runs of one reference. All workers share it.
pub struct WarmReference {
    server: Program,
    server_limits: Limits,
    /// How long one run may take.
    run_timeout: Duration,
    /// How much time may still be wasted.
    credit: Mutex<Duration>,
    is_retired: AtomicBool,
}

impl WarmReference {
    /// It is `None` unless the tester's reference has a server, and needs nothing but stdin and
    /// stdout to answer inputs that are judged like `case`.
    pub fn of(tester: &Tester, case: &Case) -> Option<WarmReference> {
        let reference = tester.reference.as_ref()?;
        let has_one_batch_pass = match &tester.flow {
            PreparedFlow::Compare(_) => true,
            PreparedFlow::Check(checker) => checker.max_passes <= 1,
            PreparedFlow::Interact { .. } | PreparedFlow::Communicate { .. } => false,
        };
        let uses_files = *tester.plan.problem.flow.streams() != Streams::default()
            || !reference.runtime_files.is_empty()
            || case.files.is_some()
            || case.may_be_binary;
        if !has_one_batch_pass || uses_files || !case.arguments.solution.is_empty() {
            return None;
        }
        Some(WarmReference {
            server: reference.fork_server.clone()?,
            server_limits: Limits { cpu: SERVER_CPU, wall: Limits::FOREVER, ..reference.limits },
            run_timeout: LONGEST_RUN.min(reference.limits.cpu),
            credit: Mutex::new(FIRST_CREDIT),
            is_retired: AtomicBool::new(false),
        })
    }

    /// Tries to write the answer to `input` into the file `answer`, and returns whether it did.
    pub fn ask(&self, worker: &mut Worker, input: &Path, answer: &Path) -> Result<bool> {
        let Some(mut server) = self.take_server(worker) else { return Ok(false) };
        let (_, clean_input) = open_input(worker, input, false)?;
        let start_time = server.start_time;
        let started = Instant::now();
        let Some(reply) = server.ask(clean_input.as_os_str().as_encoded_bytes(), self.run_timeout)
        else {
            self.count_waste(started.elapsed() + start_time);
            return Ok(false);
        };
        worker.server = Some(server);

        // If a warm run were to lose its output, a solution that prints nothing would pass.
        if !reply.succeeded || reply.stdout.is_empty() || reports_crashed_thread(&reply.stderr) {
            self.count_waste(started.elapsed());
            return Ok(false);
        }
        *self.credit.lock() += start_time;
        write::spool(&mut reply.stdout.as_slice(), answer, answer)?;
        Ok(true)
    }

    /// Makes no more warm runs. Call it if a cold run has given another answer.
    pub fn retire(&self) {
        self.is_retired.store(true, SeqCst);
    }

    /// Takes the worker's server from it, or else starts one.
    fn take_server<'s>(&self, worker: &mut Worker<'s>) -> Option<Server<'s>> {
        let running = worker.server.take().filter(|server| server.program == self.server);
        if self.is_retired.load(SeqCst) {
            return None;
        }
        if running.is_some() {
            return running;
        }
        let server = Server::start(worker.session, &self.server, self.server_limits, LONGEST_START);
        if server.is_none() {
            self.retire();
        }
        server
    }

    fn count_waste(&self, wasted: Duration) {
        let mut credit = self.credit.lock();
        *credit = credit.saturating_sub(wasted);
        if credit.is_zero() {
            self.retire();
        }
    }
}
