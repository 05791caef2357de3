//! The cache of finished builds. A build is found by its key, which `key.rs` computes.
//!
//! Each build has a folder of its own, `KEY-RANDOM`, which is never changed once it is done. A small
//! index file, `KEY`, names the latest builds with that key, which differ in their [`BuildInputs`].
//! Replacing the index is atomic, so several Dojang processes can share the cache with no lock, and
//! a build that was interrupted is never found.
//!
//! A process that uses a build adds its session's temporary folder to the build's list of users.
//! That folder is removed when the process ends. So a build is in use, and must not be pruned, while
//! one of the folders on its list exists.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::eviction;
use super::inputs::BuildInputs;
use crate::support::disk::cache::{self, advise, Digest};
use crate::support::disk::files;
use crate::support::error::{FileContext, Result};
use crate::support::process::{unique_word, Session};

pub const BUILDS_FOLDER: &str = "builds";

// Besides the compiler's output, a build's folder has these three files.
/// Holds a line with the [`checksum`], and then [`CachedBuild::text`]. The file's date tells when the
/// build was last used.
const LOG: &str = ".log";
/// Holds the [`BuildInputs`] as text.
const INPUTS: &str = ".inputs";
/// Holds the list of users, one folder on each line.
const USERS: &str = ".users";
/// A list of users that has grown past this many bytes is cleared of the judges that have ended.
const LONGEST_USERS_LIST: u64 = 4 << 10;
/// Several builds are kept for one key, so that undoing an edit to a header needs no new build.
const BUILDS_PER_KEY: usize = 4;
/// Builds beyond this number are removed, the least recently used first. A build that is in use, or
/// was used within the last day, always stays.
const BUILDS_KEPT: usize = 200;

pub struct BuildCache<'s> {
    folder: PathBuf,
    session: &'s Session,
}

pub struct CachedBuild {
    pub folder: PathBuf,
    /// The compiler's warnings, or the summary of a probe.
    pub text: String,
    pub inputs: BuildInputs,
}

/// A build in progress. Its folder is removed unless it is kept.
pub struct PendingBuild {
    folder: PathBuf,
    index: PathBuf,
    is_kept: bool,
}

impl BuildCache<'_> {
    pub fn open(session: &Session) -> Result<BuildCache<'_>> {
        Ok(BuildCache { folder: cache::folder(BUILDS_FOLDER)?, session })
    }

    /// The latest build with that key that is still whole, and whose inputs are current.
    pub fn find(
        &self,
        key: &str,
        are_current: impl Fn(&BuildInputs) -> bool,
    ) -> Option<CachedBuild> {
        for name in read_index(&self.folder.join(key)) {
            let Some(build) = CachedBuild::read(self.folder.join(name)) else { continue };
            if !are_current(&build.inputs) {
                continue;
            }
            self.register_as_user(&build.folder);
            cache::touch(&build.folder.join(LOG));
            // If the log has gone, another judge began to remove the build before this one joined.
            if build.folder.join(LOG).exists() {
                return Some(build);
            }
        }
        None
    }

    pub fn begin(&self, key: &str) -> Result<PendingBuild> {
        self.prune();
        let folder = self.folder.join(format!("{key}-{}", unique_word()));
        fs::create_dir_all(&folder).writing(&self.folder).map_err(advise)?;
        self.register_as_user(&folder);
        Ok(PendingBuild { folder, index: self.folder.join(key), is_kept: false })
    }

    /// A failure is ignored, since a cache that cannot be written to cannot be pruned either.
    fn register_as_user(&self, build: &Path) {
        let list = build.join(USERS);
        let Ok(scratch) = self.session.folder() else { return };
        if list.metadata().is_ok_and(|metadata| metadata.len() > LONGEST_USERS_LIST) {
            let _ = fs::write(&list, running_users(build).concat());
        }
        if let Ok(mut file) = File::options().append(true).create(true).open(list) {
            let _ = file.write_all(format!("{}\n", scratch.display()).as_bytes());
        }
    }

    fn prune(&self) {
        let mut builds = files::list(&self.folder).unwrap_or_default();
        builds.retain(|path| key_of(path).is_some());
        for folder in eviction::least_used(builds, BUILDS_KEPT, last_use) {
            if running_users(&folder).is_empty() {
                self.remove(&folder);
            }
        }
    }

    /// Removes a build. Its index is removed too, unless the index names another build.
    fn remove(&self, build: &Path) {
        // Without its log no judge starts to use the build, so the list of users is now final.
        let _ = fs::remove_file(build.join(LOG));
        if !running_users(build).is_empty() {
            return;
        }
        let _ = fs::remove_dir_all(build);
        let Some(key) = key_of(build) else { return };
        let index = self.folder.join(key);
        if !read_index(&index).iter().any(|name| self.folder.join(name).exists()) {
            let _ = fs::remove_file(index);
        }
    }
}

impl CachedBuild {
    /// `None` if a file of the build is lost or damaged.
    fn read(folder: PathBuf) -> Option<CachedBuild> {
        let log = fs::read_to_string(folder.join(LOG)).ok()?;
        let (stored_checksum, text) = log.split_once('\n')?;
        if stored_checksum != checksum(&folder) {
            return None;
        }
        let inputs = BuildInputs::from_text(&fs::read_to_string(folder.join(INPUTS)).ok()?)?;
        Some(CachedBuild { folder, text: text.to_string(), inputs })
    }
}

impl PendingBuild {
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Keeps the folder for this run. Later runs find it only if its `inputs` are known.
    pub fn keep(mut self, text: &str, inputs: Option<&BuildInputs>) -> Result<()> {
        self.write(LOG, format!("{}\n{text}", checksum(&self.folder)))?;
        if let Some(inputs) = inputs {
            self.write(INPUTS, inputs.to_text())?;
            self.add_to_index()?;
        }
        self.is_kept = true;
        Ok(())
    }

    fn write(&self, name: &str, contents: String) -> Result<()> {
        let path = self.folder.join(name);
        fs::write(&path, contents).writing(&path).map_err(advise)
    }

    fn add_to_index(&self) -> Result<()> {
        let mut names = read_index(&self.index);
        names.insert(0, files::name(&self.folder));
        names.truncate(BUILDS_PER_KEY);
        cache::write(&self.index, names.join("\n").as_bytes())
    }
}

impl Drop for PendingBuild {
    fn drop(&mut self) {
        if !self.is_kept {
            let _ = fs::remove_dir_all(&self.folder);
        }
    }
}

/// The names of the builds' folders, the latest first.
fn read_index(index: &Path) -> Vec<String> {
    fs::read_to_string(index).unwrap_or_default().lines().map(String::from).collect()
}

/// `None` if the path is not that of a build's folder.
fn key_of(path: &Path) -> Option<String> {
    let name = files::name(path);
    let (key, _random) = name.split_once('-')?;
    if key.len() != Digest::LENGTH || !key.chars().all(|c| c.is_ascii_hexdigit()) {
        return None;
    }
    Some(key.to_string())
}

/// A build that is still in progress has no log, so the date of its folder counts.
fn last_use(build: &Path) -> Option<SystemTime> {
    files::modified(&build.join(LOG)).or_else(|| files::modified(build))
}

/// The lines of a build's list of users whose judges are still running, each with its newline.
fn running_users(build: &Path) -> Vec<String> {
    let list = fs::read_to_string(build.join(USERS)).unwrap_or_default();
    let lines = list.split_inclusive('\n');
    lines.filter(|line| Path::new(line.trim_end()).exists()).map(String::from).collect()
}

/// A digest of the size and date of each file, so that a file that is truncated or lost is noticed.
fn checksum(folder: &Path) -> String {
    let mut paths = files::all_under(folder);
    paths.sort();
    let mut digest = Digest::of(paths.len());
    for path in paths {
        digest = digest.and(files::name(&path));
        if let Ok(metadata) = path.metadata() {
            digest = digest.and((metadata.len(), metadata.modified().ok()));
        }
    }
    digest.to_hex()
}
