//! Holds a Python solution in the middle of its run, for as long as a test needs.

use crate::support::{eventually, Sandbox};

pub struct Gate<'a> {
    sandbox: &'a Sandbox,
    /// Each solution that arrives leaves a file here, which is named for its process id.
    arrivals: String,
    /// The gate is open once this file exists.
    opener: String,
}

impl<'a> Gate<'a> {
    pub fn new(sandbox: &'a Sandbox, name: &str) -> Gate<'a> {
        let arrivals = format!("../{name}_arrivals");
        std::fs::create_dir(sandbox.path(&arrivals)).unwrap();
        Gate { sandbox, arrivals, opener: format!("../{name}_is_open") }
    }

    /// A solution that waits at the gate, and then runs `code`.
    pub fn before(&self, code: &str) -> String {
        let arrivals = self.sandbox.path(&self.arrivals);
        let opener = self.sandbox.path(&self.opener);
        format!(
            "import os, time\n\
             open(os.path.join({arrivals:?}, str(os.getpid())), 'w').close()\n\
             while not os.path.exists({opener:?}): time.sleep(0.02)\n\
             {code}"
        )
    }

    /// Gives the process id of a solution that has arrived.
    #[track_caller]
    pub fn wait_for_arrival(&self) -> String {
        let arrived = || self.sandbox.names(&self.arrivals);
        assert!(eventually(|| !arrived().is_empty()), "no solution has started");
        arrived().remove(0)
    }

    pub fn open(&self) {
        self.sandbox.write(&self.opener, "");
    }
}
