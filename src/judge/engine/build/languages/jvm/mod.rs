//! The JVM, which runs both the compilers and the programs of Java and Kotlin.

mod class_archive;
pub mod quick_start;

use std::path::PathBuf;

use super::backtrace::{self, Backtrace};
use super::rules::{self, Debugging, RunRules, Traits};
use super::stack_dump::{self, StackDumps};
use crate::engine::build::Purpose;
use crate::support::disk::files;
use crate::support::limits::Size;
use crate::support::locale::Phrase;
use crate::support::process::Program;

/// `NewRatio=7` makes the young generation small, which leaves most of the heap for one big array.
///
/// `-Xms` starts the heap at a third of its limit. The JVM collects garbage before it grows the
/// heap, so less garbage counts as used memory.
pub const COMMAND: &str =
    "java -Xms{initial_heap_mib}m -Xmx{heap_mib}m -Xss{stack_mib}m -XX:+UseSerialGC -XX:NewRatio=7 \
     -XX:-UsePerfData -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Duser.language=en \
     -DONLINE_JUDGE=true";

/// `kotlinc` starts the JDK that this names, and so does `javac` where it is only a shim.
pub const TOOLCHAIN_VARIABLES: &[&str] = &["JAVA_HOME"];

/// Endless recursion would take so long to fill a larger stack that it would get TLE.
const LARGEST_DEBUG_STACK: Size = Size::from_mib(256);

/// Debian and Fedora link a JDK's settings to these folders, and a JVM does not start without them.
pub fn settings_folders() -> Vec<PathBuf> {
    rules::settings_folders(&["java", "crypto-policies"])
}

/// A language whose programs run on the JVM. It gets the JVM's [`RunRules`].
pub trait RunsOnJvm {}

impl<L: RunsOnJvm> RunRules for L {
    fn runtime_settings(&self) -> Vec<PathBuf> {
        settings_folders()
    }

    fn has_class_path(&self) -> bool {
        true
    }

    /// Under `--debug`, turns on assertions. The user's own `run` command may start another program,
    /// which would not know these options.
    fn adjust_run_command(&self, program: &mut Program, purpose: Purpose) {
        if purpose.debug && files::stem(&program.executable) == "java" {
            program.arguments.splice(..0, ["-ea".into(), "-DDEBUG=true".into()]);
        }
    }

    /// Other languages get more stack under `--debug`, where their frames are larger. A JVM's frames
    /// stay the same, so it keeps its usual stack, up to [`LARGEST_DEBUG_STACK`].
    fn debug_stack(&self, usual: Size) -> Size {
        usual.min(LARGEST_DEBUG_STACK)
    }

    fn backtrace(&self, stderr: &str) -> Option<Backtrace> {
        backtrace::jvm::read(stderr)
    }

    fn stack_dumps(&self) -> Option<StackDumps> {
        Some(stack_dump::jvm::DUMPS)
    }

    fn debugging(&self) -> Debugging {
        Debugging::OwnWay("use jdb, or your editor's debugger")
    }

    fn traits(&self) -> Traits {
        let flush_call =
            Phrase { english: "flush() on your writer", korean: "출력 객체의 flush()" };
        Traits {
            recursion_advice: Phrase {
                english: "run it in a Thread with a larger stack, or loop over a stack of your own",
                korean: "스택이 더 큰 Thread에서 실행하거나 직접 만든 스택과 반복문으로 바꾸세요",
            },
            flush_call,
            has_native_stack: false,
            integers_wrap: true,
            checked_build_names_lines: false,
        }
    }
}
