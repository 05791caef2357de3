//! Names that the format allows, in the order that it reads them.

/// The format allows 255 bytes, and this leaves room for a number and an extension.
const LONGEST_NAME: usize = 100;

/// Whether the format allows the name of a file or a folder.
pub fn is_legal(name: &str) -> bool {
    !name.is_empty() && name.chars().all(is_legal_character) && !name.starts_with(['.', '-'])
}

/// The name, with `_` in the place of each character that the format does not allow.
pub fn legal(name: &str) -> String {
    let mut legal = String::new();
    for character in name.chars().take(LONGEST_NAME) {
        legal.push(if is_legal_character(character) { character } else { '_' });
    }
    if !is_legal(&legal) {
        legal.insert(0, '_');
    }
    legal
}

/// The name of the item at `index` among `count`, such as `07-name`. The format orders names by
/// their bytes, so the numbers have one width.
pub fn numbered(index: usize, count: usize, name: &str) -> String {
    let width = count.to_string().len();
    let name = legal(&name.replace('/', "-").replace('.', "_"));
    format!("{:0width$}-{name}", index + 1)
}

fn is_legal_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || "_.-".contains(character)
}
