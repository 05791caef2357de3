//! Reads text files that may be compressed. A file whose name ends in `.gz` is read as gzip, and
//! any other as it is. The text is clean, as [`super::text`] defines that.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::clean_text::CleanText;
use super::files;
use crate::support::error::{fault, FileContext, Result};
use crate::support::formats::{gzip, is_damage};
use crate::support::limits::Size;

/// A small file may decompress to a thousand times its size, and must not fill the disk.
const LARGEST_TEXT: Size = Size::from_mib(1024);
const CHUNK_BYTES: usize = 64 << 10;

pub fn is_compressed(path: &Path) -> bool {
    files::extension(path) == "gz"
}

/// The path that a file has when it is decompressed: `1.in` for `1.in.gz`, and for `1.in`.
pub fn plain_path(path: &Path) -> PathBuf {
    if is_compressed(path) {
        path.with_extension("")
    } else {
        path.to_path_buf()
    }
}

/// Whether a compressed file also lies there decompressed, as `gunzip --keep` leaves it.
pub fn has_plain_twin(path: &Path) -> bool {
    is_compressed(path) && plain_path(path).exists()
}

/// Writes all of a file's text to `destination`.
pub fn decompress(path: &Path, destination: &Path) -> Result<()> {
    decompress_up_to(LARGEST_TEXT, path, destination)
}

fn decompress_up_to(limit: Size, path: &Path, destination: &Path) -> Result<()> {
    let mut text = open(path)?;
    let mut file = File::create(destination).writing(destination)?;
    let mut chunk = vec![0; CHUNK_BYTES];
    let mut total = Size(0);
    loop {
        let length = reading(text.read(&mut chunk), path)?;
        if length == 0 {
            return Ok(());
        }
        total += Size(length as u64);
        if total > limit {
            return Err(fault!(Unsupported, "holds over {limit}, the most that is decompressed")
                .about(path)
                .next_step("decompress it yourself"));
        }
        file.write_all(&chunk[..length]).writing(destination)?;
    }
}

/// The start of a file's text, up to `length` bytes.
pub fn read_start(path: &Path, length: Size) -> Result<Vec<u8>> {
    let mut start = Vec::new();
    reading(open(path)?.take(length.0).read_to_end(&mut start), path)?;
    Ok(start)
}

/// All of a file's text. `None` if it is larger than the limit.
pub fn read_if_within(path: &Path, limit: Size) -> Result<Option<Vec<u8>>> {
    if !is_compressed(path) && stated_size(path).is_some_and(|size| size > limit) {
        return Ok(None);
    }
    let text = read_start(path, Size(limit.0 + 1))?;
    if Size(text.len() as u64) > limit {
        return Ok(None);
    }
    Ok(Some(text))
}

/// The size of a file's contents, found without reading them. `None` if the file cannot be read.
///
/// A gzip file ends in that size. It is too low for a file that was joined from several, and is
/// any number for a damaged one.
pub fn stated_size(path: &Path) -> Option<Size> {
    if !is_compressed(path) {
        return Some(Size(path.metadata().ok()?.len()));
    }
    let mut file = File::open(path).ok()?;
    let mut last_bytes = [0; 4];
    file.seek(SeekFrom::End(-4)).ok()?;
    file.read_exact(&mut last_bytes).ok()?;
    Some(Size(u32::from_le_bytes(last_bytes).into()))
}

pub(super) fn open(path: &Path) -> Result<CleanText<Box<dyn Read>>> {
    let file = File::open(path).reading(path)?;
    if is_compressed(path) {
        Ok(CleanText::new(Box::new(gzip::Reader::new(file))))
    } else {
        Ok(CleanText::new(Box::new(file)))
    }
}

/// As [`FileContext::reading`], with another next step for a damaged file.
fn reading<T>(result: io::Result<T>, path: &Path) -> Result<T> {
    match result {
        Err(error) if is_damage(&error) => {
            Err(fault!(Read, "{error}").in_file(path).next_step("download it again"))
        }
        other => other.reading(path),
    }
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use super::*;
    use crate::support::process::unique_word;

    /// What `gzip -n` makes of `1 2\n`.
    const MEMBER: &[u8] =
        b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x33\x54\x30\xe2\x02\0\x57\xbb\x3b\x5c\x04\0\0\0";

    #[test]
    fn a_limit_holds_for_the_text_and_not_for_the_size_that_the_file_states() {
        let path = env::temp_dir().join(unique_word() + ".gz");
        let copy = path.with_extension("txt");
        fs::write(&path, MEMBER.repeat(3)).unwrap();

        assert_eq!(stated_size(&path), Some(Size(4)));
        assert_eq!(read_if_within(&path, Size(11)).unwrap(), None);
        assert_eq!(read_if_within(&path, Size(12)).unwrap().unwrap(), b"1 2\n1 2\n1 2\n");
        assert!(decompress_up_to(Size(11), &path, &copy).is_err());
        decompress_up_to(Size(12), &path, &copy).unwrap();
        assert_eq!(fs::read(&copy).unwrap(), b"1 2\n1 2\n1 2\n");

        fs::remove_file(path).unwrap();
        fs::remove_file(copy).unwrap();
    }
}
