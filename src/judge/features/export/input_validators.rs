//! The folder `input_validators/`. A validator changes no verdict, so one that cannot be carried
//! over is left out with a caveat.

use super::contents::Content;
use super::program::{cause_of, PackedProgram};
use super::scripts::{self, filled, quoted, ScriptedFolder};
use super::{names, Caveat, Exporter};
use crate::engine::problem::{Validator, ValidatorCalling};
use crate::support::disk::files;
use crate::support::error::{fault, Result};

const ADAPTER: &str = include_str!("shipped/input_validator.sh");
const ANY_INPUT: &str = include_str!("shipped/any_input.py");

/// Checktestdata's and VIVA's files, which the format takes as they are.
const GRAMMAR_EXTENSIONS: [&str; 2] = ["ctd", "viva"];
const LEGAL: i32 = 42;

pub fn add(exporter: &mut Exporter) -> Result<()> {
    let validators = &exporter.problem.validators;
    for (index, validator) in validators.iter().enumerate() {
        let origin = &validator.source.origin;
        let name = names::numbered(index, validators.len(), &files::stem(origin));
        let place = format!("input_validators/{name}");
        if let Err(error) = add_validator(exporter, validator, &place) {
            let reason = cause_of(error)?;
            exporter.caveats.push(Caveat::ValidatorLeftOut { origin: origin.clone(), reason });
        }
    }
    if exporter.problem.shape.is_some() {
        exporter.caveats.push(Caveat::ShapeDropped);
    }
    if !exporter.contents.has("input_validators") {
        exporter.contents.add_text("input_validators/any_input.py", &filled(ANY_INPUT, &[]));
        exporter.caveats.push(Caveat::NoValidator);
    }
    Ok(())
}

fn add_validator(exporter: &mut Exporter, validator: &Validator, place: &str) -> Result<()> {
    let source = &validator.source;
    if validator.calling == ValidatorCalling::ForEachEntry {
        return Err(fault!(Unsupported, "it checks only some of the cases"));
    }
    let program = PackedProgram::of(&exporter.judge.builder, source)?;
    if GRAMMAR_EXTENSIONS.contains(&program.family.as_str()) {
        let grammar = Content::Bytes(program.main().bytes.clone());
        exporter.contents.add(format!("{place}.{}", program.family), grammar);
        return Ok(());
    }
    let argument_lists = argument_lists(exporter, validator);
    if source.has_scripts {
        if validator.accepts_with != [LEGAL] || argument_lists != [Vec::<String>::new()] {
            return Err(scripts::cannot_be_adapted());
        }
        return scripts::copy(program, &mut exporter.contents, place);
    }

    let mut folder = ScriptedFolder::default();
    let command = folder.add("validator", program)?;
    folder.finish(&mut exporter.contents, place, &run_script(validator, &command, &argument_lists));
    if argument_lists.len() > 1 {
        exporter.caveats.push(Caveat::ValidatorLoosened(source.origin.clone()));
    }
    Ok(())
}

/// Each list of arguments that the validator gets on some case.
fn argument_lists(exporter: &Exporter, validator: &Validator) -> Vec<Vec<String>> {
    let origin = &validator.source.origin;
    let own_names = [files::stem(origin), files::name(origin)];
    let mut lists = Vec::new();
    for (_, case) in exporter.plan.each_case() {
        let entry = case.arguments.validators.iter().find(|(name, _)| match name {
            Some(name) => own_names.contains(name),
            None => true,
        });
        let arguments = entry.map(|(_, arguments)| arguments.clone()).unwrap_or_default();
        if !lists.contains(&arguments) {
            lists.push(arguments);
        }
    }
    lists
}

fn run_script(validator: &Validator, command: &str, argument_lists: &[Vec<String>]) -> String {
    let path = if validator.calling == ValidatorCalling::WithPath { " \"$input\"" } else { "" };
    // The validator may open the files of its own folder.
    let function = format!("validator() {{ (cd \"$here\" && {command}{path} \"$@\"); }}");
    let statuses: Vec<String> = validator.accepts_with.iter().map(i32::to_string).collect();
    let tries: Vec<String> =
        argument_lists.iter().map(|arguments| format!("try{}", quoted(arguments))).collect();
    let values = [
        ("programs", function.as_str()),
        ("statuses", &statuses.join(" | ")),
        ("tries", &tries.join("\n")),
    ];
    filled(ADAPTER, &values)
}
