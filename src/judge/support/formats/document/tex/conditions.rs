//! Decides `\iftrue`, `\iffalse` and the flags of `\newif`. Any other condition stays in the text,
//! with both its branches and its `\fi`.

use std::collections::HashMap;

use super::syntax;
use crate::support::formats::document::is_listed;
use crate::support::formats::scanner::Scanner;

/// Commands that look like conditions, and have no `\fi`.
const WITHOUT_FI: &str = "iff ifthenelse iftoggle ifbool ifboolexpr ifdef ifundef ifcsdef \
    ifdefempty ifdefstring ifstrequal ifstrempty ifblank ifnumcomp iflanguage";

#[derive(Default)]
pub struct Conditions {
    /// By their names without `if`.
    flags: HashMap<String, bool>,
    /// The innermost is the last.
    open: Vec<Condition>,
    undecided_count: usize,
}

#[derive(PartialEq)]
enum Condition {
    Decided,
    Undecided,
}

impl Conditions {
    /// Whether TeX might skip the text that is being read.
    pub fn is_in_doubt(&self) -> bool {
        self.undecided_count > 0
    }

    /// Follows a command, and passes a branch that is not taken. Returns whether the command is
    /// used up, and so leaves the text.
    pub fn follow(&mut self, command: &str, scanner: &mut Scanner) -> bool {
        match command {
            "newif" => {
                let name = syntax::argument(scanner).trim_start_matches("\\if");
                self.flags.insert(name.to_string(), false);
                true
            }
            "else" if self.open.last() == Some(&Condition::Decided) => {
                if skip_branch(scanner) == BranchEnd::Fi {
                    self.open.pop();
                }
                true
            }
            "fi" => self.close(),
            _ if is_condition(command) => self.start(&command["if".len()..], scanner),
            _ => self.set_flag(command),
        }
    }

    fn start(&mut self, name: &str, scanner: &mut Scanner) -> bool {
        let Some(is_true) = name.parse().ok().or_else(|| self.flags.get(name).copied()) else {
            self.open.push(Condition::Undecided);
            self.undecided_count += 1;
            return false;
        };
        if is_true || skip_branch(scanner) == BranchEnd::Else {
            self.open.push(Condition::Decided);
        }
        true
    }

    fn close(&mut self) -> bool {
        let closed = self.open.pop();
        if closed == Some(Condition::Undecided) {
            self.undecided_count -= 1;
        }
        closed == Some(Condition::Decided)
    }

    /// Follows `\hardtrue` or `\hardfalse`. One that TeX might skip leaves its flag unknown.
    fn set_flag(&mut self, command: &str) -> bool {
        let Some(name) = command.strip_suffix("true").or(command.strip_suffix("false")) else {
            return false;
        };
        if self.flags.remove(name).is_none() || self.is_in_doubt() {
            return false;
        }
        self.flags.insert(name.to_string(), command.ends_with("true"));
        true
    }
}

fn is_condition(command: &str) -> bool {
    command.starts_with("if") && !is_listed(WITHOUT_FI, command)
}

#[derive(PartialEq)]
enum BranchEnd {
    Else,
    Fi,
}

fn skip_branch(scanner: &mut Scanner) -> BranchEnd {
    let mut open_conditions = 1;
    while open_conditions > 0 && !scanner.is_at_end() {
        scanner.take_while(|c| c != '\\');
        scanner.next_char();
        match syntax::command_name(scanner) {
            "fi" => open_conditions -= 1,
            "else" if open_conditions == 1 => return BranchEnd::Else,
            "newif" => syntax::skip_arguments(scanner, 1),
            name if is_condition(name) => open_conditions += 1,
            _ => {}
        }
    }
    BranchEnd::Fi
}
