//! Follows which groups have failed while the cases run, and so which cases can be left out.
//!
//! A failure spreads from a case up to the groups that hold it, and from a group to the groups that
//! need it. Each group is marked only once, so a whole run takes time linear in the problem's size.

use std::collections::HashMap;

use super::PartialCredit;
use crate::engine::problem::{Aggregation, CaseId, Group, Member, PassRule};
use crate::engine::verdict::Verdict;

pub struct Scoreboard<'a> {
    /// Every group, each before its members.
    groups: Vec<GroupState<'a>>,
    /// The index of each group in `groups`.
    by_name: HashMap<&'a str, usize>,
    /// Groups may share a case, so a case may stand in several places.
    places_of_case: HashMap<CaseId, Vec<MemberPlace>>,
    partial_credit: PartialCredit,
}

/// Where a member stands: `groups[group].group.members[position]`.
#[derive(Clone, Copy)]
struct MemberPlace {
    group: usize,
    position: usize,
}

struct GroupState<'a> {
    group: &'a Group,
    /// The top group has no place.
    place: Option<MemberPlace>,
    /// The groups that name this one in their `needs`.
    dependents: Vec<usize>,
    /// Whether a case has failed in this group or in a group below it.
    holds_failure: bool,
    /// Whether a group that this one needs holds a failure, or has an unmet need itself.
    has_unmet_need: bool,
    /// For a group that stops early, the position of the first member that has failed.
    stopped_at: Option<usize>,
    failed_members: usize,
    /// Whether the group can no longer pass.
    is_lost: bool,
}

impl<'a> Scoreboard<'a> {
    pub fn new(top: &'a Group, partial_credit: PartialCredit) -> Scoreboard<'a> {
        let mut scoreboard = Scoreboard {
            groups: Vec::new(),
            by_name: HashMap::new(),
            places_of_case: HashMap::new(),
            partial_credit,
        };
        scoreboard.add(top, None);
        for dependent in 0..scoreboard.groups.len() {
            for name in &scoreboard.groups[dependent].group.needs {
                if let Some(&needed) = scoreboard.by_name.get(name.as_str()) {
                    scoreboard.groups[needed].dependents.push(dependent);
                }
            }
        }
        scoreboard
    }

    fn add(&mut self, group: &'a Group, place: Option<MemberPlace>) {
        let index = self.groups.len();
        self.by_name.insert(&group.name, index);
        self.groups.push(GroupState {
            group,
            place,
            dependents: Vec::new(),
            holds_failure: false,
            has_unmet_need: false,
            stopped_at: None,
            failed_members: 0,
            is_lost: false,
        });
        for (position, member) in group.members.iter().enumerate() {
            let place = MemberPlace { group: index, position };
            match member {
                Member::Case(id, _) => self.places_of_case.entry(*id).or_default().push(place),
                Member::Group(inner) => self.add(inner, Some(place)),
            }
        }
    }

    pub fn is_in_a_group(&self, id: CaseId) -> bool {
        self.places_of_case.contains_key(&id)
    }

    pub fn record_failure(&mut self, id: CaseId, verdict: Verdict) {
        for place in self.places_of_case.get(&id).cloned().unwrap_or_default() {
            self.mark_as_holding_failure(place.group);
            if self.partial_credit.stops_at(verdict) {
                self.fail_member(place);
            }
        }
    }

    /// Whether the problem's rules say not to run a case. A case that is in no group is always run.
    pub fn leaves_out(&self, id: CaseId) -> bool {
        match self.places_of_case.get(&id) {
            Some(places) => places.iter().all(|&place| self.is_closed(place)),
            None => false,
        }
    }

    /// The name of the first group that this one needs and that has failed.
    pub fn unmet_need<'g>(&self, group: &'g Group) -> Option<&'g String> {
        group.needs.iter().find(|name| match self.by_name.get(name.as_str()) {
            Some(&index) => self.groups[index].holds_failure || self.groups[index].has_unmet_need,
            None => false,
        })
    }

    /// Whether the member's group, or a group above that, has stopped before reaching it.
    fn is_closed(&self, place: MemberPlace) -> bool {
        let state = &self.groups[place.group];
        (state.group.waits_for_needs && state.has_unmet_need)
            || state.stopped_at.is_some_and(|position| position < place.position)
            || state.place.is_some_and(|above| self.is_closed(above))
    }

    fn mark_as_holding_failure(&mut self, index: usize) {
        if self.groups[index].holds_failure {
            return;
        }
        self.groups[index].holds_failure = true;

        // A chain of needs can be thousands of groups long, so it is followed without recursion.
        let mut pending = self.groups[index].dependents.clone();
        while let Some(dependent) = pending.pop() {
            if !self.groups[dependent].has_unmet_need {
                self.groups[dependent].has_unmet_need = true;
                pending.extend_from_slice(&self.groups[dependent].dependents);
                self.mark_as_lost(dependent);
            }
        }
        if let Some(above) = self.groups[index].place {
            self.mark_as_holding_failure(above.group);
        }
    }

    /// Notes that the member at this place has failed, which may stop its group or make it fail.
    fn fail_member(&mut self, place: MemberPlace) {
        let state = &mut self.groups[place.group];
        let group = state.group;
        if state.stopped_at.is_some_and(|position| position < place.position) {
            return;
        }
        if group.stops_early {
            state.stopped_at = Some(place.position);
        }
        if matches!(&group.members[place.position], Member::Group(inner) if inner.is_ignored) {
            return;
        }
        state.failed_members += 1;
        let is_lost = match (&group.aggregation, group.pass_rule) {
            // Only the program can say whether its group passes.
            (Aggregation::Program(..), _) | (_, PassRule::None) => false,
            (_, PassRule::All) => true,
            (_, PassRule::Any) => state.failed_members == group.members.len(),
        };
        if is_lost {
            self.mark_as_lost(place.group);
        }
    }

    fn mark_as_lost(&mut self, index: usize) {
        if self.groups[index].is_lost {
            return;
        }
        self.groups[index].is_lost = true;
        if let Some(place) = self.groups[index].place {
            self.fail_member(place);
        }
    }
}
