//! Where cases come from: bare folders, other tools' files, compressed files and generators.

mod bare_folders;
mod cache;
mod compressed;
mod other_tools;
