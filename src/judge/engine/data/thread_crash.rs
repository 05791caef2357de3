//! Notices that one of the problem's own programs has crashed, although it exited with 0.
//!
//! A Python or Java program often does all of its work in a second thread, to get a larger stack.
//! If that thread dies of an exception, the runtime prints the exception and still exits with 0.

use crate::support::process::{Exit, Run};

/// Python and the JVM both start their report with these words.
const REPORT_START: &[u8] = b"Exception in thread ";

pub fn has_crashed_thread(run: &Run) -> bool {
    reports_crashed_thread(&run.stderr)
}

pub fn reports_crashed_thread(stderr: &[u8]) -> bool {
    stderr.split(|&byte| byte == b'\n').any(|line| line.starts_with(REPORT_START))
}

/// Gives the run the exit status 1, as if the exception had been in the main thread.
pub fn fail_if_thread_crashed(mut run: Run) -> Run {
    if run.exit == Exit::SUCCESS && has_crashed_thread(&run) {
        run.exit = Exit::Code(1);
    }
    run
}
