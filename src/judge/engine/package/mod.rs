//! Turns a folder into a [`Problem`]. Each format has one loader here, and no code outside this
//! module knows the formats.
//!
//! A loader fills an [`Outline`], which is a problem that can still be changed. The keys of
//! `problem.toml` and then the user's options are applied to the outline. Only then is it checked
//! and turned into a problem.
//!
//! `kattis`, `polygon`, `library_checker`, `cms` and `tps` load published packages, and `olympiad`
//! holds what the last two share. `cases_only` loads a download that has no format, and `own` loads
//! Dojang's own format. `bare` pairs inputs with answers in a plain folder. `neighbours` reads the
//! cases that other tools keep beside a source file. `search` finds the problems in a folder or a zip,
//! and `contest_files` reads what their contest says of itself. `folder_names` tells a problem's
//! folder from a folder of its cases, and `lookup` holds small helpers for all the loaders.

mod bare;
mod bounds;
mod cases_only;
mod cms;
mod contest_files;
mod folder_names;
mod format;
mod kattis;
mod library_checker;
mod lookup;
mod neighbours;
mod olympiad;
mod outline;
mod own;
mod own_files;
mod polygon;
mod problem_file;
mod published;
mod sample_list;
mod search;
mod settings;
mod statement;
mod tps;
mod translation;
mod yaml_file;

use std::path::{Path, PathBuf};

pub use bare::{is_case_folder, stored_cases};
pub use contest_files::{ListedProblem, PublishedContest};
pub use neighbours::folders_beside;
pub use own_files::load_own_files;
pub use problem_file::{settings_in, PROBLEM_FILE};
pub use sample_list::{sample_list_line, SAMPLE_LIST_FILE};
pub use search::{find_problems, FoundProblem};
pub use settings::Settings;
pub use statement::{title_in, CaseNote, Picture, ShownSample, Statement};

use crate::engine::problem::Problem;
use crate::support::disk::zips::{self, Unpacker};
use crate::support::error::Result;
use crate::support::locale::Locale;
use bare::InnerPackages;
use outline::Outline;
use published::Referral;

/// Which problem to load, and what the command needs of it.
#[derive(Clone)]
pub struct LoadRequest<'a> {
    pub name: &'a str,
    /// This and `cases_folder` may lead into a zip.
    pub folder: &'a Path,
    /// Where the cases are, if they are not the problem's own.
    pub cases_folder: Option<&'a Path>,
    /// A separate folder for the cases that the user adds, if the problem's own folder must not be
    /// written to. The cases in it are judged too.
    pub added_cases: Option<PathBuf>,
    pub options: &'a Settings,
    /// The language of the statement, if the problem has a choice.
    pub locale: Locale,
    /// Whether to look for cases. If this is false, a broken case cannot stop the command.
    pub wants_cases: bool,
    /// The extensions of the known languages.
    pub extensions: &'a [&'a str],
    /// A solution from outside the folder that can be trusted for missing answers.
    pub trusted: Option<PathBuf>,
    /// A source file that has cases beside it. The problem's folder then need not exist.
    pub beside: Option<&'a Path>,
    /// It keeps the problem's zips unpacked until the next problem but one is loaded.
    pub unpacker: &'a Unpacker<'a>,
}

pub fn load(request: &LoadRequest) -> Result<Problem> {
    request.unpacker.release_unused();
    finish(load_outline(request)?, request)
}

/// Loads `request.folder` as a package, even if it holds only cases.
pub fn load_published(request: &LoadRequest) -> Result<Problem> {
    request.unpacker.release_unused();
    finish(published::load(request.folder, request, Referral::default())?, request)
}

fn finish(mut outline: Outline, request: &LoadRequest) -> Result<Problem> {
    add_users_cases(request, &mut outline)?;
    outline.apply_options(request.options);
    if request.locale == Locale::Korean {
        translation::prefer_korean(&mut outline.about);
    }
    if !request.wants_cases {
        outline.listed = Some(Vec::new());
    }
    let mut problem = outline.finish(request.name)?;
    for warning in &mut problem.warnings {
        request.unpacker.reword(warning);
    }
    Ok(problem)
}

fn load_outline(request: &LoadRequest) -> Result<Outline> {
    match request.cases_folder {
        None if zips::zip_holding(request.folder).is_some() => {
            published::load(request.folder, request, Referral::default())
        }
        Some(path) if zips::zip_holding(path).is_some() => {
            let opened = published::open(path, request)?;
            let request = LoadRequest { cases_folder: Some(&opened), ..request.clone() };
            let mut outline = load_folder(&request)?;
            // A case that was added to the copy would be lost.
            outline.about.cases_folder = None;
            Ok(outline)
        }
        _ => load_folder(request),
    }
}

fn load_folder(request: &LoadRequest) -> Result<Outline> {
    let named_folder = request.cases_folder.unwrap_or(request.folder);
    if let Some(outline) = published::load_package(named_folder, request.extensions)? {
        return Ok(outline);
    }
    // The problem may be a package although the cases come from a plain folder.
    if let Some(cases_folder) = request.cases_folder {
        if let Some(format) = format::format_of(request.folder)? {
            let package = format.load(request.folder, request.extensions)?;
            return own::with_cases_of(cases_folder, request.options, package);
        }
    }
    own::load(request)
}

/// Adds the cases that the user keeps apart from the problem's own.
fn add_users_cases(request: &LoadRequest, outline: &mut Outline) -> Result<()> {
    let Some(folder) = &request.added_cases else {
        return Ok(());
    };
    // The user has asked for the cases of one folder, and for no others.
    if request.cases_folder.is_some() {
        return Ok(());
    }
    if request.wants_cases && folder.is_dir() {
        let cases = bare::scan(folder, InnerPackages::Refuse, &mut outline.warnings)?.cases;
        outline.add_cases(cases);
    }
    outline.about.cases_folder = Some(folder.clone());
    Ok(())
}
