//! Finds and measures a program and all its descendants, which are called the members here.
//!
//! A launcher adopts orphans, so the members are exactly the launcher's descendants.
//!
//! # CPU time
//!
//! There are three ways to add up the members' time. Each can miss some, so the largest sum counts.
//!
//! - The system's own figures cover the living members and the children that they waited for. That
//!   is everything, unless a member *discards* its children: it ignores `SIGCHLD` or sets
//!   `SA_NOCLDWAIT`, and the system then forgets each child as it ends.
//! - A [`CpuLedger`] covers every member up to the last sample that found it.
//! - A [`CpuCounter`] also covers children that live between two samples. It is attached once a
//!   member is seen to discard its children.

use std::ffi::c_int;
use std::time::{Duration, Instant};

use super::cpu_counter::CpuCounter;
use super::memory::PeakMemory;
use super::procfs::{self, ProcessStat, ProcessState, TaskFolder};
use super::queue_time::QueueTime;
use crate::support::limits::{Size, Usage};
use crate::support::process::platform::cpu_ledger::CpuLedger;
use crate::support::process::platform::sys::{self, Pid};
use crate::support::process::{UsageSample, SAMPLE_PERIOD};

/// How often a sample is thorough. A thorough sample also reads the time spent waiting for a core,
/// and searches for new members even if no process seems to be new.
const THOROUGH_PERIOD: Duration = Duration::from_millis(100);
/// How often samples are taken when nothing else can count the time of discarded children.
const RAPID_PERIOD: Duration = Duration::from_millis(1);

const SIGCONT: c_int = 18;
const SIGSTOP: c_int = 19;

#[derive(Default)]
pub struct ProcessTree {
    leader: Pid,
    /// The latest reading of each member. A parent comes before its children.
    members: Vec<ProcessStat>,
    /// The processes of the machine at the last search, sorted by id. Each has been asked for its
    /// parent and need not be asked again, so this list is kept from run to run.
    searched: Vec<TaskFolder>,
    /// [`procfs::newest_id`] at the last search. While it stays the same, no process is new,
    /// unless the ids have wrapped around or `/proc` hides this figure.
    newest_id: Option<Pid>,
    last_thorough_sample: Option<Instant>,
    /// The largest sum of CPU time so far.
    cpu: Duration,
    ledger: CpuLedger,
    discarded_children: DiscardedChildren,
    memory: PeakMemory,
    queue_time: QueueTime,
}

/// How the time of discarded children is counted.
#[derive(Default)]
enum DiscardedChildren {
    #[default]
    NoneSeen,
    /// `cpu_before` is what the members had used when the counter was attached.
    Counted { counter: CpuCounter, cpu_before: Duration },
    /// The system allows no counter.
    Sampled,
}

impl ProcessTree {
    pub fn begin(&mut self, leader: Pid) {
        self.leader = leader;
    }

    /// Returns the CPU time and the memory that were seen, and forgets the run. Call it once every
    /// member has ended.
    pub fn finish(&mut self) -> Usage {
        let cpu = self.cpu.max(self.counted_cpu());
        let usage = Usage { cpu, memory: self.memory.peak(), ..Usage::default() };
        let searched = std::mem::take(&mut self.searched);
        *self = ProcessTree { searched, ..ProcessTree::default() };
        usage
    }

    pub fn sample_period(&self) -> Duration {
        match self.discarded_children {
            DiscardedChildren::Sampled => RAPID_PERIOD,
            DiscardedChildren::NoneSeen | DiscardedChildren::Counted { .. } => SAMPLE_PERIOD,
        }
    }

    pub fn sample(&mut self) -> UsageSample {
        if self.members.is_empty() {
            self.members.extend(ProcessStat::read(self.leader));
        }
        // The group is suspended once, at the sample that first sees a discarded child.
        let was_suspended_earlier = !matches!(self.discarded_children, DiscardedChildren::NoneSeen);
        // This comes before the search, which is slow among hundreds of busy children.
        if !was_suspended_earlier && self.has_member_that_discards_children() {
            self.attach_counter();
        }

        let is_thorough = match self.last_thorough_sample {
            Some(then) => then.elapsed() >= THOROUGH_PERIOD,
            None => true,
        };
        let newest_id = procfs::newest_id();
        if is_thorough || newest_id != self.newest_id {
            self.newest_id = newest_id;
            self.find_new_members();
        }
        self.read_members();
        if was_suspended_earlier {
            self.resume_stragglers();
        }
        if is_thorough {
            self.last_thorough_sample = Some(Instant::now());
            self.queue_time.update(&self.members);
        }
        self.memory.update(&self.members);

        UsageSample {
            // A blocked program's timer threads still use a few microseconds. Rounding to ticks hides
            // that, so that an interactive run can tell that the program is idle.
            cpu: procfs::in_whole_ticks(self.cpu),
            memory: self.memory.peak(),
            queued: self.queue_time.total(),
            is_ready: self.members.iter().any(|member| member.state == ProcessState::Ready),
            tasks: self.members.iter().map(|member| member.threads).sum(),
            ..UsageSample::default()
        }
    }

    /// A thread of each member, as of the last sample.
    pub fn processes(&self) -> Vec<Pid> {
        self.members.iter().map(|member| member.living_thread).collect()
    }

    /// The bytes that the members have written so far, to anywhere. It is `None` if no member's
    /// count can be read.
    pub fn written(&self) -> Option<Size> {
        let each = self.members.iter().filter_map(|member| procfs::written_by(member.pid));
        each.reduce(|sum, written| sum + written)
    }

    /// Whether every member has closed its stdout and lives on. A process that is ending closes its
    /// stdout too, but it does not go to sleep afterwards.
    pub fn has_closed_stdout(&self) -> bool {
        self.members.iter().all(|member| {
            !procfs::is_stdout_a_pipe(member.pid)
                && procfs::is_in_state(member.pid, ProcessState::Sleeping)
        })
    }

    fn member(&self, pid: Pid) -> Option<&ProcessStat> {
        self.members.iter().find(|member| member.pid == pid)
    }

    /// Asks each process that is new on the machine for its parent.
    fn find_new_members(&mut self) {
        let processes = procfs::all_processes();
        let mut candidates = Vec::new();
        for process in &processes {
            let is_new = self.searched.binary_search(process).is_err();
            if is_new && self.member(process.id).is_none() {
                candidates.extend(ProcessStat::read(process.id));
            }
        }
        self.searched = processes;

        // Ids wrap around, so a child can be listed before its parent, and need another round.
        let launcher = sys::own_pid();
        loop {
            let count_before = self.members.len();
            for candidate in std::mem::take(&mut candidates) {
                if candidate.parent == launcher || self.member(candidate.parent).is_some() {
                    self.members.push(candidate);
                } else {
                    candidates.push(candidate);
                }
            }
            if self.members.len() == count_before {
                return;
            }
        }
    }

    /// Reads each member anew, drops those that are gone, and updates the CPU time. Parents are read
    /// first, so a child that is waited for meanwhile is not counted twice.
    fn read_members(&mut self) {
        let mut reported_cpu = Duration::ZERO;
        for earlier in std::mem::take(&mut self.members) {
            let Some(member) = ProcessStat::read(earlier.pid) else { continue };
            reported_cpu += member.cpu_with_children;
            if let Some(own_cpu) = procfs::own_cpu(member.pid) {
                self.ledger.record(member.pid, own_cpu);
            }
            self.members.push(member);
        }
        self.cpu = self.cpu.max(reported_cpu).max(self.ledger.total()).max(self.counted_cpu());
    }

    fn has_member_that_discards_children(&self) -> bool {
        self.members.iter().any(|member| member.ignores_sigchld || self.was_discarded(member))
    }

    /// `/proc` does not show `SA_NOCLDWAIT`, so it is known by its effect. Every process has page
    /// faults, and waiting for a child adds them to a count of the parent's. So a child was discarded
    /// if it is gone, and that count is as it was at the last sample.
    fn was_discarded(&self, child: &ProcessStat) -> bool {
        let Some(parent_before) = self.member(child.parent) else { return false };
        let child_exists = procfs::own_cpu(child.pid).is_some();
        if child_exists {
            return false;
        }
        let Some(parent_now) = ProcessStat::read(child.parent) else { return false };
        parent_now.children_faults == parent_before.children_faults
    }

    /// The process group is suspended meanwhile. Otherwise a child that is started between the search
    /// and the attaching would never be counted.
    fn attach_counter(&mut self) {
        sys::signal_group(self.leader, SIGSTOP);
        self.find_new_members();
        self.read_members();
        let threads: Vec<Pid> =
            self.members.iter().flat_map(|member| procfs::threads_of(member.pid)).collect();
        self.discarded_children = match CpuCounter::attach(&threads) {
            Some(counter) => DiscardedChildren::Counted { counter, cpu_before: self.cpu },
            None => DiscardedChildren::Sampled,
        };
        sys::signal_group(self.leader, SIGCONT);
    }

    /// If a `fork` lasted from before the `SIGSTOP` until after the `SIGCONT`, Linux gives the new
    /// child only the `SIGSTOP`. That child would wait for ever.
    fn resume_stragglers(&self) {
        if self.members.iter().any(|member| member.state == ProcessState::Suspended) {
            sys::signal_group(self.leader, SIGCONT);
        }
    }

    /// The members' CPU time by the counter, or zero if there is no counter.
    fn counted_cpu(&self) -> Duration {
        match &self.discarded_children {
            DiscardedChildren::Counted { counter, cpu_before } => *cpu_before + counter.read(),
            DiscardedChildren::NoneSeen | DiscardedChildren::Sampled => Duration::ZERO,
        }
    }
}
