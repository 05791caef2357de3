//! Problems in the formats of contest systems.

mod kattis;
mod library_checker;
mod olympiad;
mod polygon;
mod statements;
