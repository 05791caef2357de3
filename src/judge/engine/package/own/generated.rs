//! Turns the `[[generated]]` tables of `problem.toml` into cases.

use std::path::Path;

use crate::engine::package::problem_file::{GeneratedTable, ProblemFile};
use crate::engine::package::Outline;
use crate::engine::problem::{Case, CaseInput, Source};
use crate::engine::shape::{Sample, Shape, FULL_SIZE};
use crate::support::error::{fault, Result};

pub fn add(folder: &Path, file: &ProblemFile, outline: &mut Outline) -> Result<()> {
    for table in &file.generated {
        let case = case_of(table, folder, file.settings.shape.as_ref(), &outline.cases);
        outline.cases.push(case.map_err(|error| error.at_line(&file.path, table.line))?);
    }
    Ok(())
}

fn case_of(
    table: &GeneratedTable,
    folder: &Path,
    shape: Option<&Shape>,
    earlier: &[Case],
) -> Result<Case> {
    let name = &table.name;
    let is_from_shape = table.seed.is_some() || table.size.is_some() || table.pattern.is_some();
    if name.is_empty() || (table.command.is_empty() && !is_from_shape) {
        return Err(fault!(Invalid, "a generated case needs a name and a command")
            .next_step("or, to take it from the shape, a name, a seed and a size"));
    }
    let input =
        if is_from_shape { from_shape(table, shape)? } else { from_command(table, folder)? };
    if earlier.iter().any(|case| case.name == *name) {
        return Err(fault!(Invalid, "there is already a case {name}").next_step("rename one"));
    }
    Ok(Case::new(name.clone(), input, None))
}

fn from_command(table: &GeneratedTable, folder: &Path) -> Result<CaseInput> {
    let program = &table.command[0];
    let generator = folder.join(program);
    if !generator.is_file() {
        return Err(fault!(Invalid, "there is no generator {program} in the problem's folder"));
    }
    Ok(CaseInput::Generated(Box::new(Source::file(&generator)), table.command[1..].to_vec()))
}

fn from_shape(table: &GeneratedTable, shape: Option<&Shape>) -> Result<CaseInput> {
    if !table.command.is_empty() {
        return Err(fault!(Invalid, "seed, size and pattern are for a case from the shape")
            .next_step("remove either them or the command"));
    }
    let Some(shape) = shape else {
        return Err(fault!(
            Invalid,
            "the case {} is taken from the shape, and there is none",
            table.name
        )
        .next_step("set the key shape at the top of this file"));
    };
    let sample = Sample::new(table.seed.unwrap_or(1), table.size.unwrap_or(FULL_SIZE));
    Ok(CaseInput::Sampled(Box::new(shape.clone()), Sample { pattern: table.pattern, ..sample }))
}
