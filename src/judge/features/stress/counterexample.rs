//! An input on which the solution fails.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::GeneratorArgs;
use crate::engine::data::{Answer, CaseFiles};
use crate::engine::grade::CaseResult;
use crate::support::error::{FileContext, Result};
use crate::support::process::Worker;

/// How many bytes of an input are compared to order it.
const HEAD_LENGTH: u64 = 4096;

/// Orders inputs from small to large: by length, and then as text, so that 64 comes before 99.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct InputKey {
    length: u64,
    head: Vec<u8>,
}

impl InputKey {
    pub(super) fn of(input: &Path, length: u64) -> Result<InputKey> {
        let mut head = Vec::with_capacity(length.min(HEAD_LENGTH) as usize);
        let file = File::open(input).reading(input)?;
        file.take(HEAD_LENGTH).read_to_end(&mut head).reading(input)?;
        Ok(InputKey { length, head })
    }
}

/// Where a failing input came from, before it was edited.
#[derive(Clone)]
pub enum Origin {
    Generated(GeneratorArgs),
    /// One of the problem's cases, by its name.
    Case(String),
    /// A small generated input that fails like this case, which no edit could make small.
    InPlaceOf(String),
}

/// A failing input, with the solution's result on it. It owns a temporary folder with copies of the
/// input and the answer, which is removed when it is dropped.
pub struct Counterexample {
    pub origin: Origin,
    pub result: CaseResult,
    pub files: CaseFiles,
    pub(super) key: InputKey,
    folder: PathBuf,
}

impl Counterexample {
    /// Copies the files, since the worker's next try will write over them.
    pub(super) fn keep(
        worker: &Worker,
        origin: Origin,
        result: CaseResult,
        files: &CaseFiles,
    ) -> Result<Counterexample> {
        let folder = worker.session.folder()?;
        let mut copies = CaseFiles { input: folder.join("input"), answer: Answer::None };
        fs::copy(&files.input, &copies.input).writing(&folder)?;
        // Under Wine, `fs::copy` says that it has copied 0 bytes.
        let length = copies.input.metadata().reading(&copies.input)?.len();
        let key = InputKey::of(&copies.input, length)?;
        if let Some(answer) = files.answer.path() {
            let copy = folder.join("answer");
            fs::copy(answer, &copy).writing(&folder)?;
            copies.answer = Answer::FromReference(copy);
        }
        Ok(Counterexample { origin, result, files: copies, key, folder })
    }

    /// The input's length in bytes.
    pub fn length(&self) -> u64 {
        self.key.length
    }
}

impl Drop for Counterexample {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}
