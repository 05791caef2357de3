//! Cargo wants one target even before the first problem. Solutions go in `src/bin`, and cannot use
//! this file, since a judge takes each of them alone.
