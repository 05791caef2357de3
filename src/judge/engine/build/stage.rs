//! The copy in which a program is built, when it has several parts or its compiler minds names.

use std::fs;
use std::path::{Path, PathBuf};

use super::stamp::Stamp;
use crate::engine::problem::{Content, Source};
use crate::support::disk::files;
use crate::support::error::{fault, FileContext, Result};
use crate::support::limits::Size;

/// Far above what any judge takes, and small enough to hash on every run.
const LARGEST_SOURCE: Size = Size::from_mib(16);
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub struct Stage {
    /// The source's main file comes first.
    pub files: Vec<Staged>,
    /// The index of the file that starts the program.
    pub entry: usize,
    originals: Vec<Original>,
}

#[derive(Clone)]
pub struct Staged {
    /// Its path inside the copy.
    pub place: String,
    pub text: Vec<u8>,
    /// The file that messages about it should name.
    pub original: Option<PathBuf>,
    /// Whether it is the main file again, under another name.
    pub is_alias: bool,
}

/// A file as it was when the stage read it.
struct Original {
    path: PathBuf,
    stamp: Option<Stamp>,
    contents: Vec<u8>,
}

impl Stage {
    pub fn read(source: &Source) -> Result<Stage> {
        let mut stage = Stage { files: Vec::new(), entry: 0, originals: Vec::new() };
        let main = match &source.merged {
            Some(bundle) => Content::Text(bundle.text.clone()),
            None => Content::File(source.main.clone()),
        };
        stage.add(&source.place, &main, source)?;
        stage.files[0].original = Some(source.main.clone());
        for part in &source.linked {
            stage.add(&part.place, &part.content, source)?;
        }

        let extension = source.language.clone().unwrap_or_else(|| files::extension(&source.main));
        for stem in &source.aliases {
            let place = format!("{stem}.{extension}");
            if !stage.files.iter().any(|file| file.place.eq_ignore_ascii_case(&place)) {
                stage.files.push(Staged { place, is_alias: true, ..stage.files[0].clone() });
            }
        }
        if let Some(entry) = &source.entry {
            stage.entry = stage.files.iter().position(|file| file.place == *entry).unwrap_or(0);
        }
        Ok(stage)
    }

    fn add(&mut self, place: &str, content: &Content, source: &Source) -> Result<()> {
        let mut file =
            Staged { place: place.to_string(), text: Vec::new(), original: None, is_alias: false };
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

    /// Whether one of the files has been saved since it was read.
    pub fn has_changed(&self) -> bool {
        self.originals.iter().any(Original::has_changed)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        for Staged { place, text, .. } in &self.files {
            let path = folder.join(place);
            fs::create_dir_all(path.parent().unwrap_or(folder)).writing(&path)?;
            fs::write(&path, text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text)).writing(&path)?;
        }
        Ok(())
    }

    /// The main file, and then the other files with one of those extensions. Aliases are left out.
    pub fn sources<'a>(&'a self, extensions: &'a [&str]) -> impl Iterator<Item = &'a Staged> {
        let is_source = |file: &&Staged| {
            let extension = files::extension(file.place.as_ref());
            !file.is_alias && extensions.contains(&extension.as_str())
        };
        self.files[..1].iter().chain(self.files[1..].iter().filter(is_source))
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
            stamp: Some(Stamp::from_metadata(&metadata)),
            contents: fs::read(path).reading(path)?,
        })
    }

    /// The stamp shows an edit that was undone. The contents show an edit that kept the stamp.
    fn has_changed(&self) -> bool {
        Stamp::of(&self.path) != self.stamp
            || !fs::read(&self.path).is_ok_and(|contents| contents == self.contents)
    }
}

/// A file that is not UTF-8 text is left as it is.
fn with_constants(bytes: Vec<u8>, constants: &[(String, String)]) -> Vec<u8> {
    let mut text = match String::from_utf8(bytes) {
        Ok(text) => text,
        Err(not_text) => return not_text.into_bytes(),
    };
    for (name, value) in constants {
        text = text.replace(name, value);
    }
    text.into_bytes()
}
