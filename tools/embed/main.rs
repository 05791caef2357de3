//! `cargo embed` rewrites the list of files that the judge carries with it.

mod list;

fn main() -> std::io::Result<()> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let path = root.join(list::PATH);
    let draft = path.with_extension("tmp");
    std::fs::write(&draft, list::as_rust(&list::shipped_files(root)?))?;
    std::fs::rename(draft, path)
}
