//! Pictures, their widths, and the drawings that are left out.

use super::{syntax, Reader, TexFiles};
use crate::support::formats::document::builder::Container;
use crate::support::formats::document::{Image, Position, PICTURE_EXTENSIONS};
use crate::support::formats::scanner::Scanner;

/// The width in pixels that `\textwidth` stands for.
const PAGE_WIDTH: f64 = 640.0;
const PIXELS_PER_UNIT: [(&str, f64); 6] =
    [("cm", 37.8), ("mm", 3.78), ("in", 96.0), ("pt", 1.33), ("em", 16.0), ("px", 1.0)];
const LINE_WIDTHS: [&str; 4] = ["\\textwidth", "\\linewidth", "\\columnwidth", "\\hsize"];
const MOST_FOLDERS: usize = 8;
/// Any later picture keeps its name as it was written, with no look at the files.
const MOST_SEARCHES: usize = 500;

pub struct Pictures<'a> {
    files: &'a dyn TexFiles,
    /// What is tried before a name: nothing, and then each folder of `\graphicspath`.
    prefixes: Vec<String>,
    searches: usize,
    /// The width in pixels of the box that is being read.
    line_width: f64,
}

impl<'a> Pictures<'a> {
    pub fn new(files: &'a dyn TexFiles, tex: &str) -> Pictures<'a> {
        let mut prefixes = vec![String::new()];
        if let Some((_, rest)) = tex.split_once("\\graphicspath") {
            let mut folders = Scanner::new(syntax::argument(&mut Scanner::new(rest)));
            while let Some(folder) = syntax::group(&mut folders) {
                prefixes.push(format!("{folder:.200}"));
            }
            prefixes.truncate(MOST_FOLDERS);
        }
        Pictures { files, prefixes, searches: 0, line_width: PAGE_WIDTH }
    }

    /// The name with the folder and the extension that TeX would find, or else as it was written.
    fn full_name(&mut self, written: &str) -> String {
        let name = written.trim().replace(['{', '}', '"'], "");
        self.searches += 1;
        if self.searches > MOST_SEARCHES {
            return name;
        }
        // A page can show `tree.png` in place of `tree.pdf` or `tree.eps`.
        let stem = name.trim_end_matches(".pdf").trim_end_matches(".eps");
        for prefix in &self.prefixes {
            let mut candidates = vec![format!("{prefix}{stem}")];
            candidates.extend(PICTURE_EXTENSIONS.map(|ending| format!("{prefix}{stem}.{ending}")));
            if let Some(found) = candidates.into_iter().find(|name| self.files.has_picture(name)) {
                return found;
            }
        }
        name
    }

    /// A length such as `0.4\textwidth` or `3cm`, in pixels.
    fn pixels(&self, length: &str) -> Option<f64> {
        let length = length.trim();
        let unit = length.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let number = &length[..length.len() - unit.len()];
        let factor: f64 = if number.is_empty() { 1.0 } else { number.parse().ok()? };
        let unit_width = if LINE_WIDTHS.contains(&unit.trim()) {
            self.line_width
        } else {
            PIXELS_PER_UNIT.iter().find(|(name, _)| *name == unit.trim())?.1
        };
        Some((factor * unit_width).clamp(1.0, PAGE_WIDTH))
    }
}

impl Reader<'_> {
    /// Reads what follows `\includegraphics`.
    pub(super) fn picture(&mut self, scanner: &mut Scanner) {
        scanner.eat("*");
        let options = syntax::option(scanner).unwrap_or_default();
        let width = syntax::value_of("width", options).and_then(|text| self.pictures.pixels(text));
        self.image(syntax::argument(scanner), width);
    }

    /// Reads the rest of Kattis' `\illustration{0.3}{file}{caption}`.
    pub(super) fn illustration(&mut self, scanner: &mut Scanner) {
        syntax::option(scanner);
        let share = syntax::argument(scanner);
        let width = self.pictures.pixels(&format!("{share}\\textwidth"));
        let depth = self.builder.open(Container::Figure(Position::Aside));
        self.image(syntax::argument(scanner), width);
        self.contained_group(Container::Caption, syntax::argument(scanner));
        self.builder.close_to(depth);
    }

    fn image(&mut self, written_name: &str, width: Option<f64>) {
        let name = self.pictures.full_name(written_name);
        let width = width.map(|pixels| pixels.round() as u32);
        self.builder.image(Image { name, width, ..Image::default() });
    }

    /// Reads what follows `\tikz`.
    pub(super) fn inline_drawing(&mut self, scanner: &mut Scanner) {
        syntax::option(scanner);
        if syntax::group(scanner).is_none() {
            syntax::until(scanner, ";");
        }
        self.drawing();
    }

    pub(super) fn drawing(&mut self) {
        let Some(name) = self.pictures.files.pdf_name() else {
            return self.builder.omission("a drawing is left out here");
        };
        self.builder.omission("a drawing is left out here; the PDF has it");
        self.builder.text(" ");
        self.builder.image(Image { name, is_statement: true, ..Image::default() });
    }

    /// Reads an environment whose next argument is its width, such as `minipage`.
    pub(super) fn narrow_box(&mut self, container: Container, mut body: Scanner) {
        syntax::skip_options(&mut body);
        let outer_width = self.pictures.line_width;
        let width = self.pictures.pixels(syntax::argument(&mut body));
        self.pictures.line_width = width.unwrap_or(outer_width);
        self.contained_group(container, body.rest());
        self.pictures.line_width = outer_width;
    }
}
