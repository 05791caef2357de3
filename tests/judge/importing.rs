//! `import`, which makes packages problems of the workspace.
