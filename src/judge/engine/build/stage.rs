//! The files of a program, read into memory so that they can be copied into a build's folder.
//!
//! A program is built in such a copy if it has several files, as a solution with a grader does, or if
//! its compiler needs certain file names, as `javac` does.

use std::path::{Path, PathBuf};
use std::{fs, iter};

use super::stamp::Stamp;
use crate::engine::problem::{Content, Source};
use crate::support::disk::files;
use crate::support::error::{fault, FileContext, Result};
use crate::support::limits::Size;

/// The limit is far above what any online judge takes, and is small enough to hash on every run.
const LARGEST_SOURCE: Size = Size::from_mib(16);
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// The index of the source's main file in [`StagingArea::files`].
pub const MAIN_FILE: usize = 0;

pub struct StagingArea {
    /// The source's main file comes first.
    pub files: Vec<StagedFile>,
    /// The index of the file that starts the program. That is the main file, unless a grader does.
    pub entry: usize,
    originals: Vec<Original>,
}

#[derive(Clone)]
pub struct StagedFile {
    /// The file's path inside the copy.
    pub place: String,
    pub text: Vec<u8>,
    /// The user's file, which the compiler's messages should name in place of the copy.
    pub original: Option<PathBuf>,
    /// Whether this is a second copy of the main file, under a name that a grader imports.
    pub is_alias: bool,
}

/// A file as it was when the stage read it.
struct Original {
    path: PathBuf,
    stamp: Stamp,
    contents: Vec<u8>,
}

impl StagingArea {
    pub fn read(source: &Source) -> Result<StagingArea> {
        let mut stage = StagingArea { files: Vec::new(), entry: MAIN_FILE, originals: Vec::new() };
        let main = match &source.merged {
            Some(bundle) => Content::Text(bundle.text.clone()),
            None => Content::File(source.main.clone()),
        };
        stage.add(&source.place, &main, source)?;
        stage.files[MAIN_FILE].original = Some(source.main.clone());
        for part in &source.linked {
            stage.add(&part.place, &part.content, source)?;
        }

        let extension = source.language.clone().unwrap_or_else(|| files::extension(&source.main));
        for stem in &source.aliases {
            let place = format!("{stem}.{extension}");
            // Where the file system ignores letter case, `a.cpp` would overwrite `A.cpp`.
            if !stage.files.iter().any(|file| file.place.eq_ignore_ascii_case(&place)) {
                stage.files.push(StagedFile { place, is_alias: true, ..stage.main_file().clone() });
            }
        }
        if let Some(entry) = &source.entry {
            stage.entry =
                stage.files.iter().position(|file| file.place == *entry).unwrap_or(MAIN_FILE);
        }
        Ok(stage)
    }

    fn add(&mut self, place: &str, content: &Content, source: &Source) -> Result<()> {
        let mut file = StagedFile {
            place: place.to_string(),
            text: Vec::new(),
            original: None,
            is_alias: false,
        };
        match content {
            Content::Text(text) => file.text = text.clone().into_bytes(),
            Content::File(path) => {
                let original = Original::read(path)?;
                file.text.clone_from(&original.contents);
                file.original = Some(path.clone());
                self.originals.push(original);
            }
        }
        file.text = with_constants(file.text, &source.constants);
        self.files.push(file);
        Ok(())
    }

    pub fn main_file(&self) -> &StagedFile {
        &self.files[MAIN_FILE]
    }

    /// Whether the program starts in a grader's file, and not in the solution's.
    pub fn is_started_by_grader(&self) -> bool {
        self.entry != MAIN_FILE
    }

    /// All the files but the main one.
    pub fn other_files(&self) -> &[StagedFile] {
        &self.files[MAIN_FILE + 1..]
    }

    pub fn rename_main_file(&mut self, place: &str) {
        self.files[MAIN_FILE].place = place.to_string();
    }

    /// Whether one of the files has been saved since it was read.
    pub fn has_changed(&self) -> bool {
        self.originals.iter().any(Original::has_changed)
    }

    /// Writes the copy. A byte order mark is dropped, since `javac` refuses one.
    pub fn write(&self, folder: &Path) -> Result<()> {
        for StagedFile { place, text, .. } in &self.files {
            let path = folder.join(place);
            fs::create_dir_all(path.parent().unwrap_or(folder)).writing(&path)?;
            fs::write(&path, text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text)).writing(&path)?;
        }
        Ok(())
    }

    /// The main file, and then the other files with one of those extensions. Aliases are left out.
    pub fn sources<'a>(&'a self, extensions: &'a [&str]) -> impl Iterator<Item = &'a StagedFile> {
        let is_source = |file: &&StagedFile| {
            let extension = files::extension(file.place.as_ref());
            !file.is_alias && extensions.contains(&extension.as_str())
        };
        let other_sources = self.other_files().iter().filter(is_source);
        iter::once(self.main_file()).chain(other_sources)
    }
}

impl Original {
    fn read(path: &Path) -> Result<Original> {
        let metadata = path.metadata().reading(path)?;
        if metadata.len() > LARGEST_SOURCE.0 {
            let error = fault!(
                Unsupported,
                "is over {LARGEST_SOURCE}, which is too large for a source file"
            );
            return Err(error.about(path));
        }
        Ok(Original {
            path: path.to_path_buf(),
            stamp: Stamp::from_metadata(&metadata),
            contents: fs::read(path).reading(path)?,
        })
    }

    /// The stamp shows an edit that was undone. The contents show an edit that kept the stamp.
    fn has_changed(&self) -> bool {
        Stamp::of(&self.path) != Some(self.stamp)
            || !fs::read(&self.path).is_ok_and(|contents| contents == self.contents)
    }
}

/// Replaces each placeholder of a package, such as `{{n}}`, with the value of that constant. A file
/// that is not UTF-8 text is left as it is.
fn with_constants(bytes: Vec<u8>, constants: &[(String, String)]) -> Vec<u8> {
    let mut text = match String::from_utf8(bytes) {
        Ok(text) => text,
        Err(not_text) => return not_text.into_bytes(),
    };
    for (placeholder, value) in constants {
        text = text.replace(placeholder, value);
    }
    text.into_bytes()
}
