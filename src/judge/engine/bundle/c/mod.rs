//! C and C++: headers are inlined as text, and the preprocessor confirms that nothing has changed.
//!
//! A header is inlined if the preprocessor reads it on this machine, or if the judge's preprocessor
//! may read it. The steps are:
//!
//! 1. `inline` writes a first bundle from predictions alone (see `conditions`). If the solution
//!    includes only standard headers, that is the result, and no compiler runs.
//! 2. `preprocess` runs the preprocessor on the solution, to learn which headers it really reads.
//! 3. `inline` writes the bundle again, with those headers too.
//! 4. The bundle is preprocessed, and must give the same tokens as the solution.

mod bounds;
mod branches;
mod conditions;
mod headers;
mod inline;
mod layout;
mod output;
mod preprocess;

use std::collections::HashSet;
use std::path::PathBuf;

use super::{Bundle, BundleFailure, BundleRequest, BundleResult};
use crate::engine::build::Language;
use crate::support::process::on_all_cores;
use headers::Headers;
use inline::{Inlined, Inliner, Selection};
use preprocess::{preprocess, Preprocessed};

pub fn bundle(request: &BundleRequest, language: &Language) -> BundleResult<Bundle> {
    let headers = Headers::new(request, language);
    let inliner = Inliner { request, language, headers: &headers };
    let prediction = match inliner.run(Selection::Predicted) {
        Ok(inlined) if !inlined.needs_the_compiler => return Ok(inlined.bundle),
        Ok(inlined) if inlined.is_changed => Some(inlined.bundle),
        Err(stop) if stop.is_certain => return Err(stop.failure),
        // Nothing was inlined, or inlining failed in a branch that the compiler may skip.
        _ => None,
    };

    // The prediction is usually right, so it is preprocessed at the same time as the solution.
    let mut sources = vec![request.source.clone()];
    if let Some(prediction) = &prediction {
        sources.push(prediction.standing_for(request.source));
    }
    let mut results = on_all_cores(&sources, |source| preprocess(request.builder, source));
    // After this, `results` holds only the prediction's result, if there is a prediction.
    let original = results.remove(0)?;

    let inlined = inline_what_is_needed(&inliner, &original.real_paths())?;
    // If a user's header was read and nothing was inlined, the check below finds out why.
    if !inlined.is_changed && !original.has_read_users_header(&headers) {
        return Ok(inlined.bundle);
    }
    let bundle = inlined.bundle;
    let was_predicted = prediction.is_some_and(|predicted| predicted.merged == bundle.merged);
    let bundled = if was_predicted {
        results.remove(0)
    } else {
        preprocess(request.builder, &bundle.standing_for(request.source))
    };
    check_same_program(&original, bundled)?;
    Ok(bundle)
}

/// Inlines the headers in `read_here`, which the preprocessor has read on this machine, and the
/// headers that only the judge may read.
///
/// If the second group cannot be inlined, or makes the bundle too large, that group is left out
/// with a warning. A bundle that probably works is better than no bundle.
fn inline_what_is_needed(inliner: &Inliner, read_here: &HashSet<PathBuf>) -> BundleResult<Inlined> {
    let fits = |inlined: &Inlined| inliner.request.fits(&inlined.bundle.merged);
    let complete = match inliner.run(Selection::PredictedOrRead(read_here)) {
        Ok(complete) if fits(&complete) => return Ok(complete),
        complete => complete,
    };
    let reduced = inliner.run(Selection::OnlyRead(read_here)).map_err(|stop| stop.failure)?;
    match complete {
        // Both bundles are too large, so leaving headers out gains nothing.
        Ok(complete) if !fits(&reduced) => Ok(complete),
        _ => Ok(reduced),
    }
}

fn check_same_program(
    original: &Preprocessed,
    bundled: BundleResult<Preprocessed>,
) -> BundleResult<()> {
    match bundled {
        // If neither has a digest, it is enough that the bundle could be preprocessed.
        Ok(bundled) if bundled.digest == original.digest => Ok(()),
        Ok(_) => Err(BundleFailure::Refused(
            "its headers do not mean the same when they are inlined; see whether one is forced in \
             with -include, or asks where it is, and include it plainly"
                .into(),
        )),
        Err(BundleFailure::DidNotCompile(errors)) => Err(BundleFailure::Refused(format!(
            "a header cannot be inlined, as when a macro names it; \
             write its name in the #include\n{errors}"
        ))),
        Err(failure) => Err(failure),
    }
}
