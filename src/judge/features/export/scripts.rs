//! A validator's folder: the sources of its programs, and the scripts `build` and `run`.
//!
//! The format takes other languages than C, C++ and Python only through such scripts. The folder has
//! no subfolders, since DOMjudge's importer drops them.

use std::path::Path;

use super::contents::{Content, Contents};
use super::program::{PackedFile, PackedProgram};
use crate::support::disk::files;
use crate::support::error::{fault, Error, Result};

/// The standards that are tried after the configured one, for a program that declares none.
const OTHER_CPP_STANDARDS: [&str; 4] = ["gnu++23", "gnu++17", "gnu++14", "gnu++11"];
const CPP_EXTENSIONS: [&str; 4] = ["cpp", "cc", "cxx", "c++"];

#[derive(Default)]
pub struct ScriptedFolder {
    files: Vec<PackedFile>,
    build_commands: Vec<String>,
    pub needs_rust: bool,
}

impl ScriptedFolder {
    /// Adds a program. Returns the command that starts it, in a script that has set `$here`.
    pub fn add(&mut self, role: &str, mut program: PackedProgram) -> Result<String> {
        if program.files.len() == 1 {
            program.files[0].place = format!("{role}.{}", program.family);
        }
        for file in &program.files {
            self.add_file(file)?;
        }
        let main = &program.main().place;
        let binary = format!("{role}.bin");
        let options = quoted(&program.options);
        let command = match program.family.as_str() {
            "py" => return Ok(format!("python3 \"$here/{main}\"")),
            "rs" => format!("rustc -O{options} --crate-name main -o {binary} {main}"),
            "c" => format!("cc -O2 -I.{options} -o {binary}{} -lm", sources(&program, &["c"])),
            "cpp" => cpp_command(&program, &binary),
            other => return Err(fault!(Unsupported, "a package cannot build a .{other} program")),
        };
        self.needs_rust |= program.family == "rs";
        self.build_commands.push(command);
        Ok(format!("\"$here/{binary}\""))
    }

    fn add_file(&mut self, file: &PackedFile) -> Result<()> {
        let place = &file.place;
        if self.files.contains(file) {
            return Ok(());
        }
        check_is_flat(file)?;
        let is_taken = self.files.iter().any(|other| other.place == *place);
        if is_taken || place == "build" || place == "run" {
            return Err(fault!(Unsupported, "its folder would have two files named {place}"));
        }
        self.files.push(file.clone());
        Ok(())
    }

    pub fn finish(self, contents: &mut Contents, folder: &str, run_script: &str) {
        for file in self.files {
            contents.add(format!("{folder}/{}", file.place), Content::Bytes(file.bytes));
        }
        contents.add(format!("{folder}/build"), build_script(&self.build_commands));
        contents.add(format!("{folder}/run"), Content::Script(run_script.into()));
    }
}

/// Copies a program that has scripts of its own.
pub fn copy(program: PackedProgram, contents: &mut Contents, folder: &str) -> Result<()> {
    program.files.iter().try_for_each(check_is_flat)?;
    // problemtools knows such a program only by its `build`.
    if !program.files.iter().any(|file| file.place == "build") {
        contents.add(format!("{folder}/build"), build_script(&[]));
    }
    // The scripts may start any of the files.
    for file in program.files {
        contents.add(format!("{folder}/{}", file.place), Content::Script(file.bytes));
    }
    Ok(())
}

/// The error for a program that cannot be copied as it is, since it has to be called in another way.
pub fn cannot_be_adapted() -> Error {
    fault!(Unsupported, "it has scripts of its own, and also needs an adapter")
}

/// Fills a shipped script's placeholders. One for whole lines is a comment, such as `#@@name@@`.
pub fn filled(template: &str, values: &[(&str, &str)]) -> String {
    // A checkout on Windows may have given the template CRs.
    let mut text = template.replace('\r', "");
    for (name, value) in values {
        text = text.replace(&format!("#@@{name}@@"), value).replace(&format!("@@{name}@@"), value);
    }
    text
}

/// The words for a shell, each after a space.
pub fn quoted(words: &[String]) -> String {
    let mut line = String::new();
    for word in words {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_-+=.".contains(&byte);
        if !word.is_empty() && word.bytes().all(is_plain) {
            line += &format!(" {word}");
        } else {
            line += &format!(" '{}'", word.replace('\'', r"'\''"));
        }
    }
    line
}

fn check_is_flat(file: &PackedFile) -> Result<()> {
    if file.place.contains('/') {
        let place = &file.place;
        return Err(fault!(Unsupported, "{place} is in a subfolder, which DOMjudge would drop"));
    }
    Ok(())
}

fn build_script(commands: &[String]) -> Content {
    let mut script = "#!/bin/sh\nset -e\n".to_string();
    for command in commands {
        script += &format!("{command}\n");
    }
    Content::Script(script.into())
}

fn cpp_command(program: &PackedProgram, binary: &str) -> String {
    let options = quoted(&program.options);
    let sources = sources(program, &CPP_EXTENSIONS);
    let mut commands = vec![format!("c++ -O2 -I.{options} -o {binary}{sources}")];
    if program.tries_standards {
        // The last `-std` counts.
        for standard in OTHER_CPP_STANDARDS {
            commands.push(format!("c++ -O2 -I.{options} -std={standard} -o {binary}{sources}"));
        }
    }
    commands.join(" ||\n  ")
}

/// The main file and the other files with one of these extensions, each after a space.
fn sources(program: &PackedProgram, extensions: &[&str]) -> String {
    let mut places = vec![program.main().place.clone()];
    for file in &program.files[1..] {
        if extensions.contains(&files::extension(Path::new(&file.place)).as_str()) {
            places.push(file.place.clone());
        }
    }
    quoted(&places)
}
