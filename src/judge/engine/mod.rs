//! The path of a case, from its folder to its verdict.
//!
//! The modules are listed from the top down, and each uses only those below it.

pub mod grade;

pub mod data;

pub mod bundle;

pub mod build;

pub mod workspace;

pub mod package;

pub mod problem;

pub mod verdict;
