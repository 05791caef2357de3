//! Loads what somebody has published, from a path that may lead into a zip. It is only read, even if
//! it is in Dojang's own format.

use std::path::{Path, PathBuf};

use super::lookup::place_in;
use super::{cases_only, format, own, problem_file, LoadRequest, Outline};
use crate::support::disk::files;
use crate::support::error::{fault, Result};

/// How many times one `problem.toml` may point at another. It ends a loop.
const MOST_POINTERS: usize = 4;

/// How the loading has come to a package.
#[derive(Clone, Copy, Default)]
pub struct Referral {
    /// How many `package` keys have been followed.
    pub pointers: usize,
    /// Whether a `problem.toml` on the way gives the protocol of the package's programs.
    pub states_protocol: bool,
}

/// Only the options and the wishes of `request` count, and not its folders.
pub fn load(path: &Path, request: &LoadRequest, referral: Referral) -> Result<Outline> {
    let folder = files::without_dots(&open(path, request)?);
    if let Some(outline) = load_package(&folder, request.extensions)? {
        return Ok(outline);
    }
    if referral.pointers > MOST_POINTERS {
        let error = fault!(Invalid, "is reached through a loop of `package` keys").about(path);
        return Err(error.next_step("point one of them at the package itself"));
    }
    let request = LoadRequest {
        folder: &folder,
        cases_folder: None,
        trusted: None,
        beside: None,
        ..request.clone()
    };
    let has_problem_file =
        files::named(&files::list(&folder)?, problem_file::PROBLEM_FILE).is_some();
    let mut outline = if has_problem_file {
        own::load_referred(&request, referral)?
    } else {
        let states_protocol = referral.states_protocol || request.options.protocol.is_some();
        cases_only::load(&request, states_protocol)?
    };
    outline.about.format.get_or_insert("Dojang");
    outline.about.cases_folder = None;
    Ok(outline)
}

/// Where a path's files are on the disk. It is an error if nothing is there.
pub fn open(path: &Path, request: &LoadRequest) -> Result<PathBuf> {
    let opened = request.unpacker.open(path)?;
    if !opened.exists() {
        return Err(fault!(Usage, "is not there").about(path).next_step("check the path"));
    }
    Ok(opened)
}

/// Loads the package at `folder`. If `folder` is a folder of cases inside a package, such as
/// `hello/data/secret`, the whole package is loaded and only those cases are listed. `None` if the
/// folder is neither.
pub fn load_package(folder: &Path, extensions: &[&str]) -> Result<Option<Outline>> {
    let folder = files::without_dots(folder);
    if let Some(format) = format::format_of(&folder)? {
        return Ok(Some(format.load(&folder, extensions)?));
    }
    let Some((package, format)) = format::package_around(&folder) else {
        return Ok(None);
    };
    let prefix = format!("{}/", place_in(package, &folder));
    Ok(format.load(package, extensions)?.narrowed_to(&prefix))
}
