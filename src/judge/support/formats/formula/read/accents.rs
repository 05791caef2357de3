//! The table of the marks that go over, under or around their argument.

use crate::support::formats::formula::tree::Accent;
use crate::support::formats::formula::tree::Drawing::{self, Lines, Over, WideOver, WideUnder};

static ACCENTS: [Accent; 22] = [
    accent("hat", Over('ˆ'), Some('\u{302}')),
    accent("check", Over('ˇ'), Some('\u{30c}')),
    accent("tilde", Over('˜'), Some('\u{303}')),
    accent("acute", Over('´'), Some('\u{301}')),
    accent("grave", Over('`'), Some('\u{300}')),
    accent("dot", Over('˙'), Some('\u{307}')),
    accent("ddot", Over('¨'), Some('\u{308}')),
    accent("breve", Over('˘'), Some('\u{306}')),
    accent("mathring", Over('˚'), Some('\u{30a}')),
    accent("bar", Over('¯'), Some('\u{304}')),
    accent("vec", Over('→'), Some('\u{20d7}')),
    accent("widehat", WideOver('\u{302}'), Some('\u{302}')),
    accent("widetilde", WideOver('~'), Some('\u{303}')),
    accent("overrightarrow", WideOver('→'), Some('\u{20d7}')),
    accent("overleftarrow", WideOver('←'), Some('\u{20d6}')),
    accent("overleftrightarrow", WideOver('↔'), Some('\u{20e1}')),
    accent("overbrace", WideOver('⏞'), None),
    accent("underbrace", WideUnder('⏟'), None),
    accent("overline", Lines("overline"), Some('\u{305}')),
    accent("underline", Lines("underline"), Some('\u{332}')),
    accent("boxed", Lines("boxed"), None),
    accent("cancel", Lines("cancel"), None),
];

const fn accent(command: &'static str, drawing: Drawing, combining: Option<char>) -> Accent {
    Accent { command, drawing, combining }
}

pub fn find(command: &str) -> Option<&'static Accent> {
    ACCENTS.iter().find(|accent| accent.command == command)
}
