//! How a language's runtime is started, and what it tells about a program that fails.

use std::path::{Path, PathBuf};

use crate::engine::build::{Backtrace, Purpose, StackDumps};
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::limits::Size;
use crate::support::locale::Phrase;
use crate::support::process::Program;

/// The least stack under `--debug`. A build with checks and sanitizers has larger stack frames.
pub const DEBUG_STACK: Size = Size::from_mib(1024);

pub trait RunRules {
    /// The settings that a distribution keeps apart from the language's runtime, under `/etc`.
    fn runtime_settings(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Has a program add a line to the file `log` for each module that it loads.
    /// `tool/module_log.rs` gives the format.
    fn log_loaded_modules(&self, _program: &mut Program, _log: &Path) -> Result<()> {
        Ok(())
    }

    /// The command of a [`Server`](crate::support::process::Server) that runs the program on each
    /// file whose path it is sent, for a language that is slow to start.
    fn fork_server(&self, _program: &Program) -> Option<Program> {
        None
    }

    /// Whether the run command puts the build's folder, or a file in it, on a JVM's class path.
    fn has_class_path(&self) -> bool {
        false
    }

    /// Adds options or environment variables to the command that runs a program.
    fn adjust_run_command(&self, _program: &mut Program, _purpose: Purpose) {}

    /// The stack limit under `--debug`, where each call takes more stack.
    fn debug_stack(&self, usual: Size) -> Size {
        usual.max(DEBUG_STACK)
    }

    /// The report of a crash in a program's stderr, if there is one.
    fn backtrace(&self, _stderr: &str) -> Option<Backtrace> {
        None
    }

    /// How a running program is made to say where it is, if it can be.
    fn stack_dumps(&self) -> Option<StackDumps> {
        None
    }

    fn debugging(&self) -> Debugging {
        Debugging::OwnWay("use your language's own debugger")
    }

    /// Whether the command `run` is much slower than what contests use for this language. If so, a
    /// time limit that is derived from a solution in it would be too generous.
    fn is_slower_here(&self, _run: &[String]) -> bool {
        false
    }

    fn traits(&self) -> Traits {
        Traits::default()
    }
}

/// The facts about a language that a hint for a failed case depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Traits {
    /// What to do about a stack overflow, if the recursion does end.
    pub recursion_advice: Phrase,
    /// What completes the advice "flush each query with …".
    pub flush_call: Phrase,
    /// Whether calls use the process's own stack, so that endless recursion fills the memory.
    pub has_native_stack: bool,
    /// Whether the usual integers have a fixed width, and so can overflow.
    pub integers_wrap: bool,
    /// Whether the checked build reports frames of a crash that the usual build does not.
    pub checked_build_names_lines: bool,
}

/// What is assumed of a program whose language is not known.
impl Default for Traits {
    fn default() -> Traits {
        Traits {
            recursion_advice: Phrase {
                english: "keep large arrays out of the function, or loop over a stack of your own",
                korean: "큰 배열을 함수 밖으로 옮기거나 직접 만든 스택과 반복문으로 바꾸세요",
            },
            flush_call: Phrase {
                english: "your language's call for that",
                korean: "사용하는 언어의 flush 함수",
            },
            has_native_stack: true,
            integers_wrap: true,
            checked_build_names_lines: false,
        }
    }
}

/// How a program in a language is debugged.
pub enum Debugging {
    /// With gdb or lldb.
    Native {
        /// Where to stop, in a language whose crashes raise no signal.
        crash_function: Option<&'static str>,
        /// What replaces the checked build's own environment variables.
        environment: &'static [(&'static str, &'static str)],
    },
    /// As this advice says.
    OwnWay(&'static str),
}

/// The folders in `/etc` whose names start with one of these.
pub fn settings_folders(starts: &[&str]) -> Vec<PathBuf> {
    let mut folders = files::list(Path::new("/etc")).unwrap_or_default();
    folders.retain(|folder| starts.iter().any(|start| files::name(folder).starts_with(start)));
    folders
}
