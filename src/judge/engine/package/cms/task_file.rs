//! Reads `task.yaml`. Some keys have an older, Italian spelling too.

use std::path::Path;
use std::time::Duration;

use crate::engine::package::olympiad::{unsupported_kind, MOST_CASES};
use crate::engine::package::yaml_file::{Field, Yaml};
use crate::engine::package::{Outline, Settings};
use crate::engine::problem::{Channel, TimeLimit, Wiring};
use crate::support::disk::files;
use crate::support::error::{fault, Result};
use crate::support::limits::Size;

pub const NAME: &str = "task.yaml";

#[rustfmt::skip]
const KEYS_THAT_ARE_READ: [&str; 19] = [
    "name", "nome_breve", "title", "nome", "time_limit", "timeout", "memory_limit", "memlimit",
    "infile", "outfile", "n_input", "score_type", "score_type_parameters", "total_value",
    "num_processes", "user_io", "output_only", "output_only_testcases", "output_optional_testcases",
];
/// These are about the contest around the task, or about how it is shown.
#[rustfmt::skip]
const KEYS_THAT_CHANGE_NO_VERDICT: [&str; 31] = [
    "primary_language", "public_testcases", "risultati", "feedback_level", "score_mode",
    "score_precision", "version", "difficulty", "diff", "syllabuslevel", "viz_testcases",
    "max_submission_number", "max_user_test_number", "min_submission_interval",
    "min_user_test_interval", "token_mode", "token_max_number", "token_min_interval",
    "token_gen_initial", "token_gen_number", "token_gen_interval", "token_gen_max", "token_initial",
    "token_total", "token_gen_time", "token_max", "controller_time_limit",
    "controller_wall_time_limit", "controller_memory_limit", "controller_process_limit",
    "interactive_concurrent",
];

pub struct TaskFile<'a> {
    pub top: Field<'a>,
    /// The short name, by which a grader knows the solution.
    pub name: &'a str,
}

impl<'a> TaskFile<'a> {
    /// Refuses the other formats that also have a `task.yaml`, and the tasks that take no program.
    pub fn check(folder: &Path, yaml: &'a Yaml) -> Result<TaskFile<'a>> {
        let top = yaml.top();
        // This fails unless the file is a map of keys.
        top.entries()?;
        if top.get("max_score").is_some() && folder.join("managers").is_dir() {
            return Err(unsupported_kind(folder, "a Terry"));
        }
        let Some(name) = top.get_any(&["name", "nome_breve"]) else {
            let error = fault!(Unsupported, "has no `name`, so it is not in the format of CMS");
            return Err(error.about(&folder.join(NAME)));
        };
        if let Some(field) = top.get("output_only") {
            if field.flag()? {
                return Err(unsupported_kind(folder, "an output-only"));
            }
        }
        if let Some(field) = top.get("output_only_testcases") {
            if !field.words()?.is_empty() {
                return Err(unsupported_kind(folder, "a partly output-only"));
            }
        }
        Ok(TaskFile { top, name: name.text()? })
    }

    /// Sets the title, the limits and the names of the solution's files.
    pub fn apply(&self, outline: &mut Outline) -> Result<()> {
        let known = [&KEYS_THAT_ARE_READ[..], &KEYS_THAT_CHANGE_NO_VERDICT].concat();
        outline.unknown_keys = self.top.unknown_keys(&known)?;
        if let Some(title) = self.top.get_any(&["title", "nome"]) {
            outline.about.title = Some(title.text()?.to_string());
        }
        if let Some(field) = self.top.get_any(&["time_limit", "timeout"]) {
            let seconds = field.number_within(Settings::LEAST_SECONDS, Settings::MOST_SECONDS)?;
            outline.limits.time = TimeLimit::Stated(Duration::from_secs_f64(seconds));
        }
        if let Some(field) = self.top.get_any(&["memory_limit", "memlimit"]) {
            let mib = field.number_within(1.0, Settings::MOST_MIB)?;
            outline.limits.memory = Size::from_mib(mib as u64);
        } else {
            outline.about.assumptions.push("the memory limit is assumed".to_string());
        }
        outline.flow.streams.input_file = self.file_name("infile", "input.txt")?;
        outline.flow.streams.output_file = self.file_name("outfile", "output.txt")?;
        Ok(())
    }

    /// CMS takes the score type from this file only if all of these keys are there.
    pub fn states_scoring(&self) -> bool {
        ["score_type", "score_type_parameters", "n_input"]
            .iter()
            .all(|key| self.top.get(key).is_some())
    }

    pub fn names_no_files(&self) -> bool {
        !self.top.has_key("infile") && !self.top.has_key("outfile")
    }

    /// A key that is absent gives the default. One that is empty stands for stdin or stdout.
    fn file_name(&self, key: &str, default: &str) -> Result<Option<String>> {
        if !self.top.has_key(key) {
            return Ok(Some(default.to_string()));
        }
        let Some(field) = self.top.get(key) else { return Ok(None) };
        match field.text()? {
            "" => Ok(None),
            name if files::is_plain_file_name(name) => Ok(Some(name.to_string())),
            _ => Err(field.invalid("must be a plain file name, or be empty")),
        }
    }

    pub fn case_count(&self) -> Result<Option<usize>> {
        self.top.get("n_input").map(|field| field.whole_number_within(1, MOST_CASES)).transpose()
    }

    /// How a communication task's solution is connected. Unless the file says otherwise, a stub opens
    /// the FIFOs, and a solution with no stub uses stdin and stdout.
    pub fn wiring(&self, has_stub: bool) -> Result<Wiring> {
        let channel = if has_stub { Channel::Fifos } else { Channel::Stdio };
        let mut wiring = Wiring { copies: 1, channel };
        if let Some(field) = self.top.get("num_processes") {
            wiring.copies = field.whole_number_within(1, Wiring::MOST_COPIES)?;
        }
        if let Some(field) = self.top.get("user_io") {
            wiring.channel = match field.text()? {
                "fifo_io" => Channel::Fifos,
                "std_io" => Channel::Stdio,
                _ => return Err(field.invalid("must be fifo_io or std_io")),
            };
        }
        Ok(wiring)
    }
}
