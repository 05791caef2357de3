//! The rules of the seccomp filter. They cover what Landlock does not, or does not yet on this kernel.
//!
//! A call that needs a capability, such as `mount`, needs no rule: a confined program has no
//! capability, and cannot make a namespace in which it would.

use std::ffi::c_long;

use super::bpf::{Action, Filter, Rule, Test};
use super::calls::*;
use super::errno::{EACCES, ENOSYS, ENOTTY, EOPNOTSUPP, EPERM};
use super::landlock::{Version, O_PATH};
use Action::{Allow, Fail, Ignore, Supervise};

/// The calls from this one on do not exist unless a rule allows them. They include `io_uring`,
/// `clone3` and `openat2`, whose arguments a filter cannot see, and whatever a later kernel adds.
/// Libraries fall back on the older calls.
const FIRST_UNKNOWN: c_long = PIDFD_SEND_SIGNAL;

pub const ACCESS_MODE: u32 = 0b11;
pub const READ_ONLY: u32 = 0;
/// The launcher's limit keeps a crash from starting the machine's crash reporter, so it cannot change.
pub const RLIMIT_CORE: u32 = 4;

/// Two numbers that the filter wants as extra arguments of `setpgid`. Only the launcher knows them.
/// So a run stays one process group, which one signal ends however fast it forks.
pub type GroupKey = [u32; 2];

/// If the filter `traces`, the supervisor also sees the calls that it does not decide.
pub fn build(architecture: u32, landlock: Version, key: GroupKey, traces: bool) -> Filter {
    let mut rules = Rules { list: Vec::new(), traces };
    rules.guard_contents(landlock);
    rules.keep_to_what_is_sampled();
    rules.guard_metadata();
    rules.guard_descriptors();
    rules.guard_sockets();
    rules.keep_the_run_together(key);
    rules.guard_other_processes(landlock);
    rules.guard_the_machine();
    Filter::compile(architecture, &rules.list, FIRST_UNKNOWN)
}

struct Rules {
    list: Vec<Rule>,
    traces: bool,
}

impl Rules {
    fn always(&mut self, calls: &[c_long], action: Action) {
        for &call in calls {
            self.usually(call, action, Vec::new());
        }
    }

    fn usually(&mut self, call: c_long, usually: Action, exceptions: Vec<(Test, Action)>) {
        self.list.push(Rule { call, exceptions, usually });
    }

    /// The supervisor notes a traced call, and then does as `action` would have.
    fn traced(&self, action: Action) -> Action {
        if self.traces {
            Supervise
        } else {
            action
        }
    }

    fn guard_contents(&mut self, landlock: Version) {
        const O_TRUNC: u32 = 0o1000;
        /// This mode opens a file for neither reading nor writing, so Landlock checks nothing.
        const NO_ACCESS: u32 = 3;
        /// `O_CREAT`, and the bit of `O_TMPFILE`. Without them the mode is not used.
        const MAKES_FILE: u32 = 0o2000_0100;
        const SETUID_OR_SETGID: u32 = 0o6000;
        let allow = self.traced(Allow);
        let has_plain_mode = |mode| (Test::masked(mode, SETUID_OR_SETGID, 0), allow);
        for (call, flags, mode) in [(OPEN, 1, 2), (OPENAT, 2, 3)] {
            let mut exceptions = vec![(Test::masked(flags, ACCESS_MODE, NO_ACCESS), Fail(EACCES))];
            if !landlock.guards_truncation() {
                let reads_and_truncates =
                    Test::masked(flags, ACCESS_MODE | O_TRUNC, READ_ONLY | O_TRUNC);
                exceptions.push((reads_and_truncates, Fail(EACCES)));
            }
            // This opens no contents. A new child needs it while the supervisor still waits for it.
            exceptions.push((Test::masked(flags, O_PATH as u32, O_PATH as u32), Allow));
            exceptions.push((Test::masked(flags, MAKES_FILE, 0), allow));
            exceptions.push(has_plain_mode(mode));
            self.usually(call, Fail(EPERM), exceptions);
        }
        self.usually(CREAT, Fail(EPERM), vec![has_plain_mode(1)]);
        self.always(&[MKNOD, MKNODAT], Fail(EPERM));
        if !landlock.guards_truncation() {
            self.always(&[TRUNCATE], Supervise);
        }
        self.always(&[UNLINK, UNLINKAT, MKDIR, MKDIRAT], allow);
    }

    /// These would take disk or memory that a sample sees too late, or never.
    fn keep_to_what_is_sampled(&mut self) {
        const SHARED_AND_ANONYMOUS: u32 = 0x21;
        /// This would hide a process's files and memory.
        const PR_SET_DUMPABLE: u32 = 4;
        self.always(&[FALLOCATE], Fail(EOPNOTSUPP));
        self.always(&[MEMFD_CREATE], Fail(ENOSYS));
        let is_shared = Test::masked(3, SHARED_AND_ANONYMOUS, SHARED_AND_ANONYMOUS);
        self.usually(MMAP, Allow, vec![(is_shared, Supervise)]);
        self.usually(PRCTL, Allow, for_each_value(0, &[PR_SET_DUMPABLE], Fail(EPERM)));
    }

    /// No version of Landlock guards these. A linker sets the mode of its output, so some must work.
    fn guard_metadata(&mut self) {
        self.always(&[CHMOD, FCHMOD, FCHMODAT, UTIMENSAT], Supervise);
        self.always(&[UTIME, UTIMES, FUTIMESAT], Fail(EPERM));
        self.always(&[CHOWN, FCHOWN, LCHOWN, FCHOWNAT], Fail(EPERM));
        self.always(&[SETXATTR, LSETXATTR, FSETXATTR], Fail(EOPNOTSUPP));
        self.always(&[REMOVEXATTR, LREMOVEXATTR, FREMOVEXATTR], Fail(EOPNOTSUPP));
        self.always(&[GETXATTR, LGETXATTR, LISTXATTR, LLISTXATTR], Fail(EOPNOTSUPP));
    }

    /// Even through a descriptor that is only for reading, some commands change the file's flags, or
    /// have signals sent to any process.
    fn guard_descriptors(&mut self) {
        const FIONREAD: u32 = 0x541b;
        const FIONBIO: u32 = 0x5421;
        const FIONCLEX: u32 = 0x5450;
        const FIOCLEX: u32 = 0x5451;
        let harmless = [FIONREAD, FIONBIO, FIONCLEX, FIOCLEX];
        self.usually(IOCTL, Fail(ENOTTY), for_each_value(1, &harmless, Allow));

        const F_SETOWN: u32 = 8;
        const F_SETOWN_EX: u32 = 15;
        const F_SETLEASE: u32 = 1024;
        const F_NOTIFY: u32 = 1026;
        const F_SET_RW_HINT: u32 = 1036;
        const F_SETDELEG: u32 = 1040;
        let harmful = [F_SETOWN, F_SETOWN_EX, F_SETLEASE, F_NOTIFY, F_SET_RW_HINT, F_SETDELEG];
        self.usually(FCNTL, Allow, for_each_value(1, &harmful, Fail(EPERM)));
    }

    /// Runtimes use a connected pair as a pipe. A pair for datagrams could send to any address.
    fn guard_sockets(&mut self) {
        const AF_UNIX: u32 = 1;
        const SOCKET_TYPE: u32 = 0xf;
        const SOCK_STREAM: u32 = 1;
        const SOCK_SEQPACKET: u32 = 5;
        self.always(&[SOCKET], self.traced(Fail(EACCES)));
        self.always(&[BIND, CONNECT], Fail(EACCES));
        let exceptions = vec![
            (Test::differs(0, AF_UNIX), Fail(EACCES)),
            (Test::masked(1, SOCKET_TYPE, SOCK_STREAM), Allow),
            (Test::masked(1, SOCKET_TYPE, SOCK_SEQPACKET), Allow),
        ];
        self.usually(SOCKETPAIR, Fail(EACCES), exceptions);
    }

    fn keep_the_run_together(&mut self, key: GroupKey) {
        /// Every `CLONE_NEW*` flag that `clone` takes.
        const NEW_NAMESPACES: u32 = 0x7e02_0000;
        const CLONE_VM: u32 = 0x100;
        const CLONE_VFORK: u32 = 0x4000;
        const CLONE_THREAD: u32 = 0x1_0000;
        self.always(&[SETSID], Ignore);
        let lacks_key =
            vec![(Test::differs(2, key[0]), Ignore), (Test::differs(3, key[1]), Ignore)];
        self.usually(SETPGID, Allow, lacks_key);
        // A sample finds the memory of a process that waits in `vfork` in its child process.
        let exceptions = vec![
            (Test::masked(0, CLONE_VFORK | CLONE_VM, CLONE_VFORK), Fail(EPERM)),
            (Test::masked(0, CLONE_VFORK | CLONE_THREAD, CLONE_VFORK | CLONE_THREAD), Fail(EPERM)),
            (Test::masked(0, NEW_NAMESPACES, 0), Allow),
        ];
        self.usually(CLONE, Fail(EPERM), exceptions);
        self.always(&[UNSHARE, SETNS], Fail(EPERM));
    }

    fn guard_other_processes(&mut self, landlock: Version) {
        /// As a process id, and as `PRIO_PROCESS`.
        const ITSELF: u32 = 0;
        let on_signal = if landlock.guards_signals() { self.traced(Allow) } else { Supervise };
        self.always(&[KILL, TKILL, TGKILL, RT_SIGQUEUEINFO, RT_TGSIGQUEUEINFO], on_signal);
        self.usually(SETRLIMIT, Allow, for_each_value(0, &[RLIMIT_CORE], Ignore));
        let exceptions =
            vec![(Test::equals(1, RLIMIT_CORE), Supervise), (Test::equals(0, ITSELF), Allow)];
        self.usually(PRLIMIT64, Supervise, exceptions);
        for call in [SCHED_SETPARAM, SCHED_SETSCHEDULER, SCHED_SETAFFINITY, SCHED_SETATTR] {
            self.usually(call, Supervise, for_each_value(0, &[ITSELF], Allow));
        }
        let exceptions =
            vec![(Test::differs(0, ITSELF), Fail(EPERM)), (Test::equals(1, ITSELF), Allow)];
        self.usually(SETPRIORITY, Supervise, exceptions);
        self.always(&[PTRACE, PROCESS_VM_READV, PROCESS_VM_WRITEV, KCMP], Fail(EPERM));
        self.always(&[IOPRIO_SET, MIGRATE_PAGES, MOVE_PAGES], Fail(EPERM));
    }

    fn guard_the_machine(&mut self) {
        // These objects outlive a run, and other processes share them.
        self.always(&[SHMGET, SHMAT, SHMCTL, SEMGET, SEMOP, SEMTIMEDOP, SEMCTL], Fail(EPERM));
        self.always(&[MSGGET, MSGSND, MSGRCV, MSGCTL, MQ_OPEN, MQ_UNLINK], Fail(EPERM));
        self.always(&[ADD_KEY, REQUEST_KEY, KEYCTL], Fail(EPERM));
        self.always(&[INOTIFY_INIT, INOTIFY_INIT1, FANOTIFY_INIT, IO_SETUP], Fail(EPERM));
        self.always(&[SYSLOG, QUOTACTL], Fail(EPERM));
        self.always(&[SYNC, SYNCFS], Ignore);
        // Only `seccomp` makes a listener, by which a program could become its own supervisor.
        self.always(&[SECCOMP, BPF, PERF_EVENT_OPEN, USERFAULTFD, USELIB], Fail(EPERM));

        self.always(&[CLOSE_RANGE, FACCESSAT2, EPOLL_PWAIT2, FUTEX_WAITV], Allow);
        self.always(&[LANDLOCK_ADD_RULE, LANDLOCK_RESTRICT_SELF], Allow);
    }
}

fn for_each_value(argument: u32, values: &[u32], action: Action) -> Vec<(Test, Action)> {
    values.iter().map(|&value| (Test::equals(argument, value), action)).collect()
}
