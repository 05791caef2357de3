//! The interpreter and the JDK behind a command.
