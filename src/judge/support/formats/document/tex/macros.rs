//! The macros that a statement has defined so far, and the commands that define one.

use std::collections::HashMap;
use std::rc::Rc;

use super::definition::Definition;
use super::syntax;
use crate::support::formats::scanner::Scanner;

#[derive(Default)]
pub struct Macros {
    /// An environment has the two names `begin{NAME}` and `end{NAME}`.
    definitions: HashMap<String, Rc<Definition>>,
    /// The built-in commands that `\let` has given a second name.
    aliases: HashMap<String, String>,
}

impl Macros {
    pub fn get(&self, name: &str) -> Option<Rc<Definition>> {
        self.definitions.get(name).cloned()
    }

    pub fn original_of(&self, alias: &str) -> Option<&str> {
        self.aliases.get(alias).map(String::as_str)
    }

    /// Returns whether the command is one that defines another.
    pub fn define(&mut self, command: &str, scanner: &mut Scanner) -> bool {
        match command {
            "newcommand" | "renewcommand" | "providecommand" | "DeclareRobustCommand" => {
                let name = defined_name(scanner);
                let definition = Definition::read_latex(scanner);
                if command != "providecommand" || !self.definitions.contains_key(name) {
                    self.insert(name, definition);
                }
            }
            "def" | "gdef" | "edef" | "xdef" => {
                let name = defined_name(scanner);
                if let Some(definition) = Definition::read_tex(scanner) {
                    self.insert(name, definition);
                }
            }
            "DeclareMathOperator" => {
                let name = defined_name(scanner);
                let body = format!("\\operatorname{{{}}}", syntax::argument(scanner));
                self.insert(name, Definition::constant(body));
            }
            // The olympiads' style has this.
            "createsection" => {
                let name = defined_name(scanner);
                let body = format!("\\section{{{}}}", syntax::argument(scanner));
                self.insert(name, Definition::constant(body));
            }
            "newenvironment" | "renewenvironment" => {
                let name = defined_name(scanner);
                let mut begin = Definition::read_latex(scanner);
                begin.body.insert(0, '{');
                let end = Definition::constant(format!("{}}}", syntax::argument(scanner)));
                if !is_internal(&begin) && !is_internal(&end) {
                    self.insert(&format!("begin{{{name}}}"), begin);
                    self.insert(&format!("end{{{name}}}"), end);
                }
            }
            "let" => self.define_alias(scanner),
            _ => return false,
        }
        true
    }

    fn define_alias(&mut self, scanner: &mut Scanner) {
        const LONGEST_ALIAS: usize = 40;
        let name = defined_name(scanner);
        scanner.take_while(|c| c == ' ' || c == '=');
        let original = syntax::argument(scanner);
        if let Some(definition) = self.get(original.trim_start_matches('\\')) {
            self.definitions.insert(name.to_string(), definition);
        } else if original.len() <= LONGEST_ALIAS {
            self.aliases.insert(name.to_string(), original.to_string());
        }
    }

    fn insert(&mut self, name: &str, definition: Definition) {
        if !is_internal(&definition) {
            self.definitions.insert(name.to_string(), Rc::new(definition));
        }
    }
}

/// Whether a definition uses LaTeX's own workings, which the reader does not have.
fn is_internal(definition: &Definition) -> bool {
    definition.body.contains("\\@")
}

/// The name, without its backslash.
fn defined_name<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    scanner.eat("*");
    syntax::argument(scanner).trim().trim_start_matches('\\')
}
