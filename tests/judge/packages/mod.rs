//! Problems in the formats of contest systems.

mod kattis;
mod olympiad;
mod polygon;
mod statements;
