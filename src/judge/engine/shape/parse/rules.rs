//! Reads the words that follow an array or a block, such as `distinct` and `tree`.

use super::conditions::last_item;
use super::{Parsed, Parser};
use crate::engine::shape::range::Range;
use crate::engine::shape::syntax::{Block, Graph, Key, Part};

const GRAPH_WORDS: [&str; 5] = ["tree", "simple", "connected", "acyclic", "directed"];
const OTHER_WORDS: [&str; 2] = ["distinct", "sorted"];

/// The words that may stand alone, for "did you mean".
pub fn keywords() -> Vec<&'static str> {
    [&["repeat"][..], &OTHER_WORDS, &GRAPH_WORDS].concat()
}

impl Parser<'_> {
    /// Reads a rule, and adds it to the last of `parts`. The result is false if no rule is here.
    pub(super) fn rule(&mut self, parts: &mut [Part]) -> Parsed<bool> {
        let rest = self.cursor.rest();
        let word = self.cursor.peek_name();
        if rest.starts_with("sum(") || rest.starts_with("count(") {
            self.total(parts)?;
        } else if self.names.find(word).is_some() {
            return Ok(false);
        } else if OTHER_WORDS.contains(&word) {
            self.order(parts)?;
        } else if GRAPH_WORDS.contains(&word) {
            self.graph_word(parts)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Reads `distinct` or `sorted`.
    fn order(&mut self, parts: &mut [Part]) -> Parsed<()> {
        let start = self.cursor.at;
        let word = self.cursor.name();
        let mut key = Key::new();
        let rules = match last_item(parts) {
            Some(Part::Field(field)) if field.is_array() => &mut field.rules,
            Some(Part::Block(block)) => {
                key = self.key(block)?;
                &mut block.rules
            }
            _ => {
                let cause = format!("{word} follows an array or a block");
                let fix = "for single values, write a condition such as x!=y or x<=y";
                return Err(self.cursor.mistake_at(start, cause, fix));
            }
        };
        if word == "distinct" {
            rules.distinct.push(key);
        } else if rules.sorted.replace(key).is_some() {
            return Err(self.cursor.mistake_at(start, "this is sorted already", "keep one sorted"));
        }
        Ok(())
    }

    /// Reads the `(x,y)` of `distinct(x,y)`, if it is there.
    fn key(&mut self, block: &Block) -> Parsed<Key> {
        let mut key = Key::new();
        if !self.cursor.eat("(") {
            return Ok(key);
        }
        loop {
            let start = self.cursor.at;
            let name = self.cursor.name();
            let is_named = |part: &Part| matches!(part, Part::Field(field) if field.name == name);
            if !block.bodies.iter().all(|body| body.iter().any(is_named)) {
                let cause = format!("not every row has a value \"{name}\"");
                return Err(self.cursor.mistake_at(start, cause, "name values of the block"));
            }
            key.push(self.names.slot_of(name));
            if !self.cursor.eat(",") {
                self.cursor.expect(")", "write distinct(x,y), with no spaces")?;
                return Ok(key);
            }
        }
    }

    fn graph_word(&mut self, parts: &mut [Part]) -> Parsed<()> {
        let start = self.cursor.at;
        let word = self.cursor.name();
        let cause =
            format!("{word} follows a block whose lines begin with two vertices of one range");
        let mistake = self.cursor.mistake_at(start, cause, "write repeat m { u,v:1..n }");
        let Some(Part::Block(block)) = last_item(parts) else { return Err(mistake) };
        let vertices = vertices_of(block).ok_or(mistake)?.clone();

        let graph = block.graph.get_or_insert(Graph {
            vertices,
            is_simple: false,
            is_connected: false,
            is_acyclic: false,
            is_directed: false,
            is_tree: false,
        });
        graph.is_tree |= word == "tree";
        graph.is_simple |= word == "simple";
        graph.is_connected |= word == "connected" || word == "tree";
        graph.is_acyclic |= word == "acyclic";
        graph.is_directed |= word == "directed";
        Ok(())
    }
}

/// The range that the first two values of every body share.
fn vertices_of(block: &Block) -> Option<&Range> {
    let mut shared = None;
    for body in &block.bodies {
        for part in body.get(..2)? {
            let Part::Field(field) = part else { return None };
            let range = field.range()?;
            let moves = range.low.names_position() || range.high.names_position();
            let is_vertex = !field.is_array() && range.decimals == 0 && !moves;
            if !is_vertex || *shared.get_or_insert(range) != range {
                return None;
            }
        }
    }
    shared
}
