//! Opens gdb or lldb on a checked build, and starts it on one case.
//!
//! A checked build stops deep inside a library or a sanitizer. A small script for each debugger
//! then selects the solution's own frame. A debugger that was built without Python complains about
//! the script, and works all the same.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::engine::build::{Builder, Debugging};
use crate::engine::grade::{BuiltSolution, CaseLayout};
use crate::engine::problem::Source;
use crate::support::disk::write;
use crate::support::error::{fault, shown, FileContext, Result};
use crate::support::formats::shell;
use crate::support::process::{find_executable, run_in_foreground, Program};

/// On macOS gdb needs to be signed, and cannot debug programs for Apple's own processors.
const KINDS: [Kind; 2] =
    if cfg!(target_os = "macos") { [Kind::Lldb, Kind::Gdb] } else { [Kind::Gdb, Kind::Lldb] };

/// The names of the files that are put beside the working folder. A debugger's commands name them by
/// a relative path, which needs no quotes wherever the scratch folder is.
const INPUT: &str = "debugged.in";
const SCRIPT: &str = "own_frame.py";

#[derive(Clone, Copy)]
enum Kind {
    Gdb,
    Lldb,
}

/// A debugger that is installed, and that can debug this source.
pub struct Debugger<'a> {
    kind: Kind,
    executable: PathBuf,
    source: &'a Source,
    crash_function: Option<&'static str>,
    environment: &'static [(&'static str, &'static str)],
}

impl<'a> Debugger<'a> {
    pub fn find(builder: &Builder, source: &'a Source) -> Result<Debugger<'a>> {
        let (crash_function, environment) = match builder.languages.of(source)?.rules.debugging() {
            Debugging::Native { crash_function, environment } => (crash_function, environment),
            Debugging::OwnWay(way) => {
                let name = shown(&source.origin);
                return Err(fault!(Usage, "gdb and lldb cannot debug {name}").next_step(way));
            }
        };
        for kind in KINDS {
            if let Some(executable) = find_executable(kind.name().as_ref(), &builder.folder) {
                return Ok(Debugger { kind, executable, source, crash_function, environment });
            }
        }
        Err(fault!(Machine, "--debugger needs gdb or lldb, and neither was found")
            .next_step("install one, or use --debug, which names the line of a crash"))
    }

    pub fn name(&self) -> &'static str {
        self.kind.name()
    }

    /// Returns when the user leaves the debugger.
    pub fn open(&self, solution: &BuiltSolution, layout: &CaseLayout) -> Result<()> {
        write::copy_to_scratch(&layout.input, &layout.folder.with_file_name(INPUT))?;
        let script = layout.folder.with_file_name(SCRIPT);
        fs::write(&script, self.kind.script()).writing(&script)?;

        let debugged = &solution.program;
        let mut arguments = debugged.arguments.clone();
        arguments.extend(layout.arguments.iter().map(OsString::from));
        let mut debugger = Program::at(self.executable.clone());
        debugger.arguments = match self.kind {
            Kind::Gdb => self.gdb_arguments(&debugged.executable, &arguments),
            Kind::Lldb => self.lldb_arguments(&debugged.executable, &arguments),
        };
        debugger.environment = self.environment_for(debugged);

        let status = run_in_foreground(&debugger, &layout.folder, solution.limits.stack)?;
        if !status.success() {
            return Err(fault!(Machine, "{} ended with {status}", self.name())
                .next_step("see what it said above"));
        }
        Ok(())
    }

    /// The input is one of the arguments, so that each `run` reads the case again.
    fn gdb_arguments(&self, executable: &Path, arguments: &[OsString]) -> Vec<OsString> {
        let mut set_arguments = "set args".to_string();
        for argument in arguments {
            set_arguments += &format!(" {}", shell::quote(&argument.to_string_lossy()));
        }
        let mut commands = vec![
            "set pagination off".to_string(),
            format!("{set_arguments} < ../{INPUT}"),
            format!("source ../{SCRIPT}"),
        ];
        if let Some(function) = self.crash_function {
            commands.push(format!("break {function}"));
        }
        commands.push("run".to_string());

        let mut words = vec![OsString::from("-q")];
        for command in commands {
            words.extend(["-ex".into(), command.into()]);
        }
        words.push(executable.into());
        words
    }

    fn lldb_arguments(&self, executable: &Path, arguments: &[OsString]) -> Vec<OsString> {
        let mut commands = vec![format!("settings set target.input-path ../{INPUT}")];
        if let Some(function) = self.crash_function {
            commands.push(format!("breakpoint set --name {function}"));
        }
        commands.push("run".to_string());
        // The frame is selected by a command, which the user can give again after a later `run`.
        commands.extend([
            format!("command script import ../{SCRIPT}"),
            "command script add --function own_frame.select_own_frame own-frame".to_string(),
            "own-frame".to_string(),
        ]);

        let mut words = vec![OsString::from("--source-quietly")];
        for command in commands {
            words.extend(["--one-line".into(), command.into()]);
        }
        words.extend(["--".into(), executable.into()]);
        words.extend_from_slice(arguments);
        words
    }

    /// The debugged program inherits all of this from the debugger.
    fn environment_for(&self, debugged: &Program) -> Vec<(&'static str, OsString)> {
        let mut environment = debugged.environment.clone();
        for &(name, value) in self.environment {
            environment.push((name, value.into()));
        }
        // With a grader, the compiler read a copy of the solution in the build's folder.
        let copy = debugged.executable.with_file_name(&self.source.place);
        let compiled = if copy.is_file() { &copy } else { &self.source.main };
        environment.push(("DOJANG_SOLUTION", compiled.into()));
        environment.push(("DOJANG_CRASH_FUNCTION", self.crash_function.unwrap_or("").into()));
        // gdb has the user's shell read the arguments, and they are quoted for this one.
        if cfg!(unix) {
            environment.push(("SHELL", "/bin/sh".into()));
        }
        environment
    }
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Kind::Gdb => "gdb",
            Kind::Lldb => "lldb",
        }
    }

    fn script(self) -> &'static str {
        match self {
            Kind::Gdb => include_str!("gdb_own_frame.py"),
            Kind::Lldb => include_str!("lldb_own_frame.py"),
        }
    }
}
