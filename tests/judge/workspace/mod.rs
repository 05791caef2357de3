//! Making a workspace and its files, and finding the problem and the solution that are meant.

mod install;
mod which_solution;
