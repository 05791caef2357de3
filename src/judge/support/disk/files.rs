//! Finding files, and taking their names apart.

use std::cmp::{Ordering, Reverse};
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use crate::support::error::{FileContext, Result};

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

/// The files in and under a folder that have one of the extensions.
pub fn under(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let mut found = all_under(folder);
    found.retain(|path| extensions.contains(&&*extension(path)));
    found
}

/// The files in and under a folder, in no order. Hidden ones are left out.
pub fn all_under(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if name(&path).starts_with('.') {
            continue;
        } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            found.extend(all_under(&path));
        } else {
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

/// The way to `path` from the folder `from`. Both are absolute.
pub fn relative(path: &Path, from: &Path) -> PathBuf {
    let shared = path.components().zip(from.components()).take_while(|(a, b)| a == b).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    match shared {
        0 => path.to_path_buf(),
        _ => up.chain(path.components().skip(shared)).collect(),
    }
}

/// Resolves each `..` as the system would, so that the path is fit to show and to compare.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir if plain.is_symlink() => {
                plain = plain.join(part).canonicalize().unwrap_or(plain.join(part));
            }
            Component::ParentDir if plain.file_name().is_some() => drop(plain.pop()),
            _ => plain.push(part),
        }
    }
    plain
}

/// 64-bit FNV-1a of all but the CRs. Unlike std's hasher, that is the same in every release.
pub fn checksum<'a>(bytes: impl IntoIterator<Item = &'a u8>) -> u64 {
    bytes.into_iter().filter(|&&byte| byte != b'\r').fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// A relative path as names are written on every system.
pub fn with_slashes(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// One path component that means the same on Linux, macOS and Windows.
pub fn is_plain_file_name(name: &str) -> bool {
    let device = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
    let is_device = matches!(
        device.as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9']
    );
    (1..=200).contains(&name.len())
        && !is_device
        && !name.ends_with(['.', ' '])
        && !name.contains(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c))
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

    #[test]
    fn a_plain_file_name_stays_in_its_folder() {
        assert!(is_plain_file_name("cow.in"));
        for name in ["", ".", "..", "../a", "/a", "a\\b", "c:a", "nul.txt", "COM1", "a\n"] {
            assert!(!is_plain_file_name(name), "{name}");
        }
    }
}
