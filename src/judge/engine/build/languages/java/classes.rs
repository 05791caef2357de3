//! What a Java file declares and imports, as far as building and running it depend on that.

use std::path::PathBuf;

use super::tokens::{is_word, tokens};

/// The name that online judges ask for.
const USUAL_CLASS: &str = "Main";
const STANDARD_PACKAGES: [&str; 3] = ["java", "javax", "kotlin"];

pub struct Classes {
    pub public_class: Option<String>,
    /// The class that has `main`, with its package.
    pub main_class: String,
}

impl Classes {
    pub fn of(source: &str) -> Classes {
        let declarations = Declarations::read(&tokens(source));
        Classes {
            public_class: declarations.public_class.map(String::from),
            main_class: format!("{}{}", declarations.package_prefix, declarations.class_to_run()),
        }
    }

    /// The name that `javac` wants the file to have.
    pub fn file_name(&self) -> String {
        format!("{}.java", self.public_class.as_deref().unwrap_or(USUAL_CLASS))
    }
}

#[derive(Default)]
struct Declarations<'a> {
    /// `a.b.` in the package `a.b`. It is empty if the file names no package.
    package_prefix: String,
    public_class: Option<&'a str>,
    /// The classes whose `main` takes an array of strings. The class `B` inside `A` is `A$B`.
    classes_with_main: Vec<String>,
    /// The classes whose `main` takes nothing. That starts a program only in a recent Java, and is
    /// otherwise a method like any other.
    classes_with_bare_main: Vec<String>,
}

impl<'a> Declarations<'a> {
    fn read(tokens: &[&'a str]) -> Declarations<'a> {
        let mut declarations = Declarations::default();
        // For each open brace, the class whose body it opens, or `None` for any other block.
        let mut open_blocks: Vec<Option<&str>> = Vec::new();
        let mut class_awaiting_body = None;
        let mut is_after_public = false;
        for index in 0..tokens.len() {
            match &tokens[index..] {
                ["package", rest @ ..] => {
                    let name: String =
                        rest.iter().copied().take_while(|token| *token != ";").collect();
                    declarations.package_prefix = format!("{name}.");
                }
                ["public", ..] if open_blocks.is_empty() => is_after_public = true,
                ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                    if is_word(name) =>
                {
                    class_awaiting_body = Some(*name);
                    if is_after_public && declarations.public_class.is_none() {
                        declarations.public_class = Some(name);
                    }
                    is_after_public = false;
                }
                ["{", ..] => open_blocks.push(class_awaiting_body.take()),
                ["}", ..] => {
                    open_blocks.pop();
                }
                // A `main` outside any class is in a class that is named after the file.
                ["void", "main", "(", rest @ ..] if !open_blocks.is_empty() => {
                    let nesting: Vec<&str> = open_blocks.iter().flatten().copied().collect();
                    if rest.first() == Some(&")") {
                        declarations.classes_with_bare_main.push(nesting.join("$"));
                    } else if takes_string_array(rest) {
                        declarations.classes_with_main.push(nesting.join("$"));
                    }
                }
                _ => {}
            }
        }
        declarations
    }

    /// Where several classes have `main`, `Main` is preferred, then the public one, then the first.
    fn class_to_run(&self) -> &str {
        let public_class = self.public_class.unwrap_or(USUAL_CLASS);
        let candidates = if self.classes_with_main.is_empty() {
            &self.classes_with_bare_main
        } else {
            &self.classes_with_main
        };
        for preferred in [USUAL_CLASS, public_class] {
            if candidates.iter().any(|class| class == preferred) {
                return preferred;
            }
        }
        match candidates.first() {
            Some(first) => first,
            // The class may inherit its `main` from one in another file.
            None => public_class,
        }
    }
}

/// Whether the parameters are like `String[] a`, `String a[]` or `String... a`. The `tokens` start
/// after the opening parenthesis, and run to the end of the file.
fn takes_string_array(tokens: &[&str]) -> bool {
    let head = tokens.split(|token| *token == "{").next().unwrap_or_default();
    head.contains(&"String") && (head.contains(&"[") || head.contains(&"."))
}

/// The first package that the source imports and that is a subfolder of one of `folders`.
pub fn local_package(source: &str, folders: &[PathBuf]) -> Option<String> {
    for window in tokens(source).windows(3) {
        let (["import", "static", package] | ["import", package, _]) = window else { continue };
        if !is_word(package) || STANDARD_PACKAGES.contains(package) {
            continue;
        }
        if folders.iter().any(|folder| folder.join(package).is_dir()) {
            return Some(package.to_string());
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_names(source: &str, file_stem: &str, main_class: &str) {
        let classes = Classes::of(source);
        assert_eq!(classes.file_name(), format!("{file_stem}.java"));
        assert_eq!(classes.main_class, main_class);
    }

    #[test]
    fn the_public_class_names_the_file() {
        assert_names(
            "public class Main { public static void main(String[] a) {} }",
            "Main",
            "Main",
        );
        assert_names("package a.b; public final class C { void main() {} }", "C", "a.b.C");
        assert_names("void main() {}", "Main", "Main");
    }

    #[test]
    fn the_class_with_main_is_run() {
        assert_names("class Pair {} class S { static void main (String... a) {} }", "Main", "S");
        assert_names("class Test { void main() {} } public class B { void main() {} }", "B", "B");
        let nested =
            "public class A { Object o = A.class; public static class B { void main() {} } }";
        assert_names(nested, "A", "A$B");
    }

    #[test]
    fn another_method_named_main_does_not_start_the_program() {
        for parameters in ["", "int n", "String line"] {
            let source = format!(
                "class Solver {{ void main({parameters}) {{}} }} \
                 class S {{ public static void main(final String a[]) {{}} }}"
            );
            assert_names(&source, "Main", "S");
        }
    }

    #[test]
    fn comments_and_literals_declare_nothing() {
        let source = r#"// public class X
            /* class Y { */ class Z { char c = '\''; String s = "}"; void main() {} }"#;
        assert_names(source, "Main", "Z");
    }
}
