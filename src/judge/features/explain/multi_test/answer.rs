//! Works out the answer to the one test that fails.
//!
//! A reference can simply be asked. Without one, we must find that test's lines in the answer to
//! the whole case.

use super::{joined, non_blank_lines, FailingTestSearch, PartialRun, Suspect};

impl FailingTestSearch<'_, '_, '_> {
    /// The text of the answer to the suspect alone, if there is no doubt about it.
    pub(super) fn answer_to(&self, suspect: &Suspect, alone: &PartialRun) -> Option<String> {
        let Some(text) = &alone.answer_text else {
            return self.part_of_stored_answer(suspect, alone);
        };
        // If the suspect is a test of its own, the reference answers it alike after the others.
        let lines = non_blank_lines(text);
        let lines_before = non_blank_lines(suspect.before.answer_text.as_ref()?);
        let lines_through = non_blank_lines(suspect.through.answer_text.as_ref()?);
        if lines.is_empty() || lines_through != [lines_before, lines].concat() {
            return None;
        }
        Some(text.clone())
    }

    /// With no reference, the suspect's answer must be cut out of the whole case's answer. It
    /// starts where the output of the tests before it ends.
    fn part_of_stored_answer(&self, suspect: &Suspect, alone: &PartialRun) -> Option<String> {
        let start = suspect.before.output.len();
        let length = self.length_of_answer(suspect, alone)?;
        let lines = self.answer.get(start..start + length)?;
        // `Case #7:` would be wrong for a test that stands alone.
        if lines.first()?.to_lowercase().starts_with("case") {
            return None;
        }
        // `start` and `length` count no blank lines, but those within the part belong to it.
        let all_lines: Vec<&str> = self.answer_text.lines().collect();
        let mut non_blank: Vec<usize> = (0..all_lines.len()).collect();
        non_blank.retain(|&index| !all_lines[index].trim_end().is_empty());
        Some(joined(&all_lines[non_blank[start]..=non_blank[start + length - 1]]))
    }

    /// How many lines the suspect's answer has, if the evidence leaves no doubt.
    fn length_of_answer(&self, suspect: &Suspect, alone: &PartialRun) -> Option<usize> {
        let count = self.cut.count();
        let start = suspect.before.output.len();
        let average = self.answer.len() / count;
        let printed = alone.output.len();

        // There are two kinds of evidence. All the answers may have the same number of lines, or
        // the solution may print the right number of lines, even where they are wrong.
        let lengths_are_equal =
            average * count == self.answer.len() && average * suspect.index == start;
        let prints_right_length = self.answer.len() == self.output.len() && !alone.crashed;

        if !lengths_are_equal && !prints_right_length {
            return None;
        }
        if suspect.index + 1 == count {
            // The last test's answer is all that is left.
            return Some(self.answer.len() - start);
        }
        if !lengths_are_equal {
            return Some(printed);
        }
        let is_average_confirmed = if average == 1 {
            // No answer is empty, so none can be longer than the average.
            true
        } else if prints_right_length {
            printed == average
        } else {
            // The first test starts at line 0 whatever the lengths are, so its start proves
            // nothing.
            suspect.index > 0
        };
        if is_average_confirmed {
            Some(average)
        } else {
            None
        }
    }
}
