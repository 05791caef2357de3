//! The JSON of `dojang stress`. Seeds are given as text, since a JSON number cannot hold every
//! 64-bit value.

use super::{results, Fields};
use crate::features::stress::{Origin, SearchStats};
use crate::interface::report::{Conclusion, StressFailure};
use crate::support::error::shown;
use crate::support::formats::json::Json;

pub fn document(stats: &SearchStats, seed: u64, found: Option<&StressFailure>) -> Json {
    let mut failure = Json::Null;
    let mut unconfirmed = Json::Null;
    if let Some(found) = found {
        let mut fields = own_fields(found);
        fields.extend(origin_fields(&found.counterexample.origin));
        let object = Json::object(fields);
        match found.conclusion {
            Conclusion::Saved { .. } => failure = object,
            Conclusion::Unconfirmed { .. } => unconfirmed = object,
        }
    }
    Json::object([
        ("seed", seed.to_string().into()),
        ("tried", stats.tried.into()),
        ("checked", stats.checked.into()),
        ("dropped", stats.dropped.into()),
        ("reference_too_slow_at", stats.too_slow_at.map(f64::from).into()),
        ("failure", failure),
        ("unconfirmed", unconfirmed),
    ])
}

fn own_fields(found: &StressFailure) -> Fields {
    let result = &found.counterexample.result;
    match &found.conclusion {
        Conclusion::Saved { saved, .. } => vec![
            ("case", results::case(&result.renamed(&saved.case.name))),
            ("input", shown(&saved.case.input).into()),
            ("test_input", saved.failing_test.as_ref().map(|test| shown(&test.input)).into()),
        ],
        Conclusion::Unconfirmed { guess, keep } => {
            let mut fields = vec![
                ("message", result.message.as_str().into()),
                ("shape", guess.to_string().into()),
                ("keep", keep.as_str().into()),
            ];
            fields.extend(results::texts(result));
            fields
        }
    }
}

fn origin_fields(origin: &Origin) -> Fields {
    match origin {
        Origin::Generated(args) => {
            vec![("seed", args.seed.to_string().into()), ("size", f64::from(args.size).into())]
        }
        Origin::Case(name) | Origin::InPlaceOf(name) => vec![
            ("seed", Json::Null),
            ("size", Json::Null),
            ("from_case", name.as_str().into()),
            ("generated", Json::Flag(matches!(origin, Origin::InPlaceOf(_)))),
        ],
    }
}
