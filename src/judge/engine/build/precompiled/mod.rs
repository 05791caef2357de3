//! Precompiled headers, which make a build with `bits/stdc++.h` about three times as fast.
//!
//! What is precompiled is the source's own [`opening`]: its directives up to that header. So a
//! pragma or a macro that changes the header's meaning is part of it. The compiler is made to read
//! it first, and then reads the unchanged source, where the header's guards leave nothing to do.
//!
//! Making one takes seconds, so a process of its own does that, and builds go without it meanwhile.

mod opening;

use std::cmp::Reverse;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::recipe::Recipe;
use crate::support::disk::cache::{self, Digest};
use crate::support::disk::files;
use crate::support::process::{self, Program};

/// The first argument with which the judge is started to make one.
pub const HIDDEN_COMMAND: &str = "--precompile";

const HEADER: &str = "opening.hpp";
/// GCC and clang both look for this beside a header that is forced in.
const COMPILED: &str = "opening.hpp.gch";
const DRAFT: &str = "draft";
/// Holds the size and the date of the finished file. Its own date is that of the last use.
const SEAL: &str = "seal";
/// It stays after a failure, so that not every build tries again.
const CLAIM: &str = "claim";
const CLAIM_LASTS: Duration = Duration::from_secs(600);
/// Each takes over 100 MB with GCC.
const BOUND: u64 = 1 << 30;

pub struct Precompiled {
    folder: PathBuf,
    opening: String,
    /// It is run in the same folder as the compiler.
    maker: Program,
}

impl Precompiled {
    pub fn of(recipe: &Recipe) -> Option<Precompiled> {
        let Program { executable, arguments, .. } = recipe.compiler_of_header(HEADER)?;
        let name = files::name(&executable);
        let is_forced = |word: &OsString| word.to_string_lossy().contains("-include");
        if recipe.language.family() != "cpp"
            || !(name.contains("++") || name.contains("gcc"))
            || arguments.iter().any(is_forced)
        {
            return None;
        }
        let opening = opening::of(recipe)?;
        let key = Digest::of((&executable, files::modified(&executable), &arguments, &opening));
        let folder = cache::folder("headers").ok()?.join(key.to_hex());
        let (mut maker, mut last) = (Program::at(executable), "".into());
        for word in arguments {
            maker.arguments.push(match word.to_str() {
                Some(HEADER) => folder.join(HEADER).into(),
                Some("c++") if last == "-x" => "c++-header".into(),
                _ if last == "-o" => folder.join(DRAFT).into(),
                _ => word.clone(),
            });
            last = word;
        }
        maker.arguments.push("-c".into());
        Some(Precompiled { folder, opening, maker })
    }

    /// The options that use it, if it is there and whole.
    pub fn options(&self) -> Option<[OsString; 2]> {
        let seal = self.folder.join(SEAL);
        fs::read_to_string(&seal).ok().filter(|then| Some(then) == stamp(&self.folder).as_ref())?;
        cache::touch(&seal);
        Some(["-include".into(), self.folder.join(HEADER).into()])
    }

    /// Whether a failed build may be its fault, and not the source's.
    pub fn may_be_blamed(said: &str) -> bool {
        ["PCH", ".gch", "precompiled", "AST file", "internal compiler error", HEADER]
            .iter()
            .any(|sign| said.contains(sign))
    }

    pub fn discard(&self) {
        let _ = fs::remove_file(self.folder.join(SEAL));
    }

    /// Unless one is being made already. Whatever goes wrong only costs time.
    pub fn start_making(&self, in_folder: &Path) -> std::io::Result<()> {
        let claim = self.folder.join(CLAIM);
        if files::modified(&claim)
            .and_then(|it| it.elapsed().ok())
            .is_some_and(|age| age > CLAIM_LASTS)
        {
            fs::remove_file(&claim)?;
        }
        fs::create_dir_all(&self.folder)?;
        File::options().write(true).create_new(true).open(claim)?;
        fs::write(self.folder.join(HEADER), &self.opening)?;
        let mut command = Command::new(std::env::current_exe()?);
        command
            .arg(HIDDEN_COMMAND)
            .args([&self.folder, &self.maker.executable])
            .args(&self.maker.arguments);
        command
            .current_dir(in_folder)
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &self.folder)));
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        process::detach(&mut command);
        let mut child = command.spawn()?;
        process::thread().spawn(move || child.wait()).map(drop)
    }
}

/// What the process of its own does. It is given the folder, and the compiler's command.
pub fn make(words: &[OsString]) -> std::io::Result<()> {
    let [folder, compiler, arguments @ ..] = words else {
        return Err(std::io::ErrorKind::InvalidInput.into());
    };
    let folder = Path::new(folder);
    if !Command::new(compiler).args(arguments).status()?.success() {
        return fs::remove_file(folder.join(DRAFT));
    }
    fs::rename(folder.join(DRAFT), folder.join(COMPILED))?;
    fs::write(folder.join(SEAL), stamp(folder).unwrap_or_default())?;
    fs::remove_file(folder.join(CLAIM))?;

    let mut all = files::list(&folder.with_file_name("")).unwrap_or_default();
    all.retain(|other| other.join(HEADER).is_file());
    all.sort_by_cached_key(|it| Reverse(files::modified(&it.join(SEAL)).or(files::modified(it))));
    let mut total = 0;
    for other in all {
        total += files::all_under(&other)
            .iter()
            .flat_map(|it| it.metadata())
            .map(|it| it.len())
            .sum::<u64>();
        if total > BOUND && other != folder {
            fs::remove_dir_all(other)?;
        }
    }
    Ok(())
}

fn stamp(folder: &Path) -> Option<String> {
    let of = |name| folder.join(name).metadata().ok().map(|it| (it.len(), it.modified().ok()));
    Some(format!("{:?}", [of(HEADER)?, of(COMPILED)?]))
}
