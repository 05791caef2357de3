//! Lets a path lead into a zip as into a folder: `contest.zip/a`, or even `contest.zip/a.zip/data`.
//! [`Unpacker::open`] gives the place of such a path in an unpacked copy, and [`origin_of`] goes back.
//! Only the path into the zip may be stored, since a copy can be evicted.
//!
//! | in the cache | holds |
//! |---|---|
//! | `zips/a.zip-KEY/a/` | The copy of `a.zip`. The key covers the zip's path and each file's checksum. |
//! | `zips/a.zip-KEY/.record` | The copy's size, and the zip's path. Its date is that of the last use. |
//! | `zips/.lock` | Nothing. A judge locks it to unpack or to evict, so those happen one at a time. |
//!
//! The record is written last, so a copy that has one is whole. A copy that has none, and that nobody
//! is writing, was left by a judge that was killed. The next judge to unpack removes it. A judge holds
//! a shared lock on the record of each copy that it uses, and such a copy is not evicted.

mod eviction;
mod extract;
mod paths;
mod record;
mod store;

use std::mem;
use std::path::{Component, Path, PathBuf};

pub use paths::{is_zip, origin_of, real_path, zip_holding};

use crate::support::disk::files;
use crate::support::error::{fault, shown, Result};
use crate::support::sync::Mutex;
use store::UnpackedZip;

/// How many zips a path may lead through. A zip can be made to hold itself.
const DEEPEST_ZIP: usize = 3;

#[derive(Clone, Copy)]
pub enum UnpackProgress<'a> {
    /// Another judge is unpacking.
    Waiting,
    Writing {
        zip: &'a Path,
        percent: u64,
    },
    Done,
}

type OnProgress<'a> = dyn Fn(UnpackProgress) + Sync + 'a;

pub struct Unpacker<'a> {
    on_progress: Box<OnProgress<'a>>,
    held: Mutex<Vec<HeldZip>>,
}

struct HeldZip {
    copy: UnpackedZip,
    /// Whether it has been opened since the last [`Unpacker::release_unused`].
    is_used: bool,
}

impl<'a> Unpacker<'a> {
    pub fn new(on_progress: impl Fn(UnpackProgress) + Sync + 'a) -> Unpacker<'a> {
        Unpacker { on_progress: Box::new(on_progress), held: Mutex::default() }
    }

    /// Where a path's files are on the disk. That is the path itself, unless it leads into a zip.
    pub fn open(&self, path: &Path) -> Result<PathBuf> {
        let mut opened = files::without_dots(path);
        let mut depth = 0;
        while let Some(zip) = zip_holding(&opened) {
            depth += 1;
            if depth > DEEPEST_ZIP {
                let error = fault!(Unsupported, "lies inside {DEEPEST_ZIP} other zips").about(zip);
                return Err(error.next_step("unpack the outer one, and name the folder"));
            }
            let inner_path = opened.strip_prefix(zip).unwrap_or(&opened);
            opened = find_inside(self.copy_of(zip)?, inner_path)?;
        }
        Ok(if depth == 0 { path.to_path_buf() } else { opened })
    }

    /// Lets the copies be evicted that have not been opened since the last call. Without this, a command
    /// on a hundred problems would take the cache far past its bound.
    pub fn release_unused(&self) {
        self.held.lock().retain_mut(|held| mem::take(&mut held.is_used));
    }

    /// Has a sentence about a file in a copy name the zip instead. Only the first path is changed,
    /// since a later one may be part of a command.
    pub fn reword(&self, sentence: &mut String) {
        for HeldZip { copy, .. } in self.held.lock().iter() {
            *sentence = sentence.replacen(&shown(&copy.top), &shown(&copy.origin), 1);
        }
    }

    /// The top folder of a zip's copy.
    fn copy_of(&self, zip: &Path) -> Result<PathBuf> {
        let origin = real_path(&origin_of(zip))?;
        let mut held = self.held.lock();
        if let Some(known) = held.iter_mut().find(|known| known.copy.origin == origin) {
            known.is_used = true;
            return Ok(known.copy.top.clone());
        }
        let copy = store::find_or_unpack(zip, origin, &self.on_progress)?;
        let top = copy.top.clone();
        held.push(HeldZip { copy, is_used: true });
        Ok(top)
    }
}

/// Finds a path under the top folder of a copy. A zip often wraps everything in one folder, or in one
/// more zip. The path may name that wrapper or leave it out.
fn find_inside(mut folder: PathBuf, inner_path: &Path) -> Result<PathBuf> {
    let first_name = inner_path.components().next().map(Component::as_os_str);
    while folder.is_dir() && !first_name.is_some_and(|name| folder.join(name).exists()) {
        match wrapper_in(&folder)? {
            Some(wrapper) => folder = wrapper,
            None => break,
        }
    }
    folder.extend(inner_path);
    Ok(folder)
}

/// The one folder or zip that a folder holds, if it holds nothing else.
fn wrapper_in(folder: &Path) -> Result<Option<PathBuf>> {
    let mut paths = files::list(folder)?;
    paths.retain(|path| !files::is_litter(&files::name(path)));
    match &paths[..] {
        [only] if !only.is_symlink() && (only.is_dir() || is_zip(only)) => Ok(Some(only.clone())),
        _ => Ok(None),
    }
}
