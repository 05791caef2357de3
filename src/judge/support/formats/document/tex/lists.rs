//! Lists, and the counters that number their items.

use super::label::Label;
use super::{syntax, Reader};
use crate::support::formats::document::builder::Container;
use crate::support::formats::document::Mark;
use crate::support::formats::scanner::Scanner;

/// The counter of each level of `enumerate`.
const COUNTER_NAMES: [&str; 4] = ["enumi", "enumii", "enumiii", "enumiv"];

#[derive(Default)]
pub struct Lists {
    /// One for each open `enumerate`, the outermost first.
    counters: Vec<Counter>,
    /// Whether the innermost list is an `enumerate`.
    is_numbered: bool,
    /// Where the latest `enumerate` stopped, for the option `resume`.
    last_value: i32,
}

struct Counter {
    /// The number of the latest item.
    value: i32,
    label: Label,
    /// What `\ref` gives, if the options say so.
    reference: Option<Label>,
}

impl Lists {
    /// What a `\ref` to the latest item gives: `2b`, or `(ii)` if the options have a `label`.
    fn reference(&self) -> String {
        let mut text = String::new();
        for counter in &self.counters {
            match &counter.reference {
                Some(label) => text = label.text(counter.value),
                None => text += &counter.label.numeral(counter.value),
            }
        }
        text
    }
}

impl Reader<'_> {
    pub(super) fn bullet_list(&mut self, body: &str) {
        self.list(false, body);
    }

    pub(super) fn numbered_list(&mut self, options: &str, body: &str) {
        let label = Label::of_key("label", options).or_else(|| Label::of_example(options));
        let label = label.unwrap_or_else(|| Label::of_level(self.lists.counters.len()));
        let reference = Label::of_key("ref", options).or_else(|| Label::of_key("label", options));
        let value = match syntax::value_of("start", options).map(str::parse::<i32>) {
            Some(Ok(start)) => start.saturating_sub(1),
            _ if options.contains("resume") => self.lists.last_value,
            _ => 0,
        };
        self.lists.counters.push(Counter { value, label, reference });
        self.list(true, body);
        if let Some(counter) = self.lists.counters.pop() {
            self.lists.last_value = counter.value;
        }
    }

    fn list(&mut self, is_numbered: bool, body: &str) {
        let is_outer_numbered = std::mem::replace(&mut self.lists.is_numbered, is_numbered);
        self.contained_group(Container::List, body);
        self.lists.is_numbered = is_outer_numbered;
    }

    /// An item that has a label of its own takes no number.
    pub(super) fn item(&mut self, scanner: &mut Scanner) {
        if let Some(label) = syntax::option(scanner) {
            self.builder.start_item(None);
            self.marked_group(Mark::Strong, label);
            return self.builder.text(" ");
        }
        match self.lists.counters.last_mut() {
            Some(counter) if self.lists.is_numbered => {
                counter.value = counter.value.saturating_add(1);
                self.builder.start_item(Some(counter.label.text(counter.value)));
                self.references.note_item(self.lists.reference());
            }
            _ => self.builder.start_item(None),
        }
    }

    /// Reads the rest of `\setcounter`, `\addtocounter` or `\stepcounter`.
    pub(super) fn change_counter(&mut self, command: &str, scanner: &mut Scanner) {
        let name = syntax::argument(scanner).trim();
        let amount = if command == "stepcounter" { "1" } else { syntax::argument(scanner) };
        let Some(level) = COUNTER_NAMES.iter().position(|known| *known == name) else { return };
        let Some(counter) = self.lists.counters.get_mut(level) else { return };
        match amount.trim().parse::<i32>() {
            Ok(value) if command == "setcounter" => counter.value = value,
            Ok(step) => counter.value = counter.value.saturating_add(step),
            Err(_) => self.source(&format!("\\{command}{{{name}}}{{{amount}}}")),
        }
    }
}
