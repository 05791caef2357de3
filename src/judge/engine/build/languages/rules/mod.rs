//! [`Rules`]: what the judge knows about a language beyond its commands.
//!
//! It has four parts, each in a file here. Every method has a default that suits a language of which
//! nothing is known, so a language writes only those in which it differs.

mod building;
mod hints;
mod running;
mod submitting;

pub use building::{Arrangement, BuildRules, Cause, CompileWith, CompilerRunner};
pub use hints::HintRules;
pub use running::{settings_folders, Debugging, RunRules, Traits, DEBUG_STACK};
pub use submitting::SubmitRules;

pub trait Rules: BuildRules + RunRules + HintRules + SubmitRules + Sync {}

impl<L: BuildRules + RunRules + HintRules + SubmitRules + Sync> Rules for L {}
