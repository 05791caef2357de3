//! TeX's accents, such as `\"o` and `\c{c}`.

/// A command, its combining character, and the letters that Unicode has with it as one character.
/// Each of those follows its plain letter.
const ACCENTS: [(&str, char, &str); 13] = [
    ("'", '\u{301}', "aáeéiíoóuúyýcćnńsśzźAÁEÉIÍOÓUÚ"),
    ("`", '\u{300}', "aàeèiìoòuùAÀEÈIÌOÒUÙ"),
    ("^", '\u{302}', "aâeêiîoôuûAÂEÊIÎOÔUÛ"),
    ("\"", '\u{308}', "aäeëiïoöuüyÿAÄEËOÖUÜ"),
    ("~", '\u{303}', "aãnñoõAÃNÑOÕ"),
    ("=", '\u{304}', "aāeēiīoōuū"),
    (".", '\u{307}', "eėzżIİZŻ"),
    ("c", '\u{327}', "cçsşCÇSŞ"),
    ("v", '\u{30c}', "cčeěnňrřsšzžCČRŘSŠZŽ"),
    ("u", '\u{306}', "aăgğ"),
    ("H", '\u{30b}', "oőuű"),
    ("r", '\u{30a}', "aåuůAÅ"),
    ("k", '\u{328}', "aąeę"),
];

pub struct Accent {
    command: &'static str,
    combining: char,
    composed: &'static str,
}

impl Accent {
    pub fn of(command: &str) -> Option<Accent> {
        let &(command, combining, composed) = ACCENTS.iter().find(|(name, ..)| *name == command)?;
        Some(Accent { command, combining, composed })
    }

    /// `None` unless the argument is one letter or is empty. `\^{}` is the sign itself.
    pub fn on(&self, argument: &str) -> Option<String> {
        let mut letters = argument.trim().trim_start_matches('\\').chars();
        let Some(letter) = letters.next() else { return Some(self.command.to_string()) };
        if letters.next().is_some() {
            return None;
        }
        match self.composed.chars().skip_while(|other| *other != letter).nth(1) {
            Some(composed) if letter.is_ascii() => Some(composed.to_string()),
            _ => Some(format!("{letter}{}", self.combining)),
        }
    }
}
