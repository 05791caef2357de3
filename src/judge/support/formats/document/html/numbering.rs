//! The numbers of an `ol`. They are given out at its end, since a reversed list starts at its length.

use super::tag::Tag;
use crate::support::formats::document::list::Numerals;

pub struct Numbering {
    numerals: Numerals,
    start: Option<i32>,
    is_reversed: bool,
    items: Vec<ItemAttributes>,
}

struct ItemAttributes {
    value: Option<i32>,
    numerals: Option<Numerals>,
}

impl Numbering {
    pub fn of(list: &Tag) -> Numbering {
        Numbering {
            numerals: numerals(list).unwrap_or(Numerals::Arabic),
            start: integer(list, "start"),
            is_reversed: list.has_attribute("reversed"),
            items: Vec::new(),
        }
    }

    pub fn add_item(&mut self, item: &Tag) {
        self.items.push(ItemAttributes { value: integer(item, "value"), numerals: numerals(item) });
    }

    pub fn labels(&self) -> Vec<String> {
        let length = i32::try_from(self.items.len()).unwrap_or(i32::MAX);
        let step = if self.is_reversed { -1 } else { 1 };
        let mut next = self.start.unwrap_or(if self.is_reversed { length } else { 1 });
        let mut labels = Vec::new();
        for item in &self.items {
            let number = item.value.unwrap_or(next);
            labels.push(item.numerals.unwrap_or(self.numerals).write(number) + ".");
            next = number.saturating_add(step);
        }
        labels
    }
}

fn integer(tag: &Tag, name: &str) -> Option<i32> {
    tag.attribute(name)?.trim().parse().ok()
}

fn numerals(tag: &Tag) -> Option<Numerals> {
    match tag.style("list-style-type").or_else(|| tag.style("list-style")).as_deref() {
        Some("lower-alpha" | "lower-latin") => Some(Numerals::Letters),
        Some("upper-alpha" | "upper-latin") => Some(Numerals::CapitalLetters),
        Some("lower-roman") => Some(Numerals::Roman),
        Some("upper-roman") => Some(Numerals::CapitalRoman),
        _ => Numerals::starting_with(tag.attribute("type")?.parse().ok()?),
    }
}
