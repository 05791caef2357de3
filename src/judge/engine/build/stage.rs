//! The copy in which a program is built, when it has several parts or its compiler minds names.

use std::fs;
use std::path::{Path, PathBuf};

use crate::engine::problem::{Content, Source};
use crate::support::disk::files;
use crate::support::error::{fault, shown, FileContext, Result};
use crate::support::limits::Size;

/// Far above what any judge takes, and small enough to hash on every run.
const LARGEST_SOURCE: Size = Size::from_mib(16);

pub struct Stage {
    /// The source's main file comes first.
    pub files: Vec<Staged>,
    /// Which of them starts the program.
    pub entry: usize,
}

#[derive(Clone)]
pub struct Staged {
    pub place: String,
    pub text: Vec<u8>,
    /// The file that it was read from.
    pub original: Option<PathBuf>,
    /// Whether it is the main file again, under another name.
    pub is_alias: bool,
}

impl Stage {
    pub fn read(source: &Source) -> Result<Stage> {
        let read = |place: &str, content: &Content| -> Result<Staged> {
            let (text, original) = match content {
                Content::File(path) => (read_source(path)?, Some(path.clone())),
                Content::Text(text) => (text.clone().into_bytes(), None),
            };
            let text = with_constants(text, &source.constants);
            Ok(Staged { place: place.to_string(), text, original, is_alias: false })
        };
        let main = source
            .merged
            .as_ref()
            .map_or(Content::File(source.main.clone()), |it| Content::Text(it.text.clone()));
        let mut files =
            vec![Staged { original: Some(source.main.clone()), ..read(&source.place, &main)? }];
        for part in &source.linked {
            files.push(read(&part.place, &part.content)?);
        }
        for stem in &source.aliases {
            let place = format!("{stem}.{}", files::extension(&source.main));
            if !files.iter().any(|file| file.place.eq_ignore_ascii_case(&place)) {
                files.push(Staged { place, is_alias: true, ..files[0].clone() });
            }
        }
        let entry = files.iter().position(|file| Some(&file.place) == source.entry.as_ref());
        Ok(Stage { files, entry: entry.unwrap_or(0) })
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        for Staged { place, text, .. } in &self.files {
            let path = folder.join(place);
            fs::create_dir_all(path.parent().unwrap_or(folder)).writing(&path)?;
            fs::write(&path, text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text))
                .writing(&path)?;
        }
        Ok(())
    }

    /// The files with one of those extensions, the main one among them, and no alias.
    pub fn sources<'a>(&'a self, extensions: &'a [&str]) -> impl Iterator<Item = &'a Staged> {
        let is_source = |file: &&Staged| {
            !file.is_alias && extensions.contains(&&*files::extension(file.place.as_ref()))
        };
        self.files[..1].iter().chain(self.files[1..].iter().filter(is_source))
    }
}

fn read_source(path: &Path) -> Result<Vec<u8>> {
    if path.metadata().reading(path)?.len() > LARGEST_SOURCE.0 {
        return Err(fault!(
            "{} is over {LARGEST_SOURCE}, which is too large for a source file",
            shown(path)
        ));
    }
    fs::read(path).reading(path)
}

fn with_constants(bytes: Vec<u8>, constants: &[(String, String)]) -> Vec<u8> {
    match String::from_utf8(bytes) {
        Ok(text) => constants.iter().fold(text, |text, (from, to)| text.replace(from, to)).into(),
        Err(not_text) => not_text.into_bytes(),
    }
}
