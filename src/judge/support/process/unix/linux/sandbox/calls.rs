//! The numbers of the system calls that the sandbox makes or filters.

use std::ffi::c_long;

/// The processor's name in a filter, as `AUDIT_ARCH_*`. It is `None` if its calls are not listed here.
pub const ARCHITECTURE: Option<u32> = if cfg!(not(target_pointer_width = "64")) {
    None
} else if cfg!(target_arch = "x86_64") {
    Some(0xc000_003e)
} else if cfg!(all(target_arch = "aarch64", target_endian = "little")) {
    Some(0xc000_00b7)
} else {
    None
};

/// The number of a call that a processor lacks. A program that uses it gets `ENOSYS`.
pub const ABSENT: c_long = -1;

extern "C" {
    pub fn syscall(number: c_long, ...) -> c_long;
}

/// Each row has a call's number on x86-64, and then on ARM64.
macro_rules! calls {
    ($($name:ident = $x86_64:expr, $arm64:expr;)*) => {
        $(pub const $name: c_long = if cfg!(target_arch = "x86_64") { $x86_64 } else { $arm64 };)*

        #[cfg(test)]
        const ALL: &[(&str, c_long, c_long)] = &[$((stringify!($name), $x86_64, $arm64)),*];
    };
}

calls! {
    // Files.
    OPEN = 2, ABSENT;
    OPENAT = 257, 56;
    CREAT = 85, ABSENT;
    TRUNCATE = 76, 45;
    FALLOCATE = 285, 47;
    IOCTL = 16, 29;
    FCNTL = 72, 25;
    UNLINK = 87, ABSENT;
    UNLINKAT = 263, 35;
    MKDIR = 83, ABSENT;
    MKDIRAT = 258, 34;
    MKNOD = 133, ABSENT;
    MKNODAT = 259, 33;
    MMAP = 9, 222;
    MEMFD_CREATE = 319, 279;

    // A file's mode, owner, times and attributes.
    CHMOD = 90, ABSENT;
    FCHMOD = 91, 52;
    FCHMODAT = 268, 53;
    CHOWN = 92, ABSENT;
    FCHOWN = 93, 55;
    LCHOWN = 94, ABSENT;
    FCHOWNAT = 260, 54;
    UTIME = 132, ABSENT;
    UTIMES = 235, ABSENT;
    FUTIMESAT = 261, ABSENT;
    UTIMENSAT = 280, 88;
    SETXATTR = 188, 5;
    LSETXATTR = 189, 6;
    FSETXATTR = 190, 7;
    GETXATTR = 191, 8;
    LGETXATTR = 192, 9;
    LISTXATTR = 194, 11;
    LLISTXATTR = 195, 12;
    REMOVEXATTR = 197, 14;
    LREMOVEXATTR = 198, 15;
    FREMOVEXATTR = 199, 16;

    // Sockets.
    SOCKET = 41, 198;
    SOCKETPAIR = 53, 199;
    BIND = 49, 200;
    CONNECT = 42, 203;

    // Processes.
    CLONE = 56, 220;
    SETSID = 112, 157;
    SETPGID = 109, 154;
    PRCTL = 157, 167;
    KILL = 62, 129;
    TKILL = 200, 130;
    TGKILL = 234, 131;
    RT_SIGQUEUEINFO = 129, 138;
    RT_TGSIGQUEUEINFO = 297, 240;
    SETRLIMIT = 160, 164;
    PRLIMIT64 = 302, 261;
    SETPRIORITY = 141, 140;
    IOPRIO_SET = 251, 30;
    SCHED_SETPARAM = 142, 118;
    SCHED_SETSCHEDULER = 144, 119;
    SCHED_SETAFFINITY = 203, 122;
    SCHED_SETATTR = 314, 274;
    PTRACE = 101, 117;
    PROCESS_VM_READV = 310, 270;
    PROCESS_VM_WRITEV = 311, 271;
    KCMP = 312, 272;
    MIGRATE_PAGES = 256, 238;
    MOVE_PAGES = 279, 239;

    // What all processes of a machine or a user share.
    SHMGET = 29, 194;
    SHMAT = 30, 196;
    SHMCTL = 31, 195;
    SEMGET = 64, 190;
    SEMOP = 65, 193;
    SEMTIMEDOP = 220, 192;
    SEMCTL = 66, 191;
    MSGGET = 68, 186;
    MSGSND = 69, 189;
    MSGRCV = 70, 188;
    MSGCTL = 71, 187;
    MQ_OPEN = 240, 180;
    MQ_UNLINK = 241, 181;
    ADD_KEY = 248, 217;
    REQUEST_KEY = 249, 218;
    KEYCTL = 250, 219;
    INOTIFY_INIT = 253, ABSENT;
    INOTIFY_INIT1 = 294, 26;
    IO_SETUP = 206, 0;
    SYNC = 162, 81;
    SYNCFS = 306, 267;
    FANOTIFY_INIT = 300, 262;
    SYSLOG = 103, 116;
    QUOTACTL = 179, 60;

    // Other parts of the kernel.
    UNSHARE = 272, 97;
    SETNS = 308, 268;
    SECCOMP = 317, 277;
    BPF = 321, 280;
    PERF_EVENT_OPEN = 298, 241;
    USERFAULTFD = 323, 282;
    USELIB = 134, ABSENT;
    CAPSET = 126, 91;

    // Since Linux 5.1, a new call has one number on all processors.
    PIDFD_SEND_SIGNAL = 424, 424;
    CLOSE_RANGE = 436, 436;
    FACCESSAT2 = 439, 439;
    EPOLL_PWAIT2 = 441, 441;
    LANDLOCK_CREATE_RULESET = 444, 444;
    LANDLOCK_ADD_RULE = 445, 445;
    LANDLOCK_RESTRICT_SELF = 446, 446;
    FUTEX_WAITV = 449, 449;
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// The number on the line `#define __NR_name 12` of a header.
    fn number_in(header: &str, name: &str) -> c_long {
        let name = name.to_lowercase();
        let spellings = [format!("__NR_{name}"), format!("__NR3264_{name}")];
        for line in header.lines() {
            let words: Vec<&str> = line.split_whitespace().collect();
            let ["#define", defined, value] = words[..] else { continue };
            if let (true, Ok(number)) = (spellings.contains(&defined.to_string()), value.parse()) {
                return number;
            }
        }
        ABSENT
    }

    #[test]
    fn the_numbers_are_those_of_the_kernels_headers() {
        let x86_64 = fs::read_to_string("/usr/include/x86_64-linux-gnu/asm/unistd_64.h");
        let generic = fs::read_to_string("/usr/include/asm-generic/unistd.h");
        let (Ok(x86_64), Ok(generic)) = (x86_64, generic) else {
            assert!(std::env::var_os("DOJANG_SKIP_NOTHING").is_none(), "no kernel headers");
            eprintln!("skipped: the kernel's headers for x86-64 are not installed");
            return;
        };
        for &(name, on_x86_64, on_arm64) in ALL {
            assert_eq!(on_x86_64, number_in(&x86_64, name), "{name}");
            assert_eq!(on_arm64, number_in(&generic, name), "{name}");
        }
    }
}
