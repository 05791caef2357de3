//! Finds the user's headers as the compiler does, and reads each of them once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::engine::build::{local_files, Language};
use crate::engine::bundle::{read, BundleRequest};
use crate::support::disk::cache::Digest;
use crate::support::error::Result;
use crate::support::formats::directives::{self, is_guarded, Directive, Name};
use crate::support::formats::lex;

/// A folder with one of these files is a system folder, even if it is on the user's search path.
const SYSTEM_LANDMARKS: [&str; 5] =
    ["stdio.h", "cstdio", "immintrin.h", "bits/c++config.h", "sys/types.h"];

pub struct Headers {
    /// The folders whose headers are inlined, in the order in which the compiler searches them.
    own_folders: Vec<PathBuf>,
    /// The folders whose headers are not inlined, because we assume that the judge has them.
    system_folders: Vec<PathBuf>,
    /// The files that have been read so far.
    files: RefCell<HashMap<PathBuf, Rc<CFile>>>,
}

/// A header, or the solution itself.
pub struct CFile {
    /// The path by which it was found.
    pub path: PathBuf,
    /// The same path, with its symbolic links resolved.
    pub real_path: PathBuf,
    pub text: String,
    /// A hash of the text. Like GCC, we treat two files with the same text as one header.
    pub digest: String,
    /// Whether an `#ifndef` guard encloses the whole file.
    pub has_guard: bool,
    pub has_pragma_once: bool,
}

impl Headers {
    pub fn new(request: &BundleRequest, language: &Language) -> Headers {
        let folders = local_files::search_folders(language, &request.builder.folder);
        let mut own_folders = Vec::new();
        let mut system_folders = folders.system;
        for folder in folders.own {
            if has_system_headers(&folder) {
                system_folders.push(folder);
            } else {
                own_folders.push(folder);
            }
        }
        own_folders.extend_from_slice(&request.source.search);
        Headers { own_folders, system_folders, files: RefCell::default() }
    }

    /// The folder in which the compiler finds one of the user's headers.
    pub fn folder_of(&self, name: &Name, includer: &Path) -> Option<PathBuf> {
        let path = Path::new(&name.path);
        if path.is_absolute() {
            if !path.is_file() || path.ancestors().any(has_system_headers) {
                return None;
            }
            return Some(path.with_file_name(""));
        }
        let beside_includer = includer.with_file_name("");
        if name.is_quoted && beside_includer.join(&name.path).is_file() {
            return Some(beside_includer);
        }
        self.own_folders.iter().find(|folder| folder.join(&name.path).is_file()).cloned()
    }

    pub fn is_in_system_folder(&self, name: &Name) -> bool {
        self.system_folders.iter().any(|folder| folder.join(&name.path).is_file())
    }

    pub fn is_in_own_folder(&self, path: &Path) -> bool {
        self.own_folders.iter().any(|folder| path.starts_with(folder))
    }

    pub fn load(&self, path: &Path) -> Result<Rc<CFile>> {
        if let Some(file) = self.files.borrow().get(path) {
            return Ok(Rc::clone(file));
        }
        let file = Rc::new(CFile::read(path)?);
        self.files.borrow_mut().insert(path.to_path_buf(), Rc::clone(&file));
        Ok(file)
    }
}

/// Whether the judge has its own copy of a header, so that the user's copy is not inlined.
pub fn is_on_judge(request: &BundleRequest, name: &Name) -> bool {
    // Users keep a precompiled or a home-made `bits/stdc++.h`, and every judge has its own.
    request.is_provided(&name.path) || name.path == "bits/stdc++.h"
}

fn has_system_headers(folder: &Path) -> bool {
    SYSTEM_LANDMARKS.iter().any(|name| folder.join(name).is_file())
}

impl CFile {
    fn read(path: &Path) -> Result<CFile> {
        let text = read(path)?;
        let tokens = lex::c::tokens(&text);
        let lines = directives::lines(&tokens);
        let has_guard = is_guarded(&lines);
        let has_pragma_once = lines.iter().any(|line| line.directive == Directive::PragmaOnce);
        Ok(CFile {
            path: path.to_path_buf(),
            real_path: path.canonicalize().unwrap_or_default(),
            digest: Digest::of(&text).to_hex(),
            text,
            has_guard,
            has_pragma_once,
        })
    }

    /// Whether the preprocessor skips this file when it is included a second time.
    pub fn is_read_once(&self) -> bool {
        self.has_guard || self.has_pragma_once
    }
}
