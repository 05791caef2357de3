//! Makes any bytes safe to show, and measures how wide they are.

/// One character as it is shown.
pub struct Cell {
    pub text: String,
    /// Whether it stands for something that could not be shown as itself.
    pub is_escape: bool,
}

pub fn cells(mut bytes: &[u8]) -> Vec<Cell> {
    let mut cells = Vec::new();
    while !bytes.is_empty() {
        let valid = std::str::from_utf8(bytes).map_or_else(|error| error.valid_up_to(), str::len);
        for c in String::from_utf8_lossy(&bytes[..valid]).chars() {
            let escape = escape(c);
            cells.push(Cell {
                is_escape: escape.is_some(),
                text: escape.unwrap_or_else(|| c.to_string()),
            });
        }
        cells.extend(
            bytes.get(valid).map(|byte| Cell { text: format!("\\x{byte:02X}"), is_escape: true }),
        );
        bytes = bytes.get(valid + 1..).unwrap_or_default();
    }
    cells
}

/// The cells as one text, for where their styles do not matter.
pub fn plain(bytes: &[u8]) -> String {
    cells(bytes).into_iter().map(|cell| cell.text).collect()
}

pub fn escaped(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match escape(c) {
            Some(escape) => shown += &escape,
            None => shown.push(c),
        }
    }
    shown
}

/// For a character that would steer the terminal, or that looks like nothing or like a space.
fn escape(c: char) -> Option<String> {
    match c {
        ' '..='~' => None,
        '\t' | '\r' | '\n' => Some(c.escape_default().to_string()),
        '\0'..='\x7f' => Some(format!("\\x{:02X}", u32::from(c))),
        '\u{80}'..='\u{a0}'
        | '\u{ad}'
        | '\u{61c}'
        | '\u{2000}'..='\u{200f}'
        | '\u{2028}'..='\u{202f}'
        | '\u{205f}'..='\u{206f}'
        | '\u{3000}'
        | '\u{3164}'
        | '\u{feff}' => Some(c.escape_unicode().to_string()),
        _ => None,
    }
}

/// In terminal columns: two for Korean, Chinese, Japanese and emoji, none for a combining mark.
pub fn width(text: &str) -> usize {
    text.chars().map(char_width).sum()
}

pub fn char_width(c: char) -> usize {
    match u32::from(c) {
        0x300..=0x36f | 0x1160..=0x11ff | 0x20d0..=0x20ff | 0x3099..=0x309a | 0xfe00..=0xfe0f => 0,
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
    fn nothing_reaches_the_terminal_but_text() {
        let shown: String = cells(b"a\x1b[2J\xff\xea\xb0\x80\t\xc2\x9b\xef\xbb\xbf\xea\xb0")
            .into_iter()
            .map(|cell| cell.text)
            .collect();
        assert_eq!(shown, r"a\x1B[2J\xFF가\t\u{9b}\u{feff}\xEA\xB0");
    }

    #[test]
    fn korean_is_two_columns_wide_composed_or_not() {
        assert_eq!([width("a별"), width("a\u{1107}\u{1167}\u{11af}")], [3, 3]);
    }
}
