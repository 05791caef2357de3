//! A class-data archive (AppCDS) holds a compiler's classes as the JVM has them in memory, so that
//! the next JVM maps them in place of loading them. It takes about 10 MB.
//!
//! The first build that succeeds with a JDK writes the archive as its JVM exits. The file is then
//! renamed to `JDK-STAMP.jsa`, where the stamp stands for its size and date. So an archive that is
//! unfinished or has been changed is never used, and two judges never write to one file.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use crate::support::disk::cache::{self, Digest};
use crate::support::disk::files;
use crate::support::disk::write::Draft;

/// An older archive is removed. That clears away those of JDKs that are gone, and replaces one that
/// the JVM ignores because a shim now starts another JDK.
const LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);

pub enum ClassArchive {
    Ready(PathBuf),
    ToBeWritten(NewArchive),
}

pub struct NewArchive {
    draft: Draft,
    jdk_key: String,
    /// What a new file usually gets. Some JVMs make the archive read-only, and Windows would then
    /// refuse to remove it.
    usual_permissions: fs::Permissions,
}

impl ClassArchive {
    /// It is `None` if there is no archive and the cache cannot be written to.
    pub fn for_compiler(compiler: &Path) -> Option<ClassArchive> {
        let folder = cache::folder("jvm").ok()?;
        let jdk_key = jdk_key(compiler);
        remove_expired(&folder);
        for path in files::list(&folder).ok()? {
            if finished_name(&path, &jdk_key) == Some(files::name(&path)) {
                return Some(ClassArchive::Ready(path));
            }
        }
        let draft = Draft::of(&folder.join(&jdk_key), b"").ok()?;
        let usual_permissions = draft.path().metadata().ok()?.permissions();
        Some(ClassArchive::ToBeWritten(NewArchive { draft, jdk_key, usual_permissions }))
    }

    pub fn jvm_options(&self) -> Vec<OsString> {
        match self {
            ClassArchive::Ready(path) => vec![
                option_with_path("-XX:SharedArchiveFile=", path),
                // The JVM tests the archive's checksums, and goes without it if one is wrong.
                "-XX:+VerifySharedSpaces".into(),
            ],
            ClassArchive::ToBeWritten(archive) => {
                vec![option_with_path("-XX:ArchiveClassesAtExit=", archive.draft.path())]
            }
        }
    }

    /// Keeps what the JVM has written. Call it only after a build that succeeded, since one that
    /// fails loads only part of the compiler. A failure here only makes the next build try again.
    pub fn keep(&self) {
        if let ClassArchive::ToBeWritten(archive) = self {
            archive.publish();
        }
    }
}

impl NewArchive {
    fn publish(&self) {
        let written = self.draft.path();
        if self.flush().is_err() {
            return;
        }
        if let Some(name) = finished_name(written, &self.jdk_key) {
            let _ = self.draft.replace(&written.with_file_name(name));
        }
    }

    /// Without this, a power cut could leave an archive of the right size that is full of zeros.
    fn flush(&self) -> io::Result<()> {
        fs::set_permissions(self.draft.path(), self.usual_permissions.clone())?;
        fs::File::options().write(true).open(self.draft.path())?.sync_data()
    }
}

/// On macOS, and with version managers, `javac` is a shim that starts the JDK in `JAVA_HOME`. A JVM
/// ignores another JVM's archive, so a change that this misses only costs time.
fn jdk_key(compiler: &Path) -> String {
    Digest::of(compiler.canonicalize().ok())
        .and(files::modified(compiler))
        .and(env::var_os("JAVA_HOME"))
        .to_hex()
}

/// The name that a file should have if it is that JDK's finished archive. It is `None` for an empty
/// file, which is what a JDK before 13 leaves.
fn finished_name(path: &Path, jdk_key: &str) -> Option<String> {
    let metadata = path.metadata().ok()?;
    if metadata.len() == 0 {
        return None;
    }
    let stamp = Digest::of(metadata.len()).and(metadata.modified().ok()?).to_hex();
    Some(format!("{jdk_key}-{stamp}.jsa"))
}

fn remove_expired(folder: &Path) {
    for path in files::list(folder).unwrap_or_default() {
        let Some(written) = files::modified(&path) else { continue };
        if written.elapsed().is_ok_and(|age| age > LIFETIME) {
            let _ = fs::remove_file(path);
        }
    }
}

fn option_with_path(option: &str, path: &Path) -> OsString {
    let mut word = OsString::from(option);
    word.push(path);
    word
}
