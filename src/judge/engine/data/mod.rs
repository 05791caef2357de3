//! From a case to its two files. What is not stored is made once, and kept in the [`CaseCache`].

mod cache;
mod validation;

use std::convert::Infallible;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub use cache::CaseCache;
pub use validation::Validation;

use crate::engine::build::Tool;
use crate::engine::problem::{Case, CaseInput, Source, Streams};
use crate::support::disk::cache::Digest;
use crate::support::disk::{files, text, write};
use crate::support::error::{fault, FileContext, Result};
use crate::support::process::{Run, Worker};

#[derive(Clone, Debug)]
pub struct CaseFiles {
    pub input: PathBuf,
    pub answer: Answer,
}

#[derive(Clone, Debug)]
pub enum Answer {
    Stored(PathBuf),
    FromReference(PathBuf),
    /// The reference failed, in this run.
    Failed(Box<Run>),
    /// The reference ran out of time on one of the user's own cases, in this run or an earlier one.
    ReferenceTooSlow,
    None,
}

/// Gets answers. How a reference is run depends on the problem's flow, which is not known here.
pub struct Oracle<'a> {
    pub reference: &'a Tool,
    pub interactor: Option<&'a Tool>,
    pub streams: Streams,
    pub answer: Box<Answering<'a>>,
}

/// Has the reference write the answer to a case's input into the second file.
pub type Answering<'a> = dyn Fn(&mut Worker, &Case, &Path, &Path) -> Result<Run> + Sync + 'a;

pub struct Supply<'a> {
    pub case_cache: &'a CaseCache,
    pub generators: Vec<(&'a Source, Tool)>,
    pub oracle: Option<Oracle<'a>>,
    /// Told of each case for which something has to be made.
    pub on_making: &'a (dyn Fn(&Case) + Sync),
}

impl Supply<'_> {
    pub fn files(&self, worker: &mut Worker, case: &Case) -> Result<CaseFiles> {
        let (input, input_key) = match &case.input {
            CaseInput::File(path) => (path.clone(), None),
            CaseInput::Generated(source, arguments) => {
                let (path, key) = self.generated(worker, case, source, arguments)?;
                (path, Some(key))
            }
        };
        let answer = match (&case.answer, &self.oracle) {
            (Some(path), _) => Answer::Stored(path.clone()),
            (None, Some(oracle)) => self.answered(worker, case, &input, input_key, oracle)?,
            (None, None) => Answer::None,
        };
        Ok(CaseFiles { input, answer })
    }

    /// Also gives the key that stands for the input's text.
    fn generated(
        &self,
        worker: &mut Worker,
        case: &Case,
        source: &Source,
        arguments: &[String],
    ) -> Result<(PathBuf, String)> {
        let found = self.generators.iter().find(|(built, _)| *built == source);
        let (_, generator) = found.ok_or_else(|| fault!("{} has no generator", case.name))?;
        let key = Digest::of((&generator.fingerprint(), &generator.origin, arguments)).to_hex();
        let made = self.case_cache.get(&key, generator.fingerprint().is_some(), |draft| {
            (self.on_making)(case);
            generate(generator, worker, arguments, draft).map(|_| Ok::<(), Infallible>(()))
        })?;
        let path = made.unwrap_or_else(|never| match never {});
        // A generator that is not repeatable gives another text each time, but also another date.
        let stamp = format!("{key} {:?}", files::modified(&path));
        Ok((path, stamp))
    }

    fn answered(
        &self,
        worker: &mut Worker,
        case: &Case,
        input: &Path,
        input_key: Option<String>,
        oracle: &Oracle,
    ) -> Result<Answer> {
        let input_key = input_key.map_or_else(|| digest_of(input), Ok)?;
        let tools = [oracle.reference].into_iter().chain(oracle.interactor);
        let fingerprint: Option<Vec<String>> = tools.map(Tool::fingerprint).collect();
        let key = Digest::of((
            &fingerprint,
            &oracle.streams,
            &oracle.reference.name(),
            input_key,
            &case.arguments,
        ));
        let is_lasting = fingerprint.is_some() && case.files.is_none();
        let made = self.case_cache.get(&key.and(&case.files).to_hex(), is_lasting, |draft| {
            (self.on_making)(case);
            let run = (oracle.answer)(worker, case, input, draft)?;
            if run.succeeded() && text::read_through(draft).is_err() {
                return Err(fault!(
                    "{} printed text that is not UTF-8; mend it",
                    oracle.reference.name()
                ));
            }
            Ok(if run.succeeded() { Ok(()) } else { Err(Box::new(run)) })
        })?;
        Ok(made.map_or_else(Answer::Failed, Answer::FromReference))
    }
}

impl Answer {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Answer::Stored(path) | Answer::FromReference(path) => Some(path),
            Answer::Failed(_) | Answer::ReferenceTooSlow | Answer::None => None,
        }
    }
}

/// Has a generator write an input to `path`, and gives its length.
pub fn generate(
    generator: &Tool,
    worker: &mut Worker,
    arguments: &[String],
    path: &Path,
) -> Result<u64> {
    let folder = generator.fresh_folder(&mut worker.runner)?;
    let words: Vec<OsString> = arguments.iter().map(OsString::from).collect();
    let mut running = worker.runner.start_without_input(&generator.job(&words, &folder))?;
    let length = write::spool(&mut running, &generator.origin, path)?;
    let run = running.finish()?;
    if !run.succeeded() {
        return Err(fault!(
            "{} failed with the arguments {}: {}; mend it\n{}",
            generator.name(),
            arguments.join(" "),
            run.describe_failure(),
            String::from_utf8_lossy(&run.stderr)
        ));
    }
    Ok(length)
}

fn digest_of(path: &Path) -> Result<String> {
    let mut file = File::open(path).reading(path)?;
    let (mut digest, mut chunk) = (Digest::of(()), Vec::with_capacity(64 << 10));
    while file.by_ref().take(64 << 10).read_to_end(&mut chunk).reading(path)? > 0 {
        digest = digest.and(&chunk);
        chunk.clear();
    }
    Ok(digest.to_hex())
}
