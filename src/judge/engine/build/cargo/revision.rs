//! Tells when the sources of a crate have changed.
//!
//! A solution's build is looked up before anything is built, but only a build says which files a
//! crate reads. So the key of the build holds no digest of those files. It holds the id of the
//! crate's revision, which stays the same until one of the files changes:
//!
//! | what happens | the files that are known | id |
//! |---|---|---|
//! | The first `test` starts. | none | A |
//! | Its build has finished. | `lib.rs` | A |
//! | `mod b;` is added to `lib.rs`, and `test` starts. | `lib.rs`, which has changed | B |
//! | Its build has finished. | `lib.rs` and `b.rs` | B |
//!
//! Each id is a digest of the one before it and of the files, so an id never comes back.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::answers::was_saved_since;
use super::json::{read_json, text_field};
use super::wrapper::{Wrapper, LAST_BUILD_FILE};
use crate::support::disk::cache::{self, Digest};
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::json::Json;

const REVISIONS_FOLDER: &str = "revisions";

/// The digest of each file's contents.
type FileDigests = BTreeMap<PathBuf, String>;

/// One state of the sources of a crate or of a build script.
pub struct Revision {
    pub id: String,
    digests: FileDigests,
    /// The file in which it is stored.
    record: PathBuf,
}

impl Revision {
    /// The revision that the files are in now.
    pub fn current(wrapper: &Wrapper, name: &str) -> Revision {
        let record = record_path(wrapper, name);
        let Some(stored) = Revision::read(&record) else {
            // A wrapper may be removed and written again. Its date keeps the first id from repeating.
            let id = Digest::of(files::modified(&wrapper.manifest())).to_hex();
            return Revision { id, digests: FileDigests::new(), record };
        };
        let digests = current_digests(stored.digests.keys());
        if digests == stored.digests {
            return stored;
        }
        Revision { id: Digest::of(&stored.id).and(&digests).to_hex(), digests, record }
    }

    /// The files that builds have read so far.
    pub fn known_files(wrapper: &Wrapper, name: &str) -> Vec<PathBuf> {
        let Some(stored) = Revision::read(&record_path(wrapper, name)) else { return Vec::new() };
        stored.digests.into_keys().collect()
    }

    /// Stores this revision, with the files that a build has just read.
    pub fn store(&self, read: Vec<PathBuf>, build_start: SystemTime) -> Result<()> {
        // A build in the other profile may have added files to this revision meanwhile.
        let mut digests = match Revision::read(&self.record) {
            Some(stored) if stored.id == self.id => stored.digests,
            _ => self.digests.clone(),
        };
        for path in read {
            if digests.contains_key(&path) {
                continue;
            }
            // If the file was saved during the build, there is no telling which version was built.
            // An empty digest matches no contents, so the next run starts a new revision.
            let is_unsure = was_saved_since(&path, build_start);
            let digest = if is_unsure { String::new() } else { digest_of(&path) };
            digests.insert(path, digest);
        }
        let value = Json::object([("id", Json::from(&*self.id)), ("files", to_json(&digests))]);
        write_json(&self.record, &value)
    }

    fn read(record: &Path) -> Option<Revision> {
        let stored = read_json(record)?;
        Some(Revision {
            id: text_field(&stored, "id"),
            digests: from_json(stored.get("files")),
            record: record.to_path_buf(),
        })
    }
}

fn record_path(wrapper: &Wrapper, name: &str) -> PathBuf {
    wrapper.folder.join(REVISIONS_FOLDER).join(Digest::of(name).to_hex())
}

/// Removes all that Cargo has built, if a source has changed in a way that Cargo would miss.
///
/// Cargo goes by dates. After `mv lib.rs.bak lib.rs` the file is older than the last build, so Cargo
/// would keep the old library.
pub fn discard_if_backdated(wrapper: &Wrapper) {
    let last_build = wrapper.folder.join(LAST_BUILD_FILE);
    let Some(digests) = read_json(&last_build) else { return };
    let built_at = files::modified(&last_build);
    for (path, digest) in from_json(&digests) {
        if path.is_file() && files::modified(&path) < built_at && digest_of(&path) != digest {
            let _ = fs::remove_dir_all(wrapper.target_folder());
            return;
        }
    }
}

/// Notes what each source holds now, for the next [`discard_if_backdated`].
pub fn note_build(wrapper: &Wrapper) -> Result<()> {
    let mut digests = FileDigests::new();
    for record in files::all_under(&wrapper.folder.join(REVISIONS_FOLDER)) {
        if let Some(revision) = Revision::read(&record) {
            digests.extend(current_digests(revision.digests.keys()));
        }
    }
    write_json(&wrapper.folder.join(LAST_BUILD_FILE), &to_json(&digests))
}

fn current_digests<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> FileDigests {
    paths.map(|path| (path.clone(), digest_of(path))).collect()
}

/// The path may be a folder, since a build script may depend on all that is in one.
fn digest_of(path: &Path) -> String {
    let mut digest = Digest::of(fs::read(path).ok());
    let mut inside = files::all_under(path);
    inside.sort();
    for file in inside {
        digest = digest.and(fs::read(&file).ok()).and(file);
    }
    digest.to_hex()
}

fn to_json(digests: &FileDigests) -> Json {
    let mut fields = Vec::new();
    for (path, digest) in digests {
        fields.push((path.to_string_lossy().into_owned(), Json::from(digest.clone())));
    }
    Json::Object(fields)
}

fn from_json(object: &Json) -> FileDigests {
    let mut digests = FileDigests::new();
    if let Json::Object(fields) = object {
        for (path, digest) in fields {
            digests.insert(path.into(), digest.text().unwrap_or_default().to_string());
        }
    }
    digests
}

/// A file that already holds the value only gets a new date, which spares a wait for the disk.
fn write_json(path: &Path, value: &Json) -> Result<()> {
    if read_json(path).as_ref() == Some(value) {
        cache::touch(path);
        return Ok(());
    }
    cache::write(path, value.to_string().as_bytes())
}
