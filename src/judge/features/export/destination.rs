//! The folder that a package goes to. The package is written as a draft beside it, and is then
//! renamed, so nothing is ever left half written and nothing is overwritten.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::Caveat;
use crate::engine::problem::Problem;
use crate::support::disk::files;
use crate::support::error::{fault, FileContext, Result};
use crate::support::process::unique_word;

pub struct Destination {
    /// With its links resolved.
    folder: PathBuf,
    /// The nearest folder above it that exists.
    existing_parent: PathBuf,
}

/// A folder under a temporary name. It is removed unless it gets its real name.
pub struct DraftFolder {
    path: PathBuf,
}

impl Destination {
    pub fn check(typed: &Path, problem: &Problem) -> Result<Destination> {
        let folder = with_links_resolved(&files::without_dots(typed))?;
        let is_empty_folder = folder.is_dir() && files::list(&folder)?.is_empty();
        if folder.symlink_metadata().is_ok() && !is_empty_folder {
            return Err(fault!(Usage, "is already there, and is not an empty folder")
                .about(typed)
                .next_step("name a new folder"));
        }
        // The folder is replaced, and the user's shell would be left in the old one.
        if env::current_dir().is_ok_and(|here| files::is_same_file(&here, &folder)) {
            return Err(fault!(Usage, "the package cannot take the place of the current folder")
                .next_step("name a new folder"));
        }
        for own_folder in problem.about.cases_folder.iter().chain([&problem.about.folder]) {
            if folder.ancestors().any(|above| files::is_same_file(above, own_folder)) {
                return Err(fault!(Usage, "is inside the problem, whose cases it would change")
                    .about(typed)
                    .next_step("name a folder outside it"));
            }
        }
        let existing_parent = folder.ancestors().skip(1).find(|above| above.exists());
        let existing_parent = existing_parent.unwrap_or(&folder).to_path_buf();
        if !existing_parent.is_dir() {
            return Err(fault!(Usage, "is not a folder").about(&existing_parent));
        }
        Ok(Destination { folder, existing_parent })
    }

    pub fn caveats(&self) -> Vec<Caveat> {
        let name = files::name(&self.folder);
        if name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
            Vec::new()
        } else {
            vec![Caveat::IllegalFolderName(name)]
        }
    }

    pub fn draft(&self) -> Result<DraftFolder> {
        let path = self.existing_parent.join(format!(".dojang-{}.tmp", unique_word()));
        fs::create_dir(&path).writing(&self.folder)?;
        Ok(DraftFolder { path })
    }

    pub fn publish(&self, draft: &DraftFolder) -> Result<()> {
        let folder = &self.folder;
        fs::create_dir_all(folder.with_file_name("")).writing(folder)?;
        // This fails if the folder has been filled meanwhile, or has become a file.
        if folder.exists() {
            fs::remove_dir(folder).writing(folder)?;
        }
        fs::rename(&draft.path, folder).writing(folder)
    }
}

impl DraftFolder {
    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for DraftFolder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}

/// A link to an empty folder stays a link, and that folder gets the package.
fn with_links_resolved(path: &Path) -> Result<PathBuf> {
    if path.is_symlink() && path.exists() {
        path.canonicalize().reading(path)
    } else {
        Ok(path.to_path_buf())
    }
}
