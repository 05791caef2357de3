//! Measures text in the columns of a terminal.

/// Two columns for Korean, Chinese, Japanese and emoji, none for a combining mark.
pub fn width(text: &str) -> usize {
    text.chars().map(char_width).sum()
}

pub fn char_width(character: char) -> usize {
    match u32::from(character) {
        // Combining marks, the later letters of a decomposed Korean syllable, and variation selectors.
        0x300..=0x36f | 0x1160..=0x11ff | 0x20d0..=0x20ff | 0x3099..=0x309a | 0xfe00..=0xfe0f => 0,
        // Korean, Chinese and Japanese, full-width forms, and emoji.
        0x1100..=0x115f
        | 0x2e80..=0xa4cf
        | 0xac00..=0xd7a3
        | 0xf900..=0xfaff
        | 0xfe30..=0xfe6f
        | 0xff01..=0xff60
        | 0xffe0..=0xffe6
        | 0x1f300..=0x1faff
        | 0x20000..=0x3fffd => 2,
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_is_two_columns_wide_composed_or_not() {
        assert_eq!([width("a별"), width("a\u{1107}\u{1167}\u{11af}")], [3, 3]);
    }
}
