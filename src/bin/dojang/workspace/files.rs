//! Finding files, and writing them so that nothing of the user's is lost.

use std::cmp::{Ordering, Reverse};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::error::{FileContext, Result};
use crate::process::unique_word;

/// What a folder holds, in natural order. A folder that is not there holds nothing.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.reading(folder)?,
    };
    let mut paths =
        entries.map(|entry| Ok(entry.reading(folder)?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort_by(|a, b| {
        natural_order(a.as_os_str().as_encoded_bytes(), b.as_os_str().as_encoded_bytes())
    });
    Ok(paths)
}

/// The files in and under a folder that have one of the extensions. Hidden ones are left out.
pub fn under(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if name(&path).starts_with('.') {
            continue;
        } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            found.extend(under(&path, extensions));
        } else if extensions.contains(&&*extension(&path)) {
            found.push(path);
        }
    }
    found
}

/// Orders runs of digits by their value, so that 2 comes before 10.
pub fn natural_order(a: &[u8], b: &[u8]) -> Ordering {
    fn parts(mut rest: &[u8]) -> impl Iterator<Item = (u8, usize, &[u8])> {
        std::iter::from_fn(move || {
            let first = *rest.first()?;
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            let number = &rest[rest.iter().take_while(|&&byte| byte == b'0').count()..digits];
            rest = &rest[digits.max(1)..];
            Some((if digits > 0 { b'0' } else { first }, number.len(), number))
        })
    }
    let shared = a.iter().zip(b).take_while(|(x, y)| x == y).count();
    let start = a[..shared].iter().rposition(|byte| !byte.is_ascii_digit()).unwrap_or(0);
    parts(&a[start..]).cmp(parts(&b[start..])).then_with(|| a.cmp(b))
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// In lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The file of that name, in any letter case.
pub fn named<'a>(paths: &'a [PathBuf], name: &str) -> Option<&'a PathBuf> {
    paths.iter().find(|path| path.file_name().is_some_and(|found| found.eq_ignore_ascii_case(name)))
}

/// The files with that stem and one of those extensions, the newest first.
pub fn sources_named(paths: &[PathBuf], stem: &str, extensions: &[&str]) -> Vec<PathBuf> {
    let has_stem =
        |path: &&PathBuf| path.file_stem().is_some_and(|found| found.eq_ignore_ascii_case(stem));
    let is_source = |path: &&PathBuf| extensions.contains(&&*extension(path)) && path.is_file();
    let mut sources: Vec<PathBuf> =
        paths.iter().filter(has_stem).filter(is_source).cloned().collect();
    sources.sort_by_cached_key(|path| Reverse(modified(path)));
    sources
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}

/// A file being written under a temporary name. It is removed unless it gets its real one.
pub struct Draft {
    temporary: PathBuf,
}

impl Draft {
    /// Writes beside `path`, making its folder if need be.
    pub fn write(path: &Path, fill: impl FnOnce(&mut File) -> Result<()>) -> Result<Draft> {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder).writing(folder)?;
        let draft = Draft { temporary: folder.join(format!(".dojang-{}.tmp", unique_word())) };
        let mut file = File::create(&draft.temporary).writing(path)?;
        fill(&mut file)?;
        file.sync_data().writing(path)?;
        Ok(draft)
    }

    pub fn of(path: &Path, bytes: &[u8]) -> Result<Draft> {
        Draft::write(path, |file| file.write_all(bytes).writing(path))
    }

    /// Takes the name only if it is free, and tells whether it was.
    pub fn publish(&self, path: &Path) -> Result<bool> {
        // A rename alone would replace a file, so the name is claimed first.
        match File::options().write(true).create_new(true).open(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
            claimed => drop(claimed.writing(path)?),
        }
        self.replace(path).map(|()| true)
    }

    /// Only for files that are the judge's own.
    pub fn replace(&self, path: &Path) -> Result<()> {
        fs::rename(&self.temporary, path).writing(path)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.temporary);
    }
}

/// Writes a file unless there is one, and tells whether it did.
pub fn create(path: &Path, bytes: impl AsRef<[u8]>) -> Result<bool> {
    Ok(!path.exists() && Draft::of(path, bytes.as_ref())?.publish(path)?)
}

/// Copies a stream into a file, and blames whichever of the two fails.
pub fn copy(
    from: &mut dyn io::Read,
    from_path: &Path,
    to: &mut File,
    to_path: &Path,
) -> Result<u64> {
    let mut buffer = [0; 32 << 10];
    let mut total = 0;
    while let length @ 1.. = from.read(&mut buffer).reading(from_path)? {
        to.write_all(&buffer[..length]).writing(to_path)?;
        total += length as u64;
    }
    Ok(total)
}

/// Fills a scratch file from a stream. It writes over the old contents and then cuts off the rest,
/// since ext4 sends a file that was truncated to nothing straight to the disk.
pub fn spool(from: &mut dyn io::Read, from_path: &Path, scratch: &Path) -> Result<u64> {
    let mut file =
        File::options().write(true).create(true).truncate(false).open(scratch).writing(scratch)?;
    let length = copy(from, from_path, &mut file, scratch)?;
    file.set_len(length).writing(scratch)?;
    Ok(length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_in_names_are_ordered_by_value() {
        let sorted = [
            "0",
            "01",
            "1",
            "2",
            "10",
            "100",
            "a",
            "a2b",
            "a2b1",
            "a10",
            "a99999999999999999999999",
            "b",
        ];
        for (index, a) in sorted.iter().enumerate() {
            for (other, b) in sorted.iter().enumerate() {
                assert_eq!(natural_order(a.as_bytes(), b.as_bytes()), index.cmp(&other), "{a} {b}");
            }
        }
    }
}
