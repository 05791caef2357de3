//! The folder where a checker or an interactor runs.
//!
//! In the Kattis protocol the program also leaves its results there: a message, a score, and the
//! input of another pass. The folder lasts through all the passes of a case.

use std::fs::File;
use std::io::{Seek, SeekFrom};
use std::path::PathBuf;
use std::time::SystemTime;

use crate::engine::grade::excerpt::first_bytes;
use crate::engine::grade::flow::PreparedHelper;
use crate::engine::problem::Protocol;
use crate::support::error::Result;
use crate::support::process::Worker;

const MESSAGE_FILE: &str = "judgemessage.txt";
const NEXT_INPUT_FILE: &str = "nextpass.in";

pub struct FeedbackFolder {
    pub path: PathBuf,
    protocol: Protocol,
    /// The message file as the earlier passes left it.
    earlier_message: Option<MessageFile>,
}

/// Enough of the message file to tell whether a later pass has changed it.
#[derive(PartialEq)]
struct MessageFile {
    head: Vec<u8>,
    length: u64,
    modified: Option<SystemTime>,
}

impl FeedbackFolder {
    pub fn new(worker: &mut Worker, helper: &PreparedHelper) -> Result<FeedbackFolder> {
        let (_, helper_runner) = worker.both_runners()?;
        let path = helper.tool.fresh_folder(helper_runner)?;
        Ok(FeedbackFolder { path, protocol: helper.protocol, earlier_message: None })
    }

    /// The input of another pass, if the program has asked for one.
    pub fn next_input(&self) -> Option<PathBuf> {
        let path = self.path.join(NEXT_INPUT_FILE);
        if self.protocol == Protocol::Kattis && path.is_file() {
            Some(path)
        } else {
            None
        }
    }

    pub fn begin_next_pass(&mut self) {
        self.earlier_message = self.message_file();
    }

    /// What the program wrote to its message file in this pass. The program may have appended to
    /// the text of earlier passes, replaced that text, or left the file alone.
    pub fn message(&self) -> Option<Vec<u8>> {
        let now = self.message_file()?;
        match &self.earlier_message {
            Some(earlier) if now == *earlier => None,
            Some(earlier) if now.length > earlier.length && now.head.starts_with(&earlier.head) => {
                let mut file = File::open(self.path.join(MESSAGE_FILE)).ok()?;
                file.seek(SeekFrom::Start(earlier.length)).ok()?;
                Some(first_bytes(file))
            }
            _ => Some(now.head),
        }
    }

    /// The start of a file that the program wrote.
    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        File::open(self.path.join(name)).ok().map(first_bytes)
    }

    fn message_file(&self) -> Option<MessageFile> {
        let file = File::open(self.path.join(MESSAGE_FILE)).ok()?;
        let metadata = file.metadata().ok()?;
        Some(MessageFile {
            head: first_bytes(file),
            length: metadata.len(),
            modified: metadata.modified().ok(),
        })
    }
}
