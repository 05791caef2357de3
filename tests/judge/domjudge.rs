//! Kattis packages as DOMjudge and other tools leave them.
