//! Flattens `use a::{b, c::*}` into one import for each name.

use std::ops::Range;

use super::file::File;

pub const GLOB: &str = "*";

/// The path of each import, and the name that it gets: its own, another, `_` or [`GLOB`].
pub fn flatten(file: &File, tree: Range<usize>) -> Vec<(Vec<String>, String)> {
    let (mut imports, mut unread) = (Vec::new(), vec![(Vec::new(), tree)]);
    'trees: while let Some((mut path, range)) = unread.pop() {
        let mut name = None;
        for at in range {
            match file.text(at) {
                "{" => {
                    unread.extend(
                        file.parts(file.inside(at)).into_iter().rev().map(|it| (path.clone(), it)),
                    );
                    continue 'trees;
                }
                "as" => {
                    name = Some(file.text(at + 1).to_string());
                    break;
                }
                GLOB => name = Some(GLOB.to_string()),
                "self" if !path.is_empty() => {}
                "::" | "$" => {}
                word => path.push(word.to_string()),
            }
        }
        imports.extend(name.or(path.last().cloned()).map(|name| (path, name)));
    }
    imports
}
