//! Bringing problems into a workspace, with `import` and `listen`.

mod cases_only;
mod listen;
mod packages;
