//! Finds and measures everything that a run has started, through Linux's `/proc`.
//!
//! A launcher adopts orphans, so the family is all of the launcher's descendants. Not every kernel
//! lists a process's children, so each process of the machine is asked for its parent, once.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::os::unix::fs::DirEntryExt;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::support::limits::Size;
use crate::support::process::platform::sys::Pid;
use crate::support::process::Sample;

/// The unit of the times in `/proc/PID/stat`.
const TICK: Duration = Duration::from_millis(10);
/// How often what is costly, and changes slowly, is read.
const SLOW_PERIOD: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Family {
    members: Vec<Pid>,
    /// Every process that has been asked. An id may be used again, but its inode is then another.
    asked: HashSet<(Pid, u64)>,
    /// The id that the system gave out last. While it stands, no process is new.
    newest_id: String,
    last_thorough: Option<Instant>,
    /// For each thread, how many nanoseconds it had waited for a processor when last seen.
    queued_by_thread: HashMap<Pid, u64>,
    queued: Duration,
    /// The last sum of the members' shares of memory, and when it may next be taken.
    shares: Option<(Size, Instant)>,
    peak: Size,
}

impl Family {
    pub fn begin(&mut self, leader: Pid) {
        let asked = std::mem::take(&mut self.asked);
        *self = Family { members: vec![leader], asked, ..Family::default() };
    }

    pub fn sample(&mut self) -> Sample {
        let is_thorough = self.last_thorough.map_or(true, |then| then.elapsed() >= SLOW_PERIOD);
        let newest_id = read("/proc/loadavg").rsplit(' ').next().unwrap_or("").to_string();
        if std::mem::replace(&mut self.newest_id, newest_id) != self.newest_id || is_thorough {
            self.find_new_members();
        }
        // Parents come first, so a child that is reaped meanwhile is not counted twice.
        let mut stats: Vec<Stat> = self.members.iter().map(|&pid| Stat::of(pid)).collect();
        stats.retain(Stat::exists);
        self.members = stats.iter().map(|stat| stat.pid).collect();
        if is_thorough {
            self.last_thorough = Some(Instant::now());
            self.add_time_queued();
        }
        self.peak = self.peak.max(self.memory(&stats));
        let cpu = stats.iter().map(Stat::cpu).sum();
        let is_ready = stats.iter().any(|stat| stat.state() == "R");
        Sample { cpu, memory: self.peak, queued: self.queued, is_ready, ..Sample::default() }
    }

    /// The bytes that the members have written so far, to anywhere.
    pub fn written(&self) -> Option<Size> {
        let each = self.members.iter().filter_map(|pid| written_by(&pid.to_string()));
        each.reduce(|sum, bytes| sum + bytes).map(Size)
    }

    /// Whether the program has closed its stdout and lives on. One that is dying does not sleep.
    pub fn has_closed_stdout(&self) -> bool {
        self.members.iter().all(|&pid| {
            let is_closed = fs::read_link(format!("/proc/{pid}/fd/1"))
                .map_or(true, |target| !target.to_string_lossy().starts_with("pipe:"));
            is_closed && Stat::of(pid).state() == "S"
        })
    }

    fn find_new_members(&mut self) {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let all: HashSet<(Pid, u64)> = entries
            .filter_map(|entry| Some((entry.file_name().to_str()?.parse().ok()?, entry.ino())))
            .collect();
        let mut new: Vec<Stat> =
            all.difference(&self.asked).map(|&(pid, _)| Stat::of(pid)).collect();
        self.asked = all;
        let launcher = std::process::id() as Pid;
        while let Some(index) = new
            .iter()
            .position(|stat| stat.parent() == launcher || self.members.contains(&stat.parent()))
        {
            let pid = new.swap_remove(index).pid;
            if !self.members.contains(&pid) {
                self.members.push(pid);
            }
        }
    }

    /// Adds the longest time that any one thread has waited since the last look.
    fn add_time_queued(&mut self) {
        let mut now = HashMap::new();
        for pid in &self.members {
            now.extend(ids_in(format!("/proc/{pid}/task")).filter_map(|thread| {
                let figures = read(&format!("/proc/{pid}/task/{thread}/schedstat"));
                Some((thread, figures.split(' ').nth(1)?.parse::<u64>().ok()?))
            }));
        }
        let before = |thread| self.queued_by_thread.get(thread).copied().unwrap_or(0);
        let waits = now.iter().map(|(thread, queued)| queued.saturating_sub(before(thread)));
        self.queued += Duration::from_nanos(waits.max().unwrap_or(0));
        self.queued_by_thread = now;
    }

    /// What the members hold together. A page that three of them share counts a third for each.
    fn memory(&mut self, stats: &[Stat]) -> Size {
        let largest = stats.iter().map(Stat::resident).max().unwrap_or_default();
        let at_most = Size(stats.iter().map(|stat| stat.resident().0).sum());
        // A parent in `vfork` is in state D, and its child shows all of the parent's memory.
        let is_forking = stats.iter().any(|stat| stat.state() == "D");
        let is_due = self.shares.map_or(true, |(_, due)| Instant::now() >= due);
        if at_most <= largest.max(self.peak) || is_forking || !is_due {
            return largest;
        }
        let started = Instant::now();
        let share = |stat: &Stat| field(&format!("/proc/{}/smaps_rollup", stat.pid), "Pss:");
        let sum = Size(stats.iter().filter_map(share).sum::<u64>() << 10);
        // The shares shift when a member ends between two reads, so a sum must be seen twice.
        let earlier = self.shares.replace((sum, started + 3 * started.elapsed()));
        largest.max(earlier.map_or(Size(0), |(earlier, _)| earlier.min(sum)))
    }
}

/// The bytes written by all the processes that this one has waited for.
pub fn written_by_children() -> Option<Size> {
    Some(Size(written_by("self")?.saturating_sub(written_by("thread-self")?)))
}

fn written_by(process: &str) -> Option<u64> {
    field(&format!("/proc/{process}/io"), "wchar:")
}

pub fn is_suspended(pid: Pid) -> bool {
    Stat::of(pid).state() == "T"
}

pub fn children_of(parent: Pid) -> Vec<Pid> {
    ids_in("/proc").filter(|&pid| Stat::of(pid).parent() == parent).collect()
}

/// `/proc/PID/stat`, whose fields are numbered as in proc(5). A process that is gone has none.
struct Stat {
    pid: Pid,
    text: String,
}

impl Stat {
    fn of(pid: Pid) -> Stat {
        Stat { pid, text: read(&format!("/proc/{pid}/stat")) }
    }

    fn exists(&self) -> bool {
        !self.text.is_empty()
    }

    fn state(&self) -> &str {
        self.field(3)
    }

    fn parent(&self) -> Pid {
        self.number(4) as Pid
    }

    /// Its own, and that of the children that it has waited for.
    fn cpu(&self) -> Duration {
        TICK * (14..=17).map(|field| self.number(field) as u32).sum::<u32>()
    }

    fn resident(&self) -> Size {
        Size(self.number(24) * super::page_size())
    }

    fn field(&self, number: usize) -> &str {
        let after_name = self.text.rsplit_once(") ").map_or("", |(_, rest)| rest);
        after_name.split(' ').nth(number - 3).unwrap_or("")
    }

    fn number(&self, number: usize) -> u64 {
        self.field(number).parse().unwrap_or(0)
    }
}

/// The number after a label, in a file of lines such as `Pss:  120 kB`.
fn field(path: &str, label: &str) -> Option<u64> {
    read(path)
        .lines()
        .find_map(|line| line.strip_prefix(label)?.split_whitespace().next()?.parse().ok())
}

fn ids_in(folder: impl AsRef<Path>) -> impl Iterator<Item = Pid> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// Lossy, since a process's name is cut at 15 bytes, even inside a character.
fn read(path: &str) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}
