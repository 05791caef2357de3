//! TeX's fonts, and the alphabets that Unicode has for some of them.

use super::symbols::counterpart;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Font {
    /// Letters are italic and digits are upright.
    Math,
    Roman,
    Italic,
    Bold,
    BoldItalic,
    SansSerif,
    Typewriter,
    Blackboard,
    Calligraphic,
    Fraktur,
}

/// The letters that came before Unicode's mathematical alphabets, which leave holes for them.
const EARLY_BLACKBOARD: (&str, &str) = ("CHNPQRZ", "ℂℍℕℙℚℝℤ");
const EARLY_CALLIGRAPHIC: (&str, &str) = ("BEFHILMRego", "ℬℰℱℋℐℒℳℛℯℊℴ");
const EARLY_FRAKTUR: (&str, &str) = ("CHIRZ", "ℭℌℑℜℨ");

impl Font {
    /// The font of a command whose argument is a formula, such as `\mathbf`.
    pub fn of_math_command(command: &str) -> Option<Font> {
        let font = match command {
            "mathnormal" => Font::Math,
            "mathrm" => Font::Roman,
            "mathit" => Font::Italic,
            "mathbf" | "bold" => Font::Bold,
            "boldsymbol" | "bm" | "pmb" => Font::BoldItalic,
            "mathsf" => Font::SansSerif,
            "mathtt" => Font::Typewriter,
            "mathbb" | "Bbb" | "mathds" | "mathbbm" => Font::Blackboard,
            "mathcal" | "mathscr" => Font::Calligraphic,
            "mathfrak" => Font::Fraktur,
            _ => return None,
        };
        Some(font)
    }

    /// The font of a command whose argument is text. `\text` keeps the `surrounding` one.
    pub fn of_text_command(command: &str, surrounding: Font) -> Option<Font> {
        let font = match command {
            "text" | "mbox" | "hbox" => surrounding,
            "textrm" | "textnormal" | "textup" | "textmd" | "textsc" => Font::Roman,
            "textit" | "textsl" | "emph" => Font::Italic,
            "textbf" => Font::Bold,
            "textsf" => Font::SansSerif,
            // Polygon's statements have `\t`.
            "texttt" | "t" => Font::Typewriter,
            _ => return None,
        };
        Some(font)
    }

    /// The font of a command that lasts to the end of its group, such as `\tt`.
    pub fn of_switch(command: &str) -> Option<Font> {
        let font = match command {
            "rm" | "rmfamily" | "normalfont" => Font::Roman,
            "it" | "itshape" | "em" => Font::Italic,
            "bf" | "bfseries" => Font::Bold,
            "sf" | "sffamily" => Font::SansSerif,
            "tt" | "ttfamily" => Font::Typewriter,
            "cal" => Font::Calligraphic,
            _ => return None,
        };
        Some(font)
    }

    /// Changes the letters where the font changes their meaning: `R` in `\mathbb` is `ℝ`.
    pub fn spell(self, text: &str) -> String {
        text.chars().map(|letter| self.letter(letter).unwrap_or(letter)).collect()
    }

    fn letter(self, letter: char) -> Option<char> {
        let (capital_a, early_letters) = match self {
            Font::Blackboard => ('𝔸', EARLY_BLACKBOARD),
            Font::Calligraphic => ('𝒜', EARLY_CALLIGRAPHIC),
            Font::Fraktur => ('𝔄', EARLY_FRAKTUR),
            _ => return None,
        };
        if let Some(early_form) = counterpart(early_letters, letter) {
            return Some(early_form);
        }
        let code = u32::from(letter);
        match letter {
            'A'..='Z' => char::from_u32(u32::from(capital_a) + code - u32::from('A')),
            'a'..='z' => char::from_u32(u32::from(capital_a) + 26 + code - u32::from('a')),
            '0'..='9' if self == Font::Blackboard => {
                char::from_u32(u32::from('𝟘') + code - u32::from('0'))
            }
            _ => None,
        }
    }
}
