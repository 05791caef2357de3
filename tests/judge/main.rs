//! The judge, driven as a user drives it.

mod support;

mod bad_input;
mod building;
mod checkers;
mod commands;
mod comparing;
mod install;
mod interactive;
mod languages;
mod listen;
mod practice;
mod released;
mod running;
mod stress;
mod submit;
mod verify;
mod watch;
