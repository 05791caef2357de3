//! The process that makes a precompiled header, once it has checked that the program stays the same.
//!
//! A build with the header reads the opening twice. That is the same as reading it once if the
//! second reading takes the same branches, adds no code, and leaves every macro as it was. The
//! preprocessor is asked about all three. For example, `#ifndef PATH_MAX` before `bits/stdc++.h`
//! holds only the first time, so that opening is refused.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use std::{env, fs};

use super::opening::is_harmless_pragma;
use super::{digest_of_stamps, options_to_use, COMPILED, CORRECTIONS, HEADER, LOCK, REFUSAL, SEAL};
use crate::engine::build::inputs::FilesRead;
use crate::engine::build::languages::{HeaderLookup, MakeRules, Reporting};
use crate::engine::build::local_files::Folders;
use crate::support::disk::files;
use crate::support::limits::Size;

/// The limit for all precompiled headers together. Each takes over 100 MB with GCC.
const LARGEST_TOTAL_SIZE: Size = Size::from_mib(1024);
/// These words are planted in a copy of the opening, to show in the preprocessor's output.
const LINE_MARK: &str = "dojang_reached_line_";
const SECOND_READING: &str = "dojang_second_reading";
/// With a macro such as `__need___va_list`, one system header asks another for a part of its text.
/// The request stays defined if the other has been read whole already, and then means nothing.
const REQUEST_PREFIX: &str = "__need_";

/// The `#define` line of each macro, by the macro's name.
type MacroDefinitions = BTreeMap<String, String>;

struct Maker<'a> {
    folder: &'a Path,
    compiler: &'a OsStr,
    arguments: &'a [OsString],
    search: Folders,
}

/// The entry point of the process. The `words` are its arguments:
///
/// ```text
/// FOLDER  OWN_HEADER_FOLDERS  SYSTEM_HEADER_FOLDERS  COMPILER  COMPILER_ARGUMENTS...
/// ```
///
/// The two lists of folders are each joined like a `PATH`.
pub fn make(words: &[OsString]) -> io::Result<()> {
    let [folder, own, system, compiler, arguments @ ..] = words else {
        return Err(ErrorKind::InvalidInput.into());
    };
    let folder = Path::new(folder);
    let search = Folders { own: split_folders(own), system: split_folders(system) };
    let made = Maker { folder, compiler, arguments, search }.make();
    if let Err(reason) = made {
        let _ = fs::remove_file(folder.join(COMPILED));
        fs::write(folder.join(REFUSAL), reason.to_string())?;
    }
    fs::remove_file(folder.join(LOCK))?;
    prune(folder)
}

impl Maker<'_> {
    fn make(self) -> io::Result<()> {
        let started = SystemTime::now();
        let header = self.folder.join(HEADER);
        let report = self.folder.join("report");
        let draft = self.folder.join("draft");
        let _ = fs::remove_file(self.folder.join(COMPILED));

        let opening = fs::read_to_string(&header)?;
        self.check_second_reading(&opening)?;
        let macros = self.macros_after(&[], &header)?;
        let mut command = self.command();
        command.args(["-c", "-x", "c++-header"]).arg(&header).arg("-o").arg(&draft);
        stdout_of(command.args(["-MD", "-MF"]).arg(&report))?;
        fs::rename(draft, self.folder.join(COMPILED))?;
        self.correct_macros(&macros)?;
        self.check_macros(&opening)?;

        let report = MakeRules.parse(&fs::read_to_string(report)?);
        if !report.files.contains(&header) {
            return Err(refusal("the compiler did not report what it read"));
        }
        let here = env::current_dir()?;
        let lookup = HeaderLookup { reporting: &MakeRules, folder: &here, search: self.search };
        // If a header was saved meanwhile, nothing is sealed and the next build starts again.
        if let Some(read) = FilesRead::record(&report, &lookup, &[self.folder], None, started) {
            let seal = format!("{}\n{}", digest_of_stamps(self.folder), read.to_text());
            fs::write(self.folder.join(SEAL), seal)?;
        }
        Ok(())
    }

    /// Preprocesses the opening twice in a row, with a mark after each of its lines.
    fn check_second_reading(&self, opening: &str) -> io::Result<()> {
        let mut marked = String::new();
        for (number, line) in opening.lines().enumerate() {
            marked += &format!("{line}\n{LINE_MARK}{number}\n");
        }
        let twice = self.folder.join("twice.hpp");
        fs::write(&twice, format!("{marked}{SECOND_READING}\n{marked}"))?;
        let output = stdout_of(self.command().args(["-E", "-w", "-x", "c++"]).arg(&twice))?;

        let Some((first, second)) = output.split_once(SECOND_READING) else {
            return Err(refusal("the preprocessor's output is cut short"));
        };
        if marks_in(first) != marks_in(second) {
            return Err(refusal("a condition goes the other way the second time"));
        }
        if adds_code(second) {
            return Err(refusal("a header has no guard"));
        }
        if quotes_a_full_path(first, opening) {
            return Err(refusal("a header uses __FILE__, which would be spelled another way"));
        }
        Ok(())
    }

    /// GCC defines `__AVX2__` for `#pragma GCC target("avx2")` in a precompiled header, but not in a
    /// C++ source. So every macro that differs from the `expected` ones is set back.
    fn correct_macros(&self, expected: &MacroDefinitions) -> io::Result<()> {
        let corrections = self.folder.join(CORRECTIONS);
        fs::write(&corrections, "")?;
        let loaded = self.macros_after(&self.options_to_load(), &corrections)?;

        let mut text = String::from("#pragma GCC system_header\n");
        for (name, definition) in &loaded {
            if expected.get(name) != Some(definition) {
                text += &format!("#undef {name}\n");
            }
        }
        for (name, definition) in expected {
            if loaded.get(name) != Some(definition) {
                text += &format!("{definition}\n");
            }
        }
        fs::write(&corrections, text)
    }

    /// Compares the macros at the point where the source goes on, with and without the header.
    fn check_macros(&self, opening: &str) -> io::Result<()> {
        // The source does not have the `#undef` lines at the end, which only release its guards.
        let mut lines: Vec<&str> = opening.lines().collect();
        while lines.last().is_some_and(|line| line.starts_with("#undef")) {
            lines.pop();
        }
        let source = self.folder.join("once.hpp");
        fs::write(&source, lines.join("\n") + "\n")?;
        let without_header = self.macros_after(&[], &source)?;
        let with_header = self.macros_after(&self.options_to_load(), &source)?;
        if with_header != without_header {
            return Err(refusal("a macro changes the second time"));
        }
        Ok(())
    }

    /// With only `-E`, GCC would read the opening's text in place of the precompiled header.
    fn options_to_load(&self) -> Vec<OsString> {
        let mut options = options_to_use(self.folder);
        options.push("-fpch-preprocess".into());
        options
    }

    /// The macros that are defined at the end of `source`.
    fn macros_after(&self, options: &[OsString], source: &Path) -> io::Result<MacroDefinitions> {
        let mut command = self.command();
        let output =
            stdout_of(command.args(options).args(["-E", "-dM", "-w", "-x", "c++"]).arg(source))?;
        let mut macros = MacroDefinitions::new();
        for line in output.lines() {
            let Some(definition) = line.strip_prefix("#define ") else { continue };
            let name = definition.split([' ', '(']).next().unwrap_or(definition);
            if !name.starts_with(REQUEST_PREFIX) {
                macros.insert(name.to_string(), line.to_string());
            }
        }
        Ok(macros)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(self.compiler);
        command.args(self.arguments);
        command
    }
}

fn marks_in(output: &str) -> Vec<&str> {
    output.lines().map(str::trim).filter(|line| line.starts_with(LINE_MARK)).collect()
}

/// Whether the preprocessor's output has more than marks and harmless pragmas. `assert.h` is made to
/// be read again and again, and on some systems it repeats its declarations.
fn adds_code(output: &str) -> bool {
    let mut is_in_assert_h = false;
    for line in output.lines().map(str::trim) {
        // A line such as `# 66 "/usr/include/assert.h" 3 4` names the file of what follows.
        if line.starts_with("# ") {
            is_in_assert_h = line.contains("assert.h\"");
            continue;
        }
        let words: Vec<&str> = line.split([' ', '(']).filter(|word| !word.is_empty()).collect();
        let is_harmless = match words.as_slice() {
            [] => true,
            ["#pragma", pragma @ ..] => is_harmless_pragma(pragma),
            _ => is_in_assert_h || line.starts_with(LINE_MARK),
        };
        if !is_harmless {
            return true;
        }
    }
    false
}

/// Whether the code has a string with the folder of a header that the opening names by its full path.
fn quotes_a_full_path(output: &str, opening: &str) -> bool {
    for line in opening.lines() {
        let Some(header) = line.strip_prefix("#include \"").map(Path::new) else { continue };
        if !header.is_absolute() {
            continue;
        }
        let start_of_string = format!("\"{}", header.with_file_name("").display());
        if output.lines().any(|code| !code.starts_with("# ") && code.contains(&start_of_string)) {
            return true;
        }
    }
    false
}

fn stdout_of(command: &mut Command) -> io::Result<String> {
    let output = command.output()?;
    if !output.status.success() {
        return Err(refusal("the compiler failed"));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn refusal(reason: &str) -> io::Error {
    io::Error::other(reason)
}

fn split_folders(joined: &OsStr) -> Vec<PathBuf> {
    env::split_paths(joined).filter(|path| !path.as_os_str().is_empty()).collect()
}

/// Removes the headers that have gone unused the longest, until all of them fit the limit. A build
/// that loses its header halfway compiles again without it.
fn prune(newest: &Path) -> io::Result<()> {
    let mut folders = files::list(&newest.with_file_name("")).unwrap_or_default();
    folders.retain(|folder| folder.join(HEADER).is_file());
    folders.sort_by_cached_key(|folder| {
        Reverse(files::modified(&folder.join(SEAL)).or_else(|| files::modified(folder)))
    });
    let mut total_bytes = 0;
    for folder in folders {
        for path in files::all_under(&folder) {
            if let Ok(metadata) = path.metadata() {
                total_bytes += metadata.len();
            }
        }
        if total_bytes > LARGEST_TOTAL_SIZE.0 && folder != newest {
            fs::remove_dir_all(folder)?;
        }
    }
    Ok(())
}
