//! The files that a compiler reported, each with a digest of its contents at the time.
//!
//! `bits/stdc++.h` includes over 300 headers, and reading those would take longer than all the rest
//! of a cached `test`. So a file whose [`Stamp`] is unchanged is not read again.
//!
//! A compiler reports only what it found. A file that is created later can change the program too:
//! it may shadow a header, or answer a `__has_include`. Both kinds are called shadowing files. The
//! language lists those that exist, and that list must stay the same.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use crate::engine::build::languages::{HeaderLookup, Report};
use crate::engine::build::local_files;
use crate::engine::build::stamp::{self, Stamp};
use crate::support::disk::cache::Digest;

#[derive(Default)]
pub struct FilesRead {
    files: Vec<FileRead>,
    /// The names of the files whose existence the code tested.
    tested_names: BTreeSet<String>,
    /// The environment variables that the code read while it was compiled.
    variables: Vec<String>,
    /// A digest of the shadowing files' paths, and of the values of the variables.
    surroundings: String,
    /// A digest of the surroundings and of the contents of all the files.
    pub fingerprint: String,
}

#[derive(Clone)]
struct FileRead {
    /// The path as the compiler printed it. It may be relative to the folder where the compiler runs.
    path: PathBuf,
    /// `None` if an edit could leave the stamp as it is, so that the contents must be compared.
    stamp: Option<Stamp>,
    digest: String,
}

impl FilesRead {
    /// Files at or under an `excluded` path are not recorded, because the caller checks them in
    /// another way. The source, for example, is already a part of the build's key.
    ///
    /// `precompiled` holds the files that the compiler read through a precompiled header. The result
    /// is `None` if a file has changed or gone since the compiler `started`.
    pub fn record(
        report: &Report,
        lookup: &HeaderLookup,
        excluded: &[&Path],
        precompiled: Option<&FilesRead>,
        started: SystemTime,
    ) -> Option<FilesRead> {
        let mut read = FilesRead { variables: report.variables.clone(), ..FilesRead::default() };
        // Keyed by the full path, since one file may be reported twice, in two spellings.
        let mut files: BTreeMap<PathBuf, FileRead> = BTreeMap::new();
        if let Some(precompiled) = precompiled {
            read.tested_names.clone_from(&precompiled.tested_names);
            for file in &precompiled.files {
                files.insert(lookup.folder.join(&file.path), file.clone());
            }
        }

        for path in &report.files {
            let full_path = lookup.folder.join(path);
            if files.contains_key(&full_path) {
                continue;
            }
            if !local_files::may_be_source(&full_path) {
                return None;
            }
            let contents = fs::read(&full_path).ok()?;
            read.tested_names.extend(lookup.reporting.tested_names(&contents));
            if !excluded.iter().any(|excluded| full_path.starts_with(excluded)) {
                files.insert(full_path, FileRead::new(path, &contents, lookup, started)?);
            }
        }
        read.files = files.into_values().collect();

        let shadowing = read.shadowing_files(lookup);
        for path in &shadowing {
            if stamp::changed_since(&path.metadata().ok()?, started) {
                return None;
            }
        }
        read.surroundings = read.digest_of_surroundings(&shadowing);
        read.fingerprint = read.digest_of_all(lookup.folder);
        Some(read)
    }

    pub fn are_current(&self, lookup: &HeaderLookup) -> bool {
        self.files.iter().all(|file| file.is_current(lookup.folder))
            && self.surroundings == self.digest_of_surroundings(&self.shadowing_files(lookup))
    }

    pub fn shadowing_files(&self, lookup: &HeaderLookup) -> BTreeSet<PathBuf> {
        let paths: Vec<PathBuf> =
            self.files.iter().map(|file| lookup.folder.join(&file.path)).collect();
        lookup.reporting.shadowing_files(&paths, &self.tested_names, lookup)
    }

    fn digest_of_surroundings(&self, shadowing: &BTreeSet<PathBuf>) -> String {
        let mut digest = Digest::of(shadowing);
        for name in &self.variables {
            digest = digest.and((name, env::var_os(name)));
        }
        digest.to_hex()
    }

    fn digest_of_all(&self, folder: &Path) -> String {
        let mut digest = Digest::of(&self.surroundings);
        for file in &self.files {
            let full_path = folder.join(&file.path);
            let short_path = full_path.strip_prefix(folder).unwrap_or(&full_path);
            digest = digest.and((short_path, &file.digest));
        }
        digest.to_hex()
    }

    /// Each line starts with a word that says what it holds. The `digests` line is last, so
    /// a truncated text is noticed.
    ///
    /// ```text
    /// file 1f09c3e2a7b45d68 DIGEST /usr/include/stdio.h
    /// file - DIGEST lib/my header.h
    /// tested atcoder/all
    /// variable SEED
    /// digests SURROUNDINGS FINGERPRINT
    /// ```
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for FileRead { path, stamp, digest } in &self.files {
            let stamp = Stamp::to_text(*stamp);
            text += &format!("file {stamp} {digest} {}\n", path.display());
        }
        for name in &self.tested_names {
            text += &format!("tested {name}\n");
        }
        for name in &self.variables {
            text += &format!("variable {name}\n");
        }
        text + &format!("digests {} {}\n", self.surroundings, self.fingerprint)
    }

    /// `None` if the text is damaged.
    pub fn from_text(text: &str) -> Option<FilesRead> {
        let mut read = FilesRead::default();
        for line in text.lines() {
            match line.split_once(' ')? {
                ("file", fields) => read.files.push(FileRead::from_fields(fields)?),
                ("tested", name) => {
                    read.tested_names.insert(name.to_string());
                }
                ("variable", name) => read.variables.push(name.to_string()),
                ("digests", digests) => {
                    let (surroundings, fingerprint) = digests.split_once(' ')?;
                    read.surroundings = surroundings.to_string();
                    read.fingerprint = fingerprint.to_string();
                    return Some(read);
                }
                _ => return None,
            }
        }
        None
    }
}

impl FileRead {
    /// `None` if the file has changed since the compiler `started`. The caller has already read the
    /// `contents`, so an edit in between is noticed too.
    fn new(
        path: &Path,
        contents: &[u8],
        lookup: &HeaderLookup,
        started: SystemTime,
    ) -> Option<FileRead> {
        let full_path = lookup.folder.join(path);
        let metadata = full_path.metadata().ok()?;
        if stamp::changed_since(&metadata, started) {
            return None;
        }
        let stamp_may_miss_an_edit =
            stamp::is_fresh(&metadata) || (!stamp::SEES_EVERY_EDIT && lookup.is_users(&full_path));
        let stamp =
            if stamp_may_miss_an_edit { None } else { Some(Stamp::from_metadata(&metadata)) };
        Some(FileRead { path: path.to_path_buf(), stamp, digest: Digest::of(contents).to_hex() })
    }

    fn from_fields(fields: &str) -> Option<FileRead> {
        let mut fields = fields.splitn(3, ' ');
        let stamp = Stamp::from_text(fields.next()?);
        let digest = fields.next()?.to_string();
        let path = PathBuf::from(fields.next()?);
        Some(FileRead { path, stamp, digest })
    }

    fn is_current(&self, folder: &Path) -> bool {
        let path = folder.join(&self.path);
        if self.stamp.is_some() && self.stamp == Stamp::of(&path) {
            return true;
        }
        fs::read(&path)
            .is_ok_and(|contents| Digest::of(contents.as_slice()).to_hex() == self.digest)
    }
}
