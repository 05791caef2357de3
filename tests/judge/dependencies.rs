//! A build is made again when a file that the compiler read has changed.
