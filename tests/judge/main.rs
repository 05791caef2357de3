//! The judge, driven as a user drives it.

mod support;

mod bad_input;
mod building;
mod case_cache;
mod checkers;
mod commands;
mod comparing;
mod crates;
mod dependencies;
mod domjudge;
mod explaining;
mod importing;
mod install;
mod interactive;
mod interpreters;
mod kattis;
mod languages;
mod libraries;
mod listen;
mod measuring;
mod no_set_up;
mod packages;
mod polygon;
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
