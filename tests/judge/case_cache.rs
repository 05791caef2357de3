//! Generated cases and answers: when they are made again, and when they are evicted.
