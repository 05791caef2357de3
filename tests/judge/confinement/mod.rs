//! `--sandbox`: what a confined build or run can and cannot do.
//!
//! Each attempt aims at a file, a loopback listener or a process that the test has made, and is shown
//! to succeed when it is not confined.

mod bounds;
mod builds;
mod guards;
mod policy;
mod problems;

use std::fs;
use std::os::unix::fs::{chown, MetadataExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use crate::support::*;

/// The versions of Landlock at which the sandbox does something else: those of Linux 5.13, 5.19, 6.2
/// and 6.12. A kernel that is older than one of them uses its own.
const LANDLOCK_VERSIONS: [&str; 4] = ["1", "2", "3", "6"];
const NOBODY: u32 = 65534;

const C_HEADERS: &str = "#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>
";

/// Who runs the judge.
#[derive(Clone, Copy, Debug, PartialEq)]
enum User {
    Root,
    Ordinary,
}

impl User {
    /// Only root can run the judge as root, so anybody else skips that test.
    fn is_available(self) -> bool {
        self == User::Ordinary || runs_if(is_root(), "it must be run by root")
    }

    /// Root plays an ordinary user as `nobody`, who then owns the whole scratch folder.
    fn command(self, sandbox: &Sandbox, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(sandbox.path("")).env("HOME", sandbox.path("../home"));
        if self == User::Ordinary && is_root() {
            give_to_nobody(&sandbox.path(".."));
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    /// Runs the judge from a shell, with `line` after its name. The binary is a copy, since `nobody`
    /// may not be able to reach the original.
    fn dojang(self, sandbox: &Sandbox, landlock: &str, line: &str) -> Said {
        let copy = sandbox.path("../dojang");
        if !copy.exists() {
            // A file that this process had open for writing could be busy when it is started.
            succeed(Command::new("cp").arg(env!("CARGO_BIN_EXE_dojang")).arg(&copy));
        }
        let mut command = self.command(sandbox, "sh");
        command.arg("-c").arg(format!("ulimit -n 1024; exec ../dojang {line}"));
        command.env("DOJANG_CACHE", sandbox.path("../cache")).env("TMPDIR", sandbox.temporary());
        command.env("DOJANG_LANDLOCK", landlock).env("USERS_SECRET", "42");
        sandbox.finish(command, "")
    }
}

fn give_to_nobody(path: &Path) {
    if path.metadata().is_ok_and(|metadata| metadata.uid() != NOBODY) {
        chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
    }
    for entry in fs::read_dir(path).into_iter().flatten().flatten() {
        give_to_nobody(&entry.path());
    }
}

/// A C program whose `main` has this body, and then prints 42.
fn c_program(body: &str) -> String {
    format!("{C_HEADERS}\nint main(void) {{ {body}; puts(\"42\"); }}\n")
}

/// Builds a C program that is not judged, and returns the path of the binary.
fn build_c(sandbox: &Sandbox, name: &str, text: &str) -> String {
    let source = format!("{name}.c");
    sandbox.write(&source, text);
    succeed(Command::new("gcc").current_dir(sandbox.path("")).args(["-o", name, &source]));
    absolute(sandbox, name)
}

fn absolute(sandbox: &Sandbox, name: &str) -> String {
    sandbox.path(name).to_str().unwrap().to_string()
}
