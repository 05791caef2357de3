//! Making a workspace and its files, and finding the problem and the solution that are meant.

mod install;
mod no_name;
mod templates;
mod which_solution;
