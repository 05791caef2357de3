//! `verify` and `bench`, which both go through a problem's submissions.

mod submissions;
mod validation_cache;
