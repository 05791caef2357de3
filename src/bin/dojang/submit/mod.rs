//! Checks a file the way that an online judge will meet it: alone, and under the name `Main`.

pub mod clipboard;

use std::fs;
use std::path::{Path, PathBuf};

use crate::build::{java, local_files, Languages};
use crate::disk::files;
use crate::error::{shown, FileContext, Result};
use crate::model::Size;

/// Baekjoon's limit. Few judges take more.
const LARGEST: Size = Size(512 << 10);
/// Codeforces's.
const LARGEST_EVERYWHERE: Size = Size(64 << 10);

pub struct Submission {
    /// What gets pasted. It is read once, so it is also what was judged.
    pub text: String,
    pub copy: PathBuf,
}

impl Submission {
    /// Copies the source into `folder`, which is empty.
    pub fn isolate(source: &Path, folder: &Path) -> Result<Submission> {
        let text =
            fs::read_to_string(source).reading(source)?.trim_start_matches('\u{feff}').to_string();
        let copy = folder.join(format!("Main.{}", files::extension(source)));
        fs::write(&copy, &text).writing(&copy)?;
        Ok(Submission { text, copy })
    }

    /// What a judge would refuse although it builds here.
    pub fn objection(&self, languages: &Languages) -> Result<Option<String>> {
        let language = languages.get(&files::extension(&self.copy))?;
        let classes = (language.extension == "java").then(|| java::Classes::of(&self.text));
        Ok(if self.size() > LARGEST {
            Some(format!(
                "it is {} bytes, and judges take at most {} KiB",
                self.text.len(),
                LARGEST.kib()
            ))
        } else if let Some(classes) =
            classes.filter(|classes| classes.main != "Main" || classes.file != "Main")
        {
            let found = if classes.main == "Main" { classes.file } else { classes.main };
            Some(format!("judges want `public class Main`, in no package, and this has `{found}`"))
        } else {
            let outside = local_files::reachable(language, &self.copy, &[]);
            outside.first().map(|path| {
                format!(
                    "it draws in {}, which the judge will not have; paste that code in",
                    shown(path)
                )
            })
        })
    }

    pub fn warning(&self) -> Option<String> {
        let large = self.size() > LARGEST_EVERYWHERE;
        large.then(|| {
            format!(
                "it is {} KiB, and some judges take only {}",
                self.size().kib(),
                LARGEST_EVERYWHERE.kib()
            )
        })
    }

    fn size(&self) -> Size {
        Size(self.text.len() as u64)
    }
}
