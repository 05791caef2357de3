//! HTML's names for characters, such as `&le;`.

use crate::support::formats::xml;

const LONGEST_NAME: usize = 10;

/// Each name is followed by its character.
const NAMED: &str = "le≤ ge≥ leq≤ geq≥ ne≠ equals= equiv≡ asymp≈ minus− plus+ plusmn± times× \
    divide÷ middot· sdot⋅ bull• radic√ infin∞ sum∑ prod∏ isin∈ notin∉ sub⊂ sube⊆ cap∩ cup∪ and∧ \
    or∨ not¬ oplus⊕ forall∀ exist∃ empty∅ lfloor⌊ rfloor⌋ lceil⌈ rceil⌉ lang⟨ rang⟩ larr← rarr→ \
    uarr↑ darr↓ harr↔ lArr⇐ rArr⇒ hArr⇔ deg° prime′ sup1¹ sup2² sup3³ frac12½ frac14¼ frac34¾ \
    mdash— ndash– hellip… lsquo‘ rsquo’ ldquo“ rdquo” bdquo„ laquo« raquo» copy© reg® trade™ \
    sect§ para¶ dagger† euro€ pound£ yen¥ cent¢ dollar$ num# ast* vert| microµ spades♠ clubs♣ \
    hearts♥ diams♦ alphaα betaβ gammaγ deltaδ epsilonε thetaθ lambdaλ muμ piπ rhoρ sigmaσ tauτ \
    phiφ omegaω DeltaΔ ThetaΘ PiΠ SigmaΣ OmegaΩ aacuteá agraveà acircâ atildeã aumlä aringå \
    aeligæ ccedilç eacuteé egraveè ecircê eumlë iacuteí igraveì icircî iumlï ntildeñ oacuteó \
    ograveò ocircô otildeõ oumlö oslashø uacuteú ugraveù ucircû uumlü szligß AumlÄ AringÅ \
    EacuteÉ EgraveÈ OumlÖ OslashØ UumlÜ nbsp\u{a0} ensp\u{2002} emsp\u{2003} thinsp\u{2009} \
    shy\u{ad} NoBreak\u{2060}";

/// A browser reads the numbers from 128 to 159 as Windows-1252, which leaves five of them unused.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The character of the entity that a text starts with, and the entity's length.
pub fn at_start(text: &str) -> Option<(char, usize)> {
    let rest = text.strip_prefix('&')?;
    let length = rest.bytes().take(LONGEST_NAME + 1).position(|byte| byte == b';')?;
    let name = &rest[..length];
    let character = xml::entity(name).or_else(|| named(name))?;
    Some((in_windows_1252(character).unwrap_or(character), "&;".len() + length))
}

fn in_windows_1252(character: char) -> Option<char> {
    let index = u8::try_from(character).ok()?.checked_sub(128)?;
    WINDOWS_1252.chars().nth(index.into())
}

fn named(name: &str) -> Option<char> {
    for entry in NAMED.split(' ') {
        let mut letters = entry.chars();
        let character = letters.next_back();
        if letters.as_str() == name {
            return character;
        }
    }
    None
}

/// Replaces each entity. One that is not known stays as it was written.
pub fn decoded(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some(start) = text.find('&') {
        plain += &text[..start];
        let (character, length) = at_start(&text[start..]).unwrap_or(('&', 1));
        plain.push(character);
        text = &text[start + length..];
    }
    plain + text
}
