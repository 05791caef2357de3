//! The judge, driven as a user drives it.

mod support;

mod bad_input;
mod building;
mod checkers;
mod commands;
mod comparing;
mod explaining;
mod install;
mod interactive;
mod kattis;
mod languages;
mod libraries;
mod listen;
mod no_set_up;
mod packages;
mod practice;
mod precompiled;
mod released;
mod running;
mod sending;
mod stress;
mod submit;
mod subtasks;
mod surroundings;
mod verify;
mod watch;
mod which_solution;
