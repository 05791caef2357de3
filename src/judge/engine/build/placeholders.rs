//! The words in braces that a language's commands may hold, such as `{source}`.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::support::limits::{Limits, Size};

pub const NAMES: [&str; 7] =
    ["{source}", "{binary}", "{dir}", "{class}", "{heap_mib}", "{initial_heap_mib}", "{stack_mib}"];

/// Roughly the memory that a JVM needs besides its heap, including its just-in-time compiler.
const JVM_OVERHEAD_MIB: u64 = 48;
const SMALLEST_HEAP_MIB: u64 = 16;
/// The heap for a run that has no memory limit.
const UNLIMITED_HEAP_MIB: u64 = 4096;
/// A JVM refuses to start with a larger stack.
const LARGEST_STACK_MIB: u64 = 1024;

/// What the placeholders stand for in one command.
pub struct Placeholders<'a> {
    pub sources: &'a [PathBuf],
    /// The build's own folder.
    pub built: &'a Path,
    pub class: &'a str,
    pub limits: Limits,
}

/// What `{binary}` stands for.
pub fn binary_in(built: &Path) -> PathBuf {
    built.join(format!("main{EXE_SUFFIX}"))
}

impl Placeholders<'_> {
    /// A word that is only `{source}` becomes all of the sources. Inside a longer word, `{source}`
    /// stands for the first source.
    pub fn expand(&self, command: &[String]) -> Vec<OsString> {
        let mut words = Vec::new();
        for word in command {
            if word == "{source}" {
                words.extend(self.sources.iter().map(OsString::from));
            } else {
                words.push(self.expand_word(word));
            }
        }
        words
    }

    fn expand_word(&self, word: &str) -> OsString {
        let mut expanded = OsString::new();
        let mut rest = word;
        while let Some(brace) = rest.find('{') {
            expanded.push(&rest[..brace]);
            rest = &rest[brace..];
            let name = NAMES.into_iter().find(|name| rest.starts_with(name)).unwrap_or("{");
            expanded.push(self.value_of(name));
            rest = &rest[name.len()..];
        }
        expanded.push(rest);
        expanded
    }

    /// Text that is not a placeholder stands for itself.
    fn value_of(&self, name: &str) -> OsString {
        match name {
            "{source}" => self.sources.first().cloned().unwrap_or_default().into(),
            "{binary}" => binary_in(self.built).into(),
            "{dir}" => self.built.into(),
            "{class}" => self.class.into(),
            "{heap_mib}" => self.heap_mib().to_string().into(),
            "{initial_heap_mib}" => (self.heap_mib() / 3).to_string().into(),
            "{stack_mib}" => self.stack_mib().to_string().into(),
            text => text.into(),
        }
    }

    fn heap_mib(&self) -> u64 {
        if self.limits.memory == Size::UNLIMITED {
            return UNLIMITED_HEAP_MIB;
        }
        let memory_mib = self.limits.memory.mib() as u64;
        memory_mib.saturating_sub(JVM_OVERHEAD_MIB).max(SMALLEST_HEAP_MIB)
    }

    fn stack_mib(&self) -> u64 {
        (self.limits.stack.mib() as u64).clamp(1, LARGEST_STACK_MIB)
    }
}
