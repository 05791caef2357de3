//! The items of a list, and the numerals that count them.

use super::Block;

const ROMAN_DIGITS: [(i32, &str); 13] = [
    (1000, "m"),
    (900, "cm"),
    (500, "d"),
    (400, "cd"),
    (100, "c"),
    (90, "xc"),
    (50, "l"),
    (40, "xl"),
    (10, "x"),
    (9, "ix"),
    (5, "v"),
    (4, "iv"),
    (1, "i"),
];
const LARGEST_ROMAN: i32 = 3999;

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// Such as `3.` or `(ii)`. `None` is a bullet.
    pub label: Option<String>,
    pub content: Vec<Block>,
}

impl Item {
    pub fn label_or_dash(&self) -> &str {
        self.label.as_deref().unwrap_or("-")
    }
}

/// The number of the first item, if the labels count up from it as in `3.`, `4.`, `5.`.
pub fn first_number(items: &[Item]) -> Option<usize> {
    let first: u16 = items.first()?.label.as_ref()?.strip_suffix('.')?.parse().ok()?;
    let mut numbered = (usize::from(first)..).zip(items);
    let counts_up = numbered.all(|(number, item)| item.label == Some(format!("{number}.")));
    counts_up.then_some(first.into())
}

#[derive(Clone, Copy)]
pub enum Numerals {
    Arabic,
    Letters,
    CapitalLetters,
    Roman,
    CapitalRoman,
}

impl Numerals {
    /// HTML and TeX both name numerals by how they write 1.
    pub fn starting_with(one: char) -> Option<Numerals> {
        match one {
            '1' => Some(Numerals::Arabic),
            'a' => Some(Numerals::Letters),
            'A' => Some(Numerals::CapitalLetters),
            'i' => Some(Numerals::Roman),
            'I' => Some(Numerals::CapitalRoman),
            _ => None,
        }
    }

    /// A number that these numerals lack, such as 0, is written in digits.
    pub fn write(self, number: i32) -> String {
        let has_roman = (1..=LARGEST_ROMAN).contains(&number);
        match self {
            Numerals::Letters if number > 0 => letters(number),
            Numerals::CapitalLetters if number > 0 => letters(number).to_uppercase(),
            Numerals::Roman if has_roman => roman(number),
            Numerals::CapitalRoman if has_roman => roman(number).to_uppercase(),
            _ => number.to_string(),
        }
    }
}

/// After `z` comes `aa`.
fn letters(mut number: i32) -> String {
    let mut text = String::new();
    while number > 0 {
        number -= 1;
        text.insert(0, char::from(b'a' + (number % 26) as u8));
        number /= 26;
    }
    text
}

fn roman(mut number: i32) -> String {
    let mut text = String::new();
    for (value, digits) in ROMAN_DIGITS {
        while number >= value {
            text += digits;
            number -= value;
        }
    }
    text
}
