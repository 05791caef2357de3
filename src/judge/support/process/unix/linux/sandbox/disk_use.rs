//! Measures the files of a confined run.

use std::collections::HashSet;
use std::fs::{self, Metadata};
use std::io::{self, ErrorKind};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use crate::support::limits::{Limits, Size};
use crate::support::process::platform::sys::Pid;
use crate::support::process::sandbox::is_untouched;

const BYTES_PER_BLOCK: u64 = 512;

#[derive(Default)]
pub struct DiskUse {
    size: Size,
    files: usize,
}

impl DiskUse {
    /// The files under `paths`, and those that the processes have removed but keep open. A folder
    /// that cannot be read could hide anything, so it counts as too large.
    pub fn measure(paths: &[PathBuf], processes: &[Pid]) -> DiskUse {
        let mut total = DiskUse::default();
        let mut unread: Vec<PathBuf> =
            paths.iter().filter(|path| !is_untouched(path)).cloned().collect();
        while let Some(folder) = unread.pop() {
            let Err(error) = total.add_folder(&folder, &mut unread) else { continue };
            if error.kind() != ErrorKind::NotFound && !paths.contains(&folder) {
                total.size = Size::UNLIMITED;
            }
        }
        total.add_removed_files(processes);
        total
    }

    /// What the judge had put there `before` the run is not the program's.
    pub fn exceeds(&self, bound: Size, before: &DiskUse) -> bool {
        self.size > before.size + bound || self.files > before.files + Limits::FILES
    }

    fn add_folder(&mut self, folder: &Path, unread: &mut Vec<PathBuf>) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            if self.files > 2 * Limits::FILES {
                break;
            }
            let entry = entry?;
            let metadata = match entry.metadata() {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                metadata => metadata?,
            };
            self.add(&metadata);
            if metadata.is_dir() {
                unread.push(entry.path());
            }
        }
        Ok(())
    }

    fn add_removed_files(&mut self, processes: &[Pid]) {
        let mut seen = HashSet::new();
        for pid in processes {
            let Ok(descriptors) = fs::read_dir(format!("/proc/{pid}/fd")) else { continue };
            for descriptor in descriptors.flatten() {
                let Ok(metadata) = descriptor.path().metadata() else { continue };
                if metadata.is_file() && metadata.nlink() == 0 && seen.insert(metadata.ino()) {
                    self.add(&metadata);
                }
            }
        }
    }

    fn add(&mut self, metadata: &Metadata) {
        self.size += Size(metadata.blocks() * BYTES_PER_BLOCK);
        self.files += 1;
    }
}
