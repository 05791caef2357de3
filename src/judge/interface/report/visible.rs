//! Escapes arbitrary bytes so that they are safe to show, and none is invisible.

/// One character as it is shown.
pub struct Cell {
    pub text: String,
    /// Whether `text` is an escape such as `\t` or `\xFF`, and not the character itself.
    pub is_escape: bool,
}

/// One cell for each character, and one for each byte that is not UTF-8.
pub fn cells(mut bytes: &[u8]) -> Vec<Cell> {
    let mut cells = Vec::new();
    loop {
        let valid_length = match std::str::from_utf8(bytes) {
            Ok(text) => text.len(),
            Err(error) => error.valid_up_to(),
        };
        let (valid, rest) = bytes.split_at(valid_length);
        for character in String::from_utf8_lossy(valid).chars() {
            cells.push(match escape(character) {
                Some(text) => Cell { text, is_escape: true },
                None => Cell { text: character.to_string(), is_escape: false },
            });
        }
        let Some((invalid, after)) = rest.split_first() else { return cells };
        cells.push(Cell { text: format!("\\x{invalid:02X}"), is_escape: true });
        bytes = after;
    }
}

/// Escapes a program's output, which arrives in chunks. Line ends and tabs stay as they are.
#[derive(Default)]
pub struct StreamEscaper {
    /// The start of a character that the last chunk cut in two.
    cut_character: Vec<u8>,
}

impl StreamEscaper {
    pub fn escape(&mut self, chunk: &[u8]) -> String {
        let mut bytes = std::mem::take(&mut self.cut_character);
        bytes.extend_from_slice(chunk);
        // Hold back a character that the chunk cuts in two. In UTF-8, every byte of a character
        // after the first starts with the bits 10.
        let last_start = bytes.iter().rposition(|byte| byte >> 6 != 0b10).unwrap_or(0);
        let is_cut = std::str::from_utf8(&bytes[last_start..])
            .is_err_and(|error| error.error_len().is_none());
        if is_cut {
            self.cut_character = bytes.split_off(last_start);
        }

        let mut text = String::new();
        for piece in bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\t') {
            let ending =
                ["\r\n", "\n", "\t"].into_iter().find(|ending| piece.ends_with(ending.as_bytes()));
            let ending = ending.unwrap_or_default();
            text += &escape_bytes(&piece[..piece.len() - ending.len()]);
            text += ending;
        }
        text
    }

    /// Escapes the bytes that are still held back, once no chunk can complete their character.
    pub fn finish(&mut self) -> String {
        escape_bytes(&std::mem::take(&mut self.cut_character))
    }
}

/// Escapes bytes into one string, for a caller that does not highlight the escapes.
pub fn escape_bytes(bytes: &[u8]) -> String {
    cells(bytes).into_iter().map(|cell| cell.text).collect()
}

/// Like [`escape_bytes`], for text that is known to be UTF-8.
pub fn escaped(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match escape(character) {
            Some(escape) => shown += &escape,
            None => shown.push(character),
        }
    }
    shown
}

/// The escape for a character that would control the terminal, is invisible, or looks like a space.
/// It is `None` for a character that can be shown as itself.
fn escape(character: char) -> Option<String> {
    match character {
        ' '..='~' => None,
        '\t' | '\r' | '\n' => Some(character.escape_default().to_string()),
        '\0'..='\x7f' => Some(format!("\\x{:02X}", u32::from(character))),
        // Controls, special spaces, marks of direction and other invisible characters.
        '\u{80}'..='\u{a0}'
        | '\u{ad}'
        | '\u{61c}'
        | '\u{2000}'..='\u{200f}'
        | '\u{2028}'..='\u{202f}'
        | '\u{205f}'..='\u{206f}'
        | '\u{3000}'
        | '\u{3164}'
        | '\u{feff}' => Some(character.escape_unicode().to_string()),
        _ => None,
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
    fn a_character_that_is_never_completed_is_shown_at_the_end() {
        let mut escaper = StreamEscaper::default();
        assert_eq!(escaper.escape(b"a\xea\xb0"), "a");
        assert_eq!(escaper.escape(b"\x80\xc8"), "가");
        assert_eq!(escaper.finish(), r"\xC8");
    }
}
