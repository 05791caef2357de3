//! The files of a package, listed before any of them is written.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::support::disk::{text, write};
use crate::support::error::{FileContext, Result};
use crate::support::process::Session;

#[derive(Default)]
pub struct Contents {
    /// Each file's path inside the package, with `/`.
    files: Vec<(String, Content)>,
}

#[derive(Clone, PartialEq)]
pub enum Content {
    Bytes(Vec<u8>),
    /// As `Bytes`, and the file is executable.
    Script(Vec<u8>),
    /// An input or an answer. It is copied as a program would get it here: text has no byte order
    /// mark and no CR.
    CaseFile {
        path: PathBuf,
        may_be_binary: bool,
    },
}

impl Contents {
    pub fn add(&mut self, place: String, content: Content) {
        self.files.push((place, content));
    }

    pub fn add_text(&mut self, place: &str, text: &str) {
        self.add(place.to_string(), Content::Bytes(text.into()));
    }

    /// Whether a file or a folder has this path. Letter case is ignored, as some systems ignore it.
    pub fn has(&self, place: &str) -> bool {
        let wanted = PathBuf::from(place.to_lowercase());
        self.files.iter().any(|(taken, _)| Path::new(&taken.to_lowercase()).starts_with(&wanted))
    }

    /// The total size of the files in memory under this path.
    pub fn bytes_under(&self, place: &str) -> usize {
        let mut total = 0;
        for (taken, content) in &self.files {
            if let Content::Bytes(bytes) | Content::Script(bytes) = content {
                if Path::new(taken).starts_with(place) {
                    total += bytes.len();
                }
            }
        }
        total
    }

    pub fn write(&self, folder: &Path, session: &Session) -> Result<()> {
        for (place, content) in &self.files {
            session.check_cancelled()?;
            let path = folder.join(place);
            fs::create_dir_all(path.with_file_name("")).writing(&path)?;
            match content {
                Content::Bytes(bytes) => fs::write(&path, bytes).writing(&path)?,
                Content::Script(bytes) => write_script(&path, bytes)?,
                Content::CaseFile { path: from, may_be_binary } => {
                    copy_case_file(from, &path, *may_be_binary)?;
                }
            }
        }
        Ok(())
    }
}

fn write_script(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).writing(path)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).writing(path)?;
    }
    Ok(())
}

fn copy_case_file(from: &Path, to: &Path, may_be_binary: bool) -> Result<()> {
    let (mut file, opened) = if may_be_binary {
        text::open_text_or_binary(from, to)?
    } else {
        text::open_input(from, to)?
    };
    // A file that needed cleaning has been copied already.
    if opened != to {
        write::copy(&mut file, from, &mut File::create(to).writing(to)?, to)?;
    }
    Ok(())
}
