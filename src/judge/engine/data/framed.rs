//! Makes an input that has a fixed text before and after it.

use std::io::Read;
use std::path::PathBuf;

use super::provenance::Provenance;
use super::provider::version_of_input;
use super::CaseFileProvider;
use crate::engine::problem::{Case, FramedInput};
use crate::support::disk::{text, write};
use crate::support::error::Result;
use crate::support::process::Worker;

impl CaseFileProvider<'_> {
    pub(super) fn framed_input(
        &self,
        worker: &mut Worker,
        case: &Case,
        framed: &FramedInput,
    ) -> Result<PathBuf> {
        let FramedInput { header, input, footer } = framed;
        let inner_case = Case { input: input.clone(), ..case.clone() };
        let inner = self.input(worker, &inner_case)?;
        let details = (header, version_of_input(&inner_case, &inner)?, footer);
        let provenance = Provenance::without_tools(details);
        provenance.find_or_make(self.case_cache, worker.session, |path| {
            let mut whole = header.as_bytes().chain(text::open(&inner)?).chain(footer.as_bytes());
            write::spool(&mut whole, &inner, path)?;
            Ok(())
        })
    }
}
