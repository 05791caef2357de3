//! Keeps what Cargo answered, so that it is asked again only after a change.
//!
//! An answer is stored with the files that Cargo read for it, and with a digest of their contents.
//! A file that was looked for and was not there counts too, so that creating it is a change.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::invoke::Cargo;
use super::json::{paths, read_json, text_field};
use crate::engine::build::eviction;
use crate::support::disk::cache::{self, Digest};
use crate::support::disk::files;
use crate::support::error::{Error, Result};
use crate::support::formats::json::Json;

/// The cache's folder for the answers that belong to no wrapper package.
const ANSWERS_FOLDER: &str = "manifests";
const ANSWERS_KEPT: usize = 1000;

/// Something that Cargo can be asked, with all that is needed to find a stored answer.
pub struct CargoQuestion {
    /// The file in which the answer is kept.
    pub path: PathBuf,
    /// A digest of all that the answer depends on, apart from files and the environment.
    pub subject: String,
    /// The files that Cargo will read, as far as they are known before it is asked.
    pub inputs: Vec<PathBuf>,
}

pub struct CargoAnswer {
    pub value: Json,
    /// The files that Cargo read.
    pub inputs: Vec<PathBuf>,
}

/// What happens if Cargo fails to answer.
#[derive(Clone, Copy, PartialEq)]
pub enum OnFailure {
    /// The solution cannot be built without the answer, so the failure is an error.
    Refuse,
    /// The solution is built without the answer.
    GoWithout,
}

/// Answers the questions about one solution's package, from the cache or by running Cargo.
pub struct Asker<'a> {
    /// If this is `None`, Cargo is never started, and only stored answers are given.
    pub cargo: Option<Cargo<'a>>,
    pub solution: &'a Path,
}

impl Asker<'_> {
    /// Gives the stored answer if it still holds, and otherwise calls `ask_cargo` and stores that.
    /// The answer's inputs include the question's, and Cargo's settings.
    pub fn ask(
        &self,
        question: &CargoQuestion,
        on_failure: OnFailure,
        ask_cargo: impl FnOnce(&Cargo) -> Result<CargoAnswer>,
    ) -> Result<Option<CargoAnswer>> {
        if let Some(answer) = self.load(&question.path, question) {
            return Ok(Some(answer));
        }
        let Some(cargo) = &self.cargo else { return Ok(None) };
        let failure_path = path_for((&question.path, self.solution))?;
        if on_failure == OnFailure::GoWithout && self.load(&failure_path, question).is_some() {
            return Ok(None);
        }

        let asked_at = SystemTime::now();
        let known_inputs = [question.inputs.clone(), cargo.settings_files()].concat();
        let answers = cache::folder(ANSWERS_FOLDER)?;
        eviction::remove_least_used(&answers, ANSWERS_KEPT, files::modified);
        match ask_cargo(cargo) {
            Ok(mut answer) => {
                answer.inputs.extend(known_inputs);
                store(cargo, &question.path, question, &answer, asked_at)?;
                Ok(Some(answer))
            }
            // The failure is stored too, or else every run of this solution would start Cargo.
            // It is forgotten when the solution changes, or a file that Cargo's message names.
            Err(Error::Fault(fault)) if on_failure == OnFailure::GoWithout => {
                let mut inputs = known_inputs;
                inputs.push(self.solution.to_path_buf());
                inputs.extend(manifests_named_in(&fault.output));
                let failure = CargoAnswer { value: Json::Null, inputs };
                // With no output, Cargo may not even have been found, which no file would show.
                if !fault.output.is_empty() {
                    store(cargo, &failure_path, question, &failure, asked_at)?;
                }
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    fn load(&self, path: &Path, question: &CargoQuestion) -> Option<CargoAnswer> {
        let stored = read_json(path)?;
        if let Some(cargo) = &self.cargo {
            let is_same_environment =
                text_field(&stored, "environment") == cargo.environment_digest();
            if cargo.builder.rebuild || !is_same_environment {
                return None;
            }
        }
        let inputs = paths(stored.get("inputs"));
        if text_field(&stored, "digest") != digest_of(question, &inputs) {
            return None;
        }
        Some(CargoAnswer { value: stored.get("value").clone(), inputs })
    }
}

/// The file in which to keep the answer about something.
pub fn path_for(topic: impl std::hash::Hash) -> Result<PathBuf> {
    Ok(cache::folder(ANSWERS_FOLDER)?.join(Digest::of(topic).to_hex()))
}

fn store(
    cargo: &Cargo,
    path: &Path,
    question: &CargoQuestion,
    answer: &CargoAnswer,
    asked_at: SystemTime,
) -> Result<()> {
    let digest = digest_of(question, &answer.inputs);
    // If a file was saved while Cargo ran, there is no telling which version Cargo read.
    if answer.inputs.iter().any(|input| was_saved_since(input, asked_at)) {
        return Ok(());
    }
    let stored = Json::object([
        ("environment", cargo.environment_digest().into()),
        ("inputs", paths_as_json(&answer.inputs)),
        ("digest", digest.into()),
        ("value", answer.value.clone()),
    ]);
    cache::write(path, stored.to_string().as_bytes())
}

fn digest_of(question: &CargoQuestion, inputs: &[PathBuf]) -> String {
    let mut digest = Digest::of(&question.subject);
    for input in inputs {
        digest = digest.and(fs::read(input).ok());
    }
    digest.to_hex()
}

/// Cargo quotes a path with backticks. The path is a manifest's or a package's folder.
fn manifests_named_in(message: &str) -> Vec<PathBuf> {
    let mut manifests = Vec::new();
    for quoted in message.split('`').map(Path::new) {
        if quoted.is_absolute() {
            manifests.push(quoted.to_path_buf());
            manifests.push(quoted.join("Cargo.toml"));
        }
    }
    manifests
}

/// Whether a file was saved between `start` and now. A date in the future does not count.
pub fn was_saved_since(path: &Path, start: SystemTime) -> bool {
    files::modified(path).is_some_and(|saved_at| start <= saved_at && saved_at <= SystemTime::now())
}

fn paths_as_json(paths: &[PathBuf]) -> Json {
    paths.iter().map(|path| Json::from(&*path.to_string_lossy())).collect()
}
