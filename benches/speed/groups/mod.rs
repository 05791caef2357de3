//! The groups of benchmarks, one in each file.

mod collect;
mod crates;
mod growth;
mod interactive;
mod judge;
mod sandbox;
mod saving;
mod shapes;
mod soak;
mod solutions;
mod standings;
mod stress;
mod unzip;
mod web;

/// Each group's name and its function, in the order in which they run.
pub const ALL: [(&str, fn()); 14] = [
    ("solutions", solutions::run),
    ("judge", judge::run),
    ("interactive", interactive::run),
    ("growth", growth::run),
    ("saving", saving::run),
    ("crates", crates::run),
    ("stress", stress::run),
    ("shapes", shapes::run),
    ("unzip", unzip::run),
    ("standings", standings::run),
    ("sandbox", sandbox::run),
    ("web", web::run),
    ("collect", collect::run),
    ("soak", soak::run),
];

/// These take some minutes, and run only when they are named.
pub const SLOW: [&str; 2] = ["collect", "soak"];
