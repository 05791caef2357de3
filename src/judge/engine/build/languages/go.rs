//! Go.

use super::rules::{Plan, Rules};
use super::Language;
use crate::engine::build::stage::Stage;
use crate::engine::build::Purpose;
use crate::support::limits::Size;
use crate::support::process::Program;

pub fn language() -> Language {
    Language::new("go", &Go, "go build -o {binary} {source}", "{binary}", "")
}

struct Go;

impl Rules for Go {
    /// The compiler would pass over `a_test.go` or `a_windows.go`.
    fn minds_names(&self) -> bool {
        true
    }

    fn arrange(&self, stage: &mut Stage) -> Plan {
        stage.files[0].place = if stage.entry == 0 { "main.go" } else { "solution.go" }.to_string();
        stage.files.retain(|file| !file.is_alias);
        Plan::of(stage.sources(&["go"]).map(|file| &file.place))
    }

    /// Unless it is told, the collector lets the heap grow to twice what is live. A tenth of the
    /// limit is left for what the runtime does not count.
    fn tune(&self, program: &mut Program, purpose: Purpose) {
        let memory = purpose.limits.memory;
        if memory != Size::UNLIMITED {
            program.environment.push(("GOMEMLIMIT", (memory.0 / 10 * 9).to_string().into()));
        }
    }
}
