//! Makes the one file that an online judge gets, finds what that judge would refuse in it, and
//! hands it over.

pub mod clipboard;
mod known_judges;
mod problem_id;
pub mod send;
mod site;
mod upload;

pub use site::Site;
pub use upload::{SubmitRefusal, SubmitWarning, Upload};
