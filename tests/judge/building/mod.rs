//! Building a solution in each language, and when a build may be reused.

mod colon_in_paths;
mod compiling;
mod dependencies;
mod interpreters;
mod languages;
mod precompiled;
