//! Polygon packages.
