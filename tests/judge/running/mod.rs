//! Running a solution: its limits, what it is charged, and running it again on a save.

mod limits;
mod measuring;
mod surroundings;
mod watch;
