//! Java, with the names that `javac` and `java` insist on, whatever the file is called.

use std::path::PathBuf;

use super::rules::{Plan, Rules};
use super::Language;
use crate::engine::build::stage::Stage;
use crate::engine::build::Purpose;
use crate::support::disk::files;
use crate::support::limits::Size;
use crate::support::process::Program;

/// A small young generation leaves most of the heap for one big array. A heap that starts small is
/// collected before it grows, so garbage does not count as memory.
pub(super) const JVM: &str =
    "java -Xms{initial_heap_mib}m -Xmx{heap_mib}m -Xss{stack_mib}m -XX:+UseSerialGC -XX:NewRatio=7 \
     -XX:-UsePerfData -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Duser.language=en \
     -DONLINE_JUDGE=true";

pub(super) fn language() -> Language {
    let build = "javac -J-XX:-UsePerfData -encoding UTF-8 -cp {dir} -d {dir} {source}";
    Language::new("java", &Java, build, &format!("{JVM} -cp {{dir}} {{class}}"), "-g")
}

pub(super) struct Java;

impl Rules for Java {
    fn minds_names(&self) -> bool {
        true
    }

    fn arrange(&self, stage: &mut Stage) -> Plan {
        let [own, entry] =
            [0, stage.entry].map(|it| Classes::of(&String::from_utf8_lossy(&stage.files[it].text)));
        stage.files.retain(|file| !file.is_alias);
        let name = format!("{}.java", own.file);
        let is_free = !stage.files.iter().any(|file| file.place.eq_ignore_ascii_case(&name));
        if is_free {
            stage.files[0].place = name;
        }
        Plan { class: entry.main, ..Plan::of(stage.sources(&["java"]).map(|file| &file.place)) }
    }

    fn tune(&self, program: &mut Program, purpose: Purpose) {
        if purpose.debug && files::stem(&program.executable) == "java" {
            program.arguments.splice(..0, ["-ea".into(), "-DDEBUG=true".into()]);
        }
    }

    /// Its frames do not grow, and to fill a larger stack would turn endless recursion into TLE.
    fn debug_stack(&self, usual: Size) -> Size {
        usual.min(Size::from_mib(256))
    }
}

#[derive(Debug, PartialEq)]
pub struct Classes {
    /// What the file must be named after: the public class.
    pub file: String,
    /// The class that has `main`, with its package.
    pub main: String,
}

impl Classes {
    pub fn of(source: &str) -> Classes {
        let tokens = tokens(source);
        let (mut public, mut package) = (None, String::new());
        let mut mains: Vec<String> = Vec::new();
        // For each open brace, the class that it belongs to, if any.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for (index, token) in tokens.iter().enumerate() {
            match (*token, &tokens[index + 1..]) {
                ("package", rest) => {
                    package = rest
                        .iter()
                        .take_while(|token| **token != ";")
                        .copied()
                        .chain(["."])
                        .collect()
                }
                ("public", _) if scopes.is_empty() => is_public = true,
                ("class" | "interface" | "enum", [name, ..])
                | ("record", [name, "(" | "<", ..])
                    if name.starts_with(is_word_part) =>
                {
                    declared = Some(*name);
                    if std::mem::take(&mut is_public) {
                        public = public.or(declared);
                    }
                }
                ("{", _) => scopes.push(declared.take()),
                ("}", _) => drop(scopes.pop()),
                ("void", ["main", "(", ..]) if !scopes.is_empty() => {
                    mains.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$"))
                }
                _ => {}
            }
        }
        let preferred = [Some("Main"), public]
            .into_iter()
            .flatten()
            .find(|name| mains.iter().any(|main| main == name));
        let main = preferred.or(mains.first().map(String::as_str)).or(public).unwrap_or("Main");
        Classes { file: public.unwrap_or("Main").to_string(), main: package + main }
    }
}

/// A package that the source imports from one of these folders.
pub fn local_package(source: &str, folders: &[PathBuf]) -> Option<String> {
    let tokens = tokens(source);
    let imported = tokens.windows(4).filter(|it| it[0] == "import").map(|it| {
        if it[1] == "static" {
            it[2]
        } else {
            it[1]
        }
    });
    let mut own = imported.filter(|name| {
        name.starts_with(is_word_part) && !["java", "javax", "kotlin"].contains(name)
    });
    own.find(|name| folders.iter().any(|folder| folder.join(name).is_dir())).map(String::from)
}

fn is_word_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Words and single symbols, without comments and literals.
fn tokens(mut rest: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some((open, close)) = SKIPPED.into_iter().find(|(open, _)| rest.starts_with(open)) {
            let mut chars = rest[open.len()..].chars();
            while !chars.as_str().starts_with(close) && !chars.as_str().is_empty() {
                if chars.next() == Some('\\') && !open.starts_with('/') {
                    chars.next();
                }
            }
            rest = chars.as_str().strip_prefix(close).unwrap_or("");
            continue;
        }
        let length = rest.find(|c| !is_word_part(c)).unwrap_or(rest.len()).max(first.len_utf8());
        tokens.extend((!first.is_whitespace()).then_some(&rest[..length]));
        rest = &rest[length..];
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_class_names_the_file_and_the_one_with_main_is_run() {
        for (source, file, main) in [
            ("public class Main { public static void main(String[] a) {} }", "Main", "Main"),
            ("class Pair {} class Solution { static void main (String... a) {} }", "Main", "Solution"),
            ("package a.b; public final class C { void main() {} }", "C", "a.b.C"),
            ("// public class X\n/* class Y { */ class Z { char c = '\\''; String s = \"}\"; void main() {} }", "Main", "Z"),
            ("public class A { Object o = A.class; public static class B { void main() {} } }", "A", "A$B"),
            ("class Test { void main() {} } public class B { void main() {} }", "B", "B"),
            ("void main() {}", "Main", "Main"),
        ] {
            assert_eq!(Classes::of(source), Classes { file: file.into(), main: main.into() }, "{source}");
        }
    }
}
