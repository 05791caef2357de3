//! Reads subscripts, superscripts and primes, and the commands that put one thing over another.

use super::tokens::Token::{Character, Command};
use super::Reader;
use crate::support::formats::formula::tree::{Class, Limits, Node, Scripts};

impl Reader<'_> {
    /// Reads the scripts that follow `base`, if it has any. As in TeX, `a^b^c` is refused.
    pub(super) fn with_scripts(&mut self, base: Node) -> Option<Node> {
        let limits = usual_limits(&base);
        let mut scripts = Scripts::on(base, limits);
        loop {
            let mut ahead = self.tokens;
            ahead.skip_blanks();
            match ahead.next() {
                Some(Command("limits")) => scripts.limits = Limits::Always,
                Some(Command("nolimits")) => scripts.limits = Limits::Never,
                Some(Character('\'')) if scripts.above.is_none() => scripts.primes += 1,
                Some(Character('_')) if scripts.below.is_none() => {
                    self.tokens = ahead;
                    scripts.below = Some(self.argument()?);
                    continue;
                }
                Some(Character('^')) if scripts.above.is_none() => {
                    self.tokens = ahead;
                    self.superscript(&mut scripts)?;
                    continue;
                }
                Some(Character('^' | '_')) => return None,
                _ => break,
            }
            self.tokens = ahead;
        }
        if scripts.below.is_none() && scripts.above.is_none() && scripts.primes == 0 {
            return Some(scripts.base);
        }
        Some(Node::Scripts(Box::new(scripts)))
    }

    fn superscript(&mut self, scripts: &mut Scripts) -> Option<()> {
        let script = self.argument()?;
        match count_primes(&script) {
            Some(primes) if primes > 0 => scripts.primes += primes,
            _ => scripts.above = Some(script),
        }
        Some(())
    }

    /// Reads the arguments of `\overset`.
    pub(super) fn overset(&mut self) -> Option<Node> {
        let above = Some(self.argument()?);
        let scripts = Scripts { above, ..Scripts::on(self.argument()?, Limits::Always) };
        Some(stacked(scripts))
    }

    /// Reads the arguments of `\underset`.
    pub(super) fn underset(&mut self) -> Option<Node> {
        let below = Some(self.argument()?);
        let scripts = Scripts { below, ..Scripts::on(self.argument()?, Limits::Always) };
        Some(stacked(scripts))
    }

    /// Reads the labels of `\xrightarrow[below]{above}`.
    pub(super) fn labelled_arrow(&mut self, arrow: char) -> Option<Node> {
        let below = self.optional_argument()?;
        let above = Some(self.argument()?);
        let base = Node::Symbol(arrow, Class::Relation);
        Some(stacked(Scripts { below, above, ..Scripts::on(base, Limits::Always) }))
    }
}

fn usual_limits(base: &Node) -> Limits {
    match base {
        Node::Operator(_, limits) => *limits,
        Node::Accented(_, accent) if accent.command.ends_with("brace") => Limits::Always,
        _ => Limits::Never,
    }
}

/// Takes the braces off a base that is one atom, so that `\overset{?}{=}` is still a relation.
fn stacked(mut scripts: Scripts) -> Node {
    scripts.base = scripts.base.ungrouped();
    Node::Scripts(Box::new(scripts))
}

/// How many `\prime` a script has, or `None` if it has anything else.
fn count_primes(script: &Node) -> Option<usize> {
    match script {
        Node::Symbol('′', _) => Some(1),
        Node::Blank => Some(0),
        Node::Group(nodes) => nodes.iter().map(count_primes).sum(),
        _ => None,
    }
}
