//! Puts together a [`Tester`]: the solution, and whichever of the problem's checker, interactor and
//! reference the plan needs.

use super::flow::{PreparedFlow, PreparedHelper, PreparedManager};
use super::{Halt, Judge, Plan, Reveal, Solution, Tester};
use crate::engine::build::Role;
use crate::engine::problem::{Check, Comparison, Flow, Helper, Manager, Mode, Source};
use crate::support::error::fault;
use crate::support::process::{both, HAS_FIFOS};

impl Judge<'_> {
    /// Builds what the plan's cases need. That includes the reference if a case has no answer.
    pub fn prepare<'p>(&self, plan: &'p Plan, solution: &Solution) -> Result<Tester<'p>, Halt> {
        if plan.lacks_answers() {
            self.prepare_with_reference(plan, solution)
        } else {
            self.prepare_without_reference(plan, solution)
        }
    }

    /// Builds the reference too, if the problem has one, so that new inputs can be judged.
    pub fn prepare_with_reference<'p>(
        &self,
        plan: &'p Plan,
        solution: &Solution,
    ) -> Result<Tester<'p>, Halt> {
        let problem = plan.problem;
        match problem.reference_for(solution.origin()) {
            Some(reference) if problem.flow.needs_answers() => {
                let reference = self.with_grader(problem, reference)?;
                self.build_tester(plan, solution, Some(&reference))
            }
            _ => self.build_tester(plan, solution, None),
        }
    }

    /// Builds no reference, so a case with no stored answer has nothing to be compared with.
    pub fn prepare_without_reference<'p>(
        &self,
        plan: &'p Plan,
        solution: &Solution,
    ) -> Result<Tester<'p>, Halt> {
        self.build_tester(plan, solution, None)
    }

    /// Builds only what a run needs: the solution, and the interactor if there is one. With neither
    /// a checker nor a reference, the tester finds only crashes and broken limits.
    pub fn prepare_without_checking<'p>(
        &self,
        plan: &'p Plan,
        solution: &Solution,
    ) -> Result<Tester<'p>, Halt> {
        let solution = self.build_solution(plan, solution)?;
        let flow = match &plan.problem.flow {
            Flow::Batch(..) => PreparedFlow::Compare(Comparison::by(Mode::Tokens)),
            Flow::Interactive(interactor, _) => {
                let interactor = self.prepare_helper(plan, Role::Interactor, interactor)?;
                PreparedFlow::Interact { interactor, checker: None }
            }
            Flow::Communication(manager, _) => PreparedFlow::Communicate {
                manager: self.prepare_manager(plan, manager)?,
                checker: None,
            },
            Flow::LacksInteractor => return Err(lacks_interactor()),
        };
        Ok(Tester { plan, solution, flow, reference: None, keeps_details: false })
    }

    /// The programs are built side by side. If several fail, the solution's failure is reported.
    fn build_tester<'p>(
        &self,
        plan: &'p Plan,
        solution: &Solution,
        reference: Option<&Source>,
    ) -> Result<Tester<'p>, Halt> {
        let flow = &plan.problem.flow;
        let build_solution = || self.build_solution(plan, solution);
        let build_flow = || self.prepare_flow(plan);
        let build_reference = || match reference {
            Some(source) => self.build_tool(plan, Role::Reference, source).map(Some),
            None => Ok(None),
        };

        let has_helper = flow.checker().is_some() || flow.interactor().is_some();
        let (solution, (flow, reference)) = if has_helper || reference.is_some() {
            both(build_solution, || both(build_flow, build_reference))
        } else {
            // Only the solution needs a compiler, so no thread is started.
            (build_solution(), (build_flow(), build_reference()))
        };
        Ok(Tester {
            plan,
            solution: solution?,
            flow: flow?,
            reference: reference?,
            keeps_details: plan.reveal == Reveal::EveryCase,
        })
    }

    pub(super) fn prepare_flow(&self, plan: &Plan) -> Result<PreparedFlow, Halt> {
        let prepare = |role: Role, helper: &Helper| self.prepare_helper(plan, role, helper);
        match &plan.problem.flow {
            Flow::Batch(_, Check::Compare(comparison)) => Ok(PreparedFlow::Compare(*comparison)),
            // A plan that only measures times replaces the checker with a cheap comparison. A checker
            // that may ask for more passes decides what is run, so that kind is never replaced.
            Flow::Batch(_, Check::Program(checker))
                if !plan.runs_checker && checker.passes == 1 =>
            {
                Ok(PreparedFlow::Compare(Comparison::by(Mode::Tokens)))
            }
            Flow::Batch(_, Check::Program(checker)) => {
                Ok(PreparedFlow::Check(prepare(Role::Checker, checker)?))
            }
            Flow::Interactive(interactor, None) => {
                let interactor = prepare(Role::Interactor, interactor)?;
                Ok(PreparedFlow::Interact { interactor, checker: None })
            }
            Flow::Interactive(interactor, Some(checker)) => {
                let (interactor, checker) = both(
                    || prepare(Role::Interactor, interactor),
                    || prepare(Role::Checker, checker),
                );
                Ok(PreparedFlow::Interact { interactor: interactor?, checker: Some(checker?) })
            }
            Flow::Communication(manager, checker) => {
                let (manager, checker) = both(
                    || self.prepare_manager(plan, manager),
                    || checker.as_ref().map(|checker| prepare(Role::Checker, checker)).transpose(),
                );
                Ok(PreparedFlow::Communicate { manager: manager?, checker: checker? })
            }
            Flow::LacksInteractor => Err(lacks_interactor()),
        }
    }

    fn prepare_manager(&self, plan: &Plan, manager: &Manager) -> Result<PreparedManager, Halt> {
        if !HAS_FIFOS {
            let error =
                fault!(Unsupported, "a communication task needs FIFOs, which Windows lacks");
            return Err(Halt::NotJudged(error.next_step("judge it under WSL")));
        }
        Ok(PreparedManager {
            tool: self.build_tool(plan, Role::Manager, &manager.source)?,
            wiring: manager.wiring,
            gives_share: plan.problem.flow.checker().is_none(),
        })
    }

    fn prepare_helper(
        &self,
        plan: &Plan,
        role: Role,
        helper: &Helper,
    ) -> Result<PreparedHelper, Halt> {
        Ok(PreparedHelper {
            tool: self.build_tool(plan, role, &helper.source)?,
            protocol: helper.protocol,
            max_passes: helper.passes,
            second_run: helper.second_run,
            is_scored: plan.problem.groups.is_some(),
        })
    }
}

fn lacks_interactor() -> Halt {
    let error = fault!(Invalid, "it is interactive and has no interactor")
        .next_step("give one with --interactor, or talk to the solution with `dojang run`");
    Halt::NotJudged(error)
}
