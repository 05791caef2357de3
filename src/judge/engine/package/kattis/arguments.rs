//! Reads the command-line arguments that each program gets on a case. If the package has no output
//! validator of its own, the arguments for the default one are turned into a [`Comparison`].

use super::group_settings::GroupSettings;
use super::{metadata, KattisPackage};
use crate::engine::package::yaml_file::{words_of, Field};
use crate::engine::problem::{Arguments, Comparison, Mode, Tolerance};
use crate::support::error::{fault, Result};

/// What the default output validator does when it has no flags.
pub const DEFAULT_COMPARISON: Comparison =
    Comparison { ignore_case: true, layout_is_wrong: true, ..Comparison::by(Mode::Tokens) };

pub fn of_case(package: &KattisPackage, settings: &GroupSettings) -> Result<Arguments> {
    let solution = words_of(settings.get("args"))?;
    let mut checker = metadata::output_validator_arguments(package.metadata)?;
    checker.extend(group_output_arguments(settings)?);

    let setting = settings.get_any(&["input_validator_args", "input_validator_flags"]);
    let mut validators = input_validator_arguments(setting)?;
    // An input validator also gets the solution's arguments.
    for (_, arguments) in &mut validators {
        arguments.extend_from_slice(&solution);
    }
    Ok(Arguments { solution, interactor: checker.clone(), checker, validators })
}

fn group_output_arguments(settings: &GroupSettings) -> Result<Vec<String>> {
    match settings.get_any(&["output_validator_args", "output_validator_flags"]) {
        // The legacy version allows `{name: validator, flags: words}`.
        Some(field) if field.is_map() => words_of(field.get("flags")),
        field => words_of(field),
    }
}

/// The arguments by the name of the validator. The entry with no name is for all the others.
fn input_validator_arguments(setting: Option<Field>) -> Result<Vec<(Option<String>, Vec<String>)>> {
    let map = match setting {
        Some(field) if field.is_map() => field,
        _ => return Ok(vec![(None, words_of(setting)?)]),
    };
    let mut by_name = Vec::new();
    if let Some(name) = map.get("name") {
        // The legacy version has `{name: validator, flags: words}`.
        by_name.push((Some(name.text()?.to_string()), words_of(map.get("flags"))?));
    } else {
        // The current version has `{validator: words}`.
        for entry in map.entries()? {
            by_name.push((Some(entry.key.to_string()), entry.words()?));
        }
    }
    by_name.push((None, Vec::new()));
    Ok(by_name)
}

/// What the default output validator does when it is given these flags.
pub fn comparison(flags: &[String]) -> Result<Comparison> {
    let mut comparison = DEFAULT_COMPARISON;
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let tolerance_so_far = comparison.tolerance.unwrap_or_default();
        match flag.as_str() {
            "case_sensitive" => comparison.ignore_case = false,
            "space_change_sensitive" => comparison.mode = Mode::Exact,
            "float_tolerance" => {
                comparison.tolerance = Some(Tolerance::both(tolerance_value(flag, flags.next())?));
            }
            "float_absolute_tolerance" => {
                let absolute = tolerance_value(flag, flags.next())?;
                comparison.tolerance = Some(Tolerance { absolute, ..tolerance_so_far });
            }
            "float_relative_tolerance" => {
                let relative = tolerance_value(flag, flags.next())?;
                comparison.tolerance = Some(Tolerance { relative, ..tolerance_so_far });
            }
            _ => return Err(fault!(Invalid, "the default validator has no flag {flag}")),
        }
    }
    Ok(comparison)
}

fn tolerance_value(flag: &str, word: Option<&String>) -> Result<f64> {
    match word.and_then(|word| word.parse::<f64>().ok()) {
        Some(value) if value >= 0.0 => Ok(value),
        _ => Err(fault!(Invalid, "the validator's flag {flag} needs a number")),
    }
}
