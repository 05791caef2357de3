//! Decides from an outline's programs and settings how a solution is run and judged.

use crate::engine::problem::{
    Channel, Check, Comparison, Flow, Helper, Manager, Mode, Protocol, SecondRun, Source, Streams,
    Tolerance, Wiring,
};
use crate::support::error::{fault, Error, Result};

/// How many runs of the solution a Kattis checker or interactor may ask for, if the problem does
/// not say.
const DEFAULT_PASSES: usize = 2;
const DEFAULT_TOLERANCE: Tolerance = Tolerance::both(1e-6);

/// What the loader and the settings have said so far about running and judging a solution.
pub struct FlowOutline {
    pub streams: Streams,
    pub comparison: Comparison,
    /// The tolerance that `compare = "float"` uses.
    pub tolerance: Tolerance,
    pub checker: Option<Source>,
    pub interactor: Option<Source>,
    pub manager: Option<Source>,
    pub copies: Option<usize>,
    pub channel: Option<Channel>,
    pub is_interactive: bool,
    pub protocol: Option<Protocol>,
    pub passes: Option<usize>,
    pub second_run: Option<SecondRun>,
    /// Set when the package is judged by a program that it does not hold. The package is refused
    /// with this error unless the user says how to judge an output.
    pub absent_checker: Option<Error>,
    /// Like `absent_checker`, for a missing program that runs the solution. The user must supply an
    /// interactor.
    pub absent_interactor: Option<Error>,
}

impl FlowOutline {
    pub(super) fn new() -> FlowOutline {
        FlowOutline {
            streams: Streams::default(),
            comparison: Comparison::by(Mode::Lines),
            tolerance: DEFAULT_TOLERANCE,
            checker: None,
            interactor: None,
            manager: None,
            copies: None,
            channel: None,
            is_interactive: false,
            protocol: None,
            passes: None,
            second_run: None,
            absent_checker: None,
            absent_interactor: None,
        }
    }

    /// Whether a checker, an interactor or a manager judges the output, in place of a comparison.
    pub fn is_judged_by_program(&self) -> bool {
        self.checker.is_some() || self.interactor.is_some() || self.manager.is_some()
    }

    /// It is an error if the programs and the settings do not fit together.
    pub(super) fn finish(&self) -> Result<Flow> {
        self.check_for_absent_programs()?;
        let protocol = self.checked_protocol()?;
        let helper = |source: &Source| Helper {
            source: source.clone(),
            protocol,
            passes: self.passes.unwrap_or(DEFAULT_PASSES),
            second_run: None,
        };
        let checker = self.checker.as_ref().map(helper);

        if let Some(manager) = self.checked_manager()? {
            return Ok(Flow::Communication(manager, checker));
        }
        if let Some(interactor) = self.interactor.as_ref().map(helper) {
            // A Kattis interactor leaves no file for a checker to judge.
            let checker = if protocol == Protocol::Kattis { None } else { checker };
            let interactor = Helper { second_run: self.second_run, ..interactor };
            return Ok(Flow::Interactive(interactor, checker));
        }
        if self.is_interactive {
            return Ok(Flow::LacksInteractor);
        }
        let check = match checker {
            Some(checker) => Check::Program(checker),
            None => Check::Compare(self.comparison),
        };
        Ok(Flow::Batch(self.streams.clone(), check))
    }

    fn has_several_passes(&self) -> bool {
        self.passes.is_some_and(|passes| passes > 1)
    }

    /// It is an error if the settings of a communication task are incomplete, or clash with others.
    fn checked_manager(&self) -> Result<Option<Manager>> {
        let Some(source) = self.manager.clone() else {
            if self.copies.is_some() || self.channel.is_some() {
                return Err(fault!(Invalid, "`copies` and `channel` need a manager")
                    .next_step("name one, as in manager = \"manager.cpp\""));
            }
            return Ok(None);
        };
        if self.interactor.is_some() {
            return Err(fault!(Invalid, "a problem cannot have both a manager and an interactor")
                .next_step("remove one of them"));
        }
        if self.has_several_passes() {
            return Err(fault!(Invalid, "a communication task has only one pass")
                .next_step("use `copies` to run the solution more than once"));
        }
        let wiring = Wiring {
            copies: self.copies.unwrap_or(1),
            channel: self.channel.unwrap_or(Channel::Fifos),
        };
        Ok(Some(Manager { source, wiring }))
    }

    /// Refuses a package that needs a program which it does not hold, unless the user has supplied
    /// a replacement.
    fn check_for_absent_programs(&self) -> Result<()> {
        if let Some(error) = &self.absent_interactor {
            if self.interactor.is_none() {
                return Err(error.clone());
            }
        }
        if let Some(error) = &self.absent_checker {
            if !self.is_judged_by_program() {
                return Err(error.clone());
            }
        }
        Ok(())
    }

    /// The protocol of the checker and the interactor. It is an error if that protocol cannot do
    /// what the problem needs.
    fn checked_protocol(&self) -> Result<Protocol> {
        let protocol = match self.protocol {
            Some(protocol) => protocol,
            None if self.has_several_passes() => Protocol::Kattis,
            None => Protocol::default(),
        };
        let can_ask_for_a_pass = protocol == Protocol::Kattis && self.is_judged_by_program();
        if self.has_several_passes() && !can_ask_for_a_pass {
            return Err(fault!(
                Invalid,
                "several passes need a checker or an interactor with protocol = \"kattis\", which \
                 asks for the next by writing nextpass.in"
            ));
        }
        if protocol == Protocol::Kattis && self.second_run.is_some() {
            return Err(fault!(Invalid, "a second run needs the file that an interactor writes")
                .next_step("use protocol = \"testlib\""));
        }
        if protocol == Protocol::Cms && self.interactor.is_some() {
            return Err(fault!(Unsupported, "protocol = \"cms\" is only for a checker")
                .next_step("an interactor needs testlib or kattis"));
        }
        Ok(protocol)
    }
}
