//! What a checker, an interactor or a manager has decided, whatever its protocol.

use super::{Credit, Judgement};
use crate::engine::grade::decide::Finding;

/// How many characters of the program's first line become the case's message.
const MAX_MESSAGE_LENGTH: usize = 200;
/// Two scores that differ by less than this are taken to be equal.
pub const ROUNDING: f64 = 1e-9;

pub struct Ruling {
    finding: Finding,
    credit: Option<Credit>,
}

impl Ruling {
    pub fn without_credit(finding: Finding) -> Ruling {
        Ruling { finding, credit: None }
    }

    pub fn accepted(credit: Credit) -> Ruling {
        Ruling { finding: Finding::Right, credit: Some(credit) }
    }

    /// A share of 0 is WA, a share of 1 is AC, and anything between is PC.
    pub fn share(share: f64) -> Ruling {
        let finding = if share <= 0.0 {
            Finding::Wrong
        } else if share < 1.0 - ROUNDING {
            Finding::Partial
        } else {
            Finding::Right
        };
        Ruling { finding, credit: Some(Credit::Share(share.clamp(0.0, 1.0))) }
    }

    /// Adds what the program said. Its first line becomes the case's message.
    pub fn with_feedback(self, mut feedback: Vec<u8>) -> Judgement {
        let text = String::from_utf8_lossy(&feedback).trim().to_string();
        let first_line = text.lines().next().unwrap_or_default();
        let message: String = first_line.chars().take(MAX_MESSAGE_LENGTH).collect();
        if message == text {
            feedback.clear();
        }
        Judgement { finding: self.finding, message, feedback, credit: self.credit }
    }
}

/// The finite number that a text consists of.
pub fn finite_number(text: &[u8]) -> Option<f64> {
    match String::from_utf8_lossy(text).trim().parse::<f64>() {
        Ok(number) if number.is_finite() => Some(number),
        _ => None,
    }
}
