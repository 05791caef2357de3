//! A judge that goes on running while the test does something to it.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use super::Sandbox;

pub struct Background {
    child: Child,
    log: PathBuf,
}

impl Background {
    pub fn start(sandbox: &Sandbox, mut command: Command) -> Background {
        #[cfg(unix)]
        heed_signals(&mut command);
        let log = sandbox.path("../log");
        let file = File::create(&log).unwrap();
        let child = command
            .stdin(Stdio::null())
            .stderr(file.try_clone().unwrap())
            .stdout(file)
            .spawn()
            .unwrap();
        Background { child, log }
    }

    /// Its stdout and stderr so far.
    pub fn said(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str, times: usize) {
        assert!(
            eventually(|| self.said().matches(text).count() >= times),
            "no {text:?} × {times} in\n{}",
            self.said()
        );
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    #[track_caller]
    pub fn end(&mut self) -> ExitStatus {
        assert!(
            eventually(|| self.child.try_wait().unwrap().is_some()),
            "it goes on:\n{}",
            self.said()
        );
        self.child.wait().unwrap()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

/// Tests that a shell runs in the background ignore Ctrl-C, and the judge would keep to that.
#[cfg(unix)]
fn heed_signals(command: &mut Command) {
    extern "C" {
        fn signal(number: std::ffi::c_int, handler: usize) -> usize;
    }
    const HANG_UP_INTERRUPT_QUIT: [std::ffi::c_int; 3] = [1, 2, 3];
    let reset = || {
        // SAFETY: 0 is the default handler.
        HANG_UP_INTERRUPT_QUIT.iter().for_each(|&number| _ = unsafe { signal(number, 0) });
        Ok(())
    };
    // SAFETY: `signal` may be called between a fork and an exec.
    unsafe { std::os::unix::process::CommandExt::pre_exec(command, reset) };
}

/// Whether something comes true. The time is only there to end a hang.
pub fn eventually(mut is_true: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while !is_true() {
        if started.elapsed() > Duration::from_secs(50) {
            return false;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    true
}
