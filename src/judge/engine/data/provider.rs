//! Finds a case's files in the cache, or makes them: by a generator, by the reference, or from a
//! compressed file.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::check_printed_text;
use super::provenance::Provenance;
use super::{generate, no_input, Answer, CaseCache, CaseFiles};
use crate::engine::build::Tool;
use crate::engine::problem::{Case, CaseInput, SecondRun, Source, Streams};
use crate::engine::shape::{Sample, Shape};
use crate::support::disk::cache::Digest;
use crate::support::disk::{compressed, files};
use crate::support::error::{fault, FileContext, Result};
use crate::support::limits::Limit;
use crate::support::process::{Run, Worker};

pub struct CaseFileProvider<'a> {
    pub case_cache: &'a CaseCache,
    /// All the problem's cases, since one run of a generator may make the inputs of several.
    pub cases: &'a [Case],
    /// Each generator that the cases need, with the source that it was built from.
    pub generators: Vec<(&'a Source, Tool)>,
    pub reference: Option<ReferenceRunner<'a>>,
    /// Called with each case for which a program has to be run, or a file decompressed.
    pub on_making: &'a (dyn Fn(&Case) + Sync),
}

/// The reference, together with everything else that its answers depend on.
pub struct ReferenceRunner<'a> {
    pub tool: &'a Tool,
    pub interactor: Option<&'a Tool>,
    pub second_run: Option<SecondRun>,
    pub streams: Streams,
    /// How a reference is run depends on the problem's flow, so the caller supplies that.
    pub run: Box<RunReference<'a>>,
}

/// Runs the reference on a case. The first path is the input, and the answer goes to the second.
pub type RunReference<'a> = dyn Fn(&mut Worker, &Case, &Path, &Path) -> Result<Run> + Sync + 'a;

impl CaseFileProvider<'_> {
    /// The case's input and answer. This runs the generator or the reference if it must.
    pub fn files(&self, worker: &mut Worker, case: &Case) -> Result<CaseFiles> {
        let input = self.input(worker, case)?;
        let answer = match (&case.answer, &self.reference) {
            (Some(path), _) => Answer::Stored(self.plain_file(worker, case, path)?),
            (None, Some(reference)) if !case.is_only_probed() => {
                self.reference_answer(worker, case, &input, reference)?
            }
            (None, _) => Answer::None,
        };
        Ok(CaseFiles { input, answer })
    }

    pub fn input(&self, worker: &mut Worker, case: &Case) -> Result<PathBuf> {
        match &case.input {
            CaseInput::File(path) => self.plain_file(worker, case, path),
            CaseInput::Sampled(shape, sample) => self.sampled_input(worker, case, shape, *sample),
            CaseInput::Generated(source, arguments) => {
                self.generated_input(worker, case, source, arguments)
            }
            CaseInput::Framed(framed) => self.framed_input(worker, case, framed),
            CaseInput::Written(file) => self.written_input(worker, case, file),
        }
    }

    /// A stored file itself or, if it is compressed, its text in the cache.
    fn plain_file(&self, worker: &Worker, case: &Case, stored: &Path) -> Result<PathBuf> {
        if !compressed::is_compressed(stored) {
            return Ok(stored.to_path_buf());
        }
        let version = digest_file(stored)?;
        let provenance = Provenance::without_tools(("decompressed", &version));
        provenance.find_or_make(self.case_cache, worker.session, |path| {
            (self.on_making)(case);
            compressed::decompress(stored, path)?;
            if digest_file(stored)? != version {
                return Err(fault!(Invalid, "changed while it was being decompressed")
                    .about(stored)
                    .next_step("judge again"));
            }
            Ok(())
        })
    }

    fn generated_input(
        &self,
        worker: &mut Worker,
        case: &Case,
        source: &Source,
        arguments: &[String],
    ) -> Result<PathBuf> {
        let (generator, provenance) = self.generator_run(case, source, arguments)?;
        provenance.find_or_make(self.case_cache, worker.session, |path| {
            (self.on_making)(case);
            generate(generator, worker, arguments, path)?;
            Ok(())
        })
    }

    /// The built generator, and the provenance of what it makes from these arguments.
    pub(super) fn generator_run(
        &self,
        case: &Case,
        source: &Source,
        arguments: &[String],
    ) -> Result<(&Tool, Provenance<'_>)> {
        let found = self.generators.iter().find(|(built_from, _)| *built_from == source);
        let Some((_, generator)) = found else {
            return Err(fault!(Invalid, "{} has no generator", case.name));
        };
        let data_files = generator.files_named_by(arguments);
        let details = (&generator.origin, arguments);
        Ok((generator, Provenance::new(vec![generator], data_files, details)))
    }

    /// Generating takes milliseconds, so it is done each time, and the file is known by its text.
    fn sampled_input(
        &self,
        worker: &Worker,
        case: &Case,
        shape: &Shape,
        sample: Sample,
    ) -> Result<PathBuf> {
        let text = match shape.generate(sample) {
            Ok(generated) => generated.text,
            Err(reason) => return Err(no_input(&format!("the case {}", case.name), reason)),
        };
        let provenance = Provenance::without_tools(&text);
        provenance.find_or_make(self.case_cache, worker.session, |path| {
            fs::write(path, text).writing(path)
        })
    }

    fn reference_answer(
        &self,
        worker: &mut Worker,
        case: &Case,
        input: &Path,
        reference: &ReferenceRunner,
    ) -> Result<Answer> {
        let cache = self.case_cache;
        let input_version = version_of_input(case, input)?;
        let provenance = reference.provenance(case, &input_version);
        if let Some(path) = provenance.find(cache, worker.session)? {
            return Ok(Answer::FromReference(path));
        }
        // The user may add a case that is too large for a brute-force reference. So that we wait
        // for that timeout only once, an empty file in the cache records it, for these time limits.
        let limits = reference.tool.limits;
        let timeout_marker = provenance.with_details((limits.cpu, limits.wall));
        if case.is_users && timeout_marker.find(cache, worker.session)?.is_some() {
            return Ok(Answer::ReferenceTooSlow);
        }

        (self.on_making)(case);
        let file = provenance.begin(cache, worker.session)?;
        let run = (reference.run)(worker, case, input, file.path())?;
        if version_of_input(case, input)? != input_version {
            return Err(fault!(Invalid, "changed while the reference was answering it")
                .about(input)
                .next_step("judge again"));
        }
        if case.is_users && matches!(run.broken_limit(), Some(Limit::Cpu | Limit::Wall)) {
            let empty_file = timeout_marker.begin(cache, worker.session)?;
            timeout_marker.keep(cache, empty_file)?;
            return Ok(Answer::ReferenceTooSlow);
        }
        if !run.succeeded() {
            return Ok(Answer::Failed(Box::new(run)));
        }
        check_printed_text(&reference.tool.name(), file.path())?;
        Ok(Answer::FromReference(provenance.keep(cache, file)?))
    }
}

impl<'a> ReferenceRunner<'a> {
    fn provenance(&self, case: &Case, input_version: &str) -> Provenance<'a> {
        let mut tools = vec![self.tool];
        let mut data_files = self.tool.files_named_by(&case.arguments.solution);
        if let Some(interactor) = self.interactor {
            tools.push(interactor);
            data_files.extend(interactor.files_named_by(&case.arguments.interactor));
        }
        if let Some(folder) = &case.files {
            data_files.extend(files::all_under(folder));
        }
        data_files.sort();
        let flow = (&self.streams, self.second_run);
        let details = (&self.tool.origin, flow, &case.arguments, input_version);
        Provenance::new(tools, data_files, details)
    }
}

/// A text that changes when the input does.
pub(super) fn version_of_input(case: &Case, input: &Path) -> Result<String> {
    match case.input {
        CaseInput::File(_) => digest_file(input),
        // A cached file never changes, and an input that is generated again gets a new name.
        _ => Ok(files::name(input)),
    }
}

/// A digest of a file's contents. The file is read in chunks, since an input may take hundreds of
/// megabytes.
fn digest_file(path: &Path) -> Result<String> {
    const CHUNK_BYTES: usize = 64 << 10;
    let mut file = File::open(path).reading(path)?;
    let mut digest = Digest::of(());
    let mut chunk = Vec::with_capacity(CHUNK_BYTES);
    while file.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut chunk).reading(path)? > 0 {
        digest = digest.and(&chunk);
        chunk.clear();
    }
    Ok(digest.to_hex())
}
