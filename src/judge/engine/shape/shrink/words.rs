//! Makes words plainer.

use super::chunks::{in_chunks, Chunk};
use super::lower::Selection;
use super::{Editor, Stop};
use crate::engine::shape::document::Value;
use crate::engine::shape::expression::Scope;
use crate::engine::shape::syntax::Field;

impl Editor<'_, '_> {
    /// Gives the words the shortest names that keep their order and their ties: a, b, c and so on.
    pub(super) fn rename_words(&mut self, selection: &Selection) -> Result<bool, Stop> {
        let mut words = Vec::new();
        selection.visit(self.shape, &mut self.nodes, &mut |_, value, _| {
            if let Value::Word(word) = value {
                words.push(word.clone());
            }
        });
        if words.is_empty() {
            return Ok(false);
        }
        words.sort_unstable();
        words.dedup();
        let mut nodes = self.nodes.clone();
        selection.visit(self.shape, &mut nodes, &mut |field, value, scope| {
            if let (Some(letters), Value::Word(word)) = (letters_of(field), value) {
                let rank = words.partition_point(|other| other < word);
                *word = name_for(rank, words.len(), &letters, shortest_of(field, scope));
            }
        });
        self.offer(&nodes)
    }

    /// Turns chunks of letters into the first letter. The words of the field count as one text.
    pub(super) fn simplify_words(
        &mut self,
        field: &Field,
        most_chunks: usize,
    ) -> Result<bool, Stop> {
        let Some(letters) = letters_of(field) else { return Ok(false) };
        let fields = [field];
        let selection = Selection::all(&fields);
        let mut total = 0;
        selection.visit(self.shape, &mut self.nodes, &mut |_, word, _| {
            total += word.magnitude() as usize
        });
        in_chunks(total, most_chunks, |places| {
            let mut nodes = self.nodes.clone();
            let mut place = 0;
            selection.visit(self.shape, &mut nodes, &mut |_, value, _| {
                let Value::Word(word) = value else { return };
                for letter in word {
                    if places.contains(&place) {
                        *letter = letters[0];
                    }
                    place += 1;
                }
            });
            self.offer(&nodes).map(Chunk::changed_if)
        })
    }
}

/// The letters of a word that is one run of them, in ascending order and without the space.
fn letters_of(field: &Field) -> Option<Vec<u8>> {
    let (alphabet, _) = field.single_run()?;
    let mut letters = alphabet.letters.clone();
    letters.retain(|&letter| letter != b' ');
    letters.sort_unstable();
    Some(letters)
}

fn shortest_of(field: &Field, scope: &Scope) -> usize {
    let shortest = field.range_ends().first().and_then(|low| low.value(scope));
    shortest.map_or(1, |length| length.max(1) as usize)
}

/// `rank` in the base of the letters, with enough digits for `ranks` different names.
fn name_for(mut rank: usize, ranks: usize, letters: &[u8], shortest: usize) -> Vec<u8> {
    let mut name = Vec::new();
    let mut names_so_far = 1_usize;
    while name.len() < shortest || (names_so_far < ranks && letters.len() > 1) {
        name.push(letters[rank % letters.len()]);
        rank /= letters.len();
        names_so_far = names_so_far.saturating_mul(letters.len());
    }
    name.reverse();
    name
}
