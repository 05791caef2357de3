//! An input as a tree, which mirrors its shape.

use super::number;
use super::syntax::{Field, Key, Part};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Number(i128),
    Word(Vec<u8>),
}

/// What one [`Part`] stands for in the input.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Node {
    /// A literal, or the end of a line.
    Fixed,
    Single(Value),
    Array(Vec<Value>),
    Block(Vec<Row>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row {
    /// Which of the block's bodies this is.
    pub body: usize,
    /// One for each part of that body.
    pub nodes: Vec<Node>,
}

impl Value {
    /// What the field's name stands for in an expression.
    pub fn magnitude(&self) -> i128 {
        match self {
            Value::Number(number) => *number,
            Value::Word(word) => word.len() as i128,
        }
    }

    /// Writes the value and a space, as all tokens are written. See [`end_line`].
    pub fn write(&self, field: &Field, text: &mut Vec<u8>) {
        match self {
            Value::Number(number) => {
                number::write(text, *number, field.decimals());
            }
            Value::Word(word) => write_token(text, word),
        }
    }
}

impl Row {
    /// The row with only the fields that `key` names, in that order. `parts` is the row's body.
    pub fn project(&self, parts: &[Part], key: &Key) -> Row {
        if key.is_empty() {
            return self.clone();
        }
        let mut nodes = Vec::new();
        for slot in key {
            for (part, node) in parts.iter().zip(&self.nodes) {
                if matches!(part, Part::Field(field) if field.slot == *slot) {
                    nodes.push(node.clone());
                }
            }
        }
        Row { body: 0, nodes }
    }
}

pub fn write_token(text: &mut Vec<u8>, token: &[u8]) {
    if !token.is_empty() {
        text.extend_from_slice(token);
        text.push(b' ');
    }
}

/// Ends a line, in place of the space after its last token.
pub fn end_line(text: &mut Vec<u8>) {
    if text.last() == Some(&b' ') {
        text.pop();
    }
    text.push(b'\n');
}

/// The text of the nodes that stand for `parts`.
pub fn write(parts: &[Part], nodes: &[Node], text: &mut Vec<u8>) {
    for (part, node) in parts.iter().zip(nodes) {
        match (part, node) {
            (Part::Field(field), Node::Single(value)) => value.write(field, text),
            (Part::Field(field), Node::Array(values)) => {
                for value in values {
                    value.write(field, text);
                }
            }
            (Part::Block(block), Node::Block(rows)) => {
                for row in rows {
                    write(&block.bodies[row.body], &row.nodes, text);
                }
            }
            (Part::Literal(token), _) => write_token(text, token.as_bytes()),
            _ => end_line(text),
        }
    }
}
