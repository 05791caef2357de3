//! A judge that goes on running while the test does something to it.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::Sandbox;

/// How long [`eventually`] waits. This only ends a test that hangs, so it is very long.
const PATIENCE: Duration = Duration::from_secs(50);
const POLL_PERIOD: Duration = Duration::from_millis(10);

/// The judge is killed when this is dropped.
pub struct Background {
    judge: Child,
    /// The file that gets the judge's stdout and stderr.
    log: PathBuf,
}

impl Background {
    pub fn start(sandbox: &Sandbox, mut command: Command) -> Background {
        #[cfg(unix)]
        restore_default_signals(&mut command);
        let log = sandbox.path("../log");
        let log_file = File::create(&log).unwrap();
        command.stdin(Stdio::null()).stderr(log_file.try_clone().unwrap()).stdout(log_file);
        Background { judge: command.spawn().unwrap(), log }
    }

    #[cfg(target_os = "linux")]
    pub fn id(&self) -> u32 {
        self.judge.id()
    }

    /// What the judge has written to stdout and stderr so far.
    pub fn said(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// Waits until the judge has said `text` at least this many times.
    #[track_caller]
    pub fn wait_for(&self, text: &str, times: usize) {
        let has_said_it = eventually(|| self.said().matches(text).count() >= times);
        assert!(has_said_it, "no {text:?} × {times} in\n{}", self.said());
    }

    /// Waits until `dojang listen` is ready. Its first line is `Listening on 127.0.0.1:PORT`.
    #[track_caller]
    pub fn listening_port(&self) -> u16 {
        self.wait_for("Ctrl-C stops", 1);
        let said = self.said();
        let (_, port) = said.lines().next().unwrap().rsplit_once(':').unwrap();
        port.parse().unwrap()
    }

    /// Sends the judge a signal, which is named without its `SIG`.
    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.judge.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    /// Presses Ctrl-C, and gives the judge time to end.
    #[cfg(unix)]
    pub fn interrupt_if_running(&mut self) {
        if self.judge.try_wait().unwrap().is_none() {
            self.signal("INT");
            eventually(|| self.judge.try_wait().unwrap().is_some());
        }
    }

    /// Waits until the judge has ended.
    #[track_caller]
    pub fn end(&mut self) -> ExitStatus {
        let has_ended = eventually(|| self.judge.try_wait().unwrap().is_some());
        assert!(has_ended, "the judge is still running:\n{}", self.said());
        self.judge.wait().unwrap()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        let _ = self.judge.kill();
        let _ = self.judge.wait();
    }
}

/// If a shell runs the tests in the background, they ignore Ctrl-C. The judge must not inherit
/// that.
#[cfg(unix)]
fn restore_default_signals(command: &mut Command) {
    use std::ffi::c_int;
    use std::os::unix::process::CommandExt;

    const SIGHUP: c_int = 1;
    const SIGINT: c_int = 2;
    const SIGQUIT: c_int = 3;
    const SIG_DFL: usize = 0;
    extern "C" {
        fn signal(number: c_int, handler: usize) -> usize;
    }
    let before_exec = || {
        for number in [SIGHUP, SIGINT, SIGQUIT] {
            // SAFETY: `SIG_DFL` is a value that `signal` knows.
            unsafe { signal(number, SIG_DFL) };
        }
        Ok(())
    };
    // SAFETY: `signal` may be called between a fork and an exec.
    unsafe { command.pre_exec(before_exec) };
}

#[cfg(unix)]
pub fn is_alive(pid: &str) -> bool {
    let probe = Command::new("sh").args(["-c", &format!("kill -0 {pid}")]).output();
    probe.unwrap().status.success()
}

/// Waits until a condition holds. It returns false if the condition never does.
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while !holds() {
        if started.elapsed() > PATIENCE {
            return false;
        }
        thread::sleep(POLL_PERIOD);
    }
    true
}
