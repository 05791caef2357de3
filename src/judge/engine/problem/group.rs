//! Subtasks: a tree of groups, whose leaves are cases. Groups may share cases.

use super::{CaseId, Source};

#[derive(Clone, Debug, Default)]
pub struct Group {
    pub name: String,
    /// The most that it can score, if that is bounded.
    pub points: Option<f64>,
    pub members: Vec<Member>,
    pub aggregation: Aggregation,
    pub pass_rule: PassRule,
    /// The groups that must pass in full before this one scores.
    pub needs: Vec<String>,
    /// Whether its cases are left out once a group that it needs has failed.
    pub waits_for_needs: bool,
    /// Whether the first member that fails is the last to be run.
    pub stops_early: bool,
    /// Whether it is run and shown, but left out of its parent's result.
    pub is_ignored: bool,
    /// What a case that fails scores.
    pub failure_score: f64,
}

#[derive(Clone, Debug)]
pub enum Member {
    /// A case, and what it scores when it passes, unless its checker says otherwise. If that is
    /// `None`, its checker must give it a score.
    Case(CaseId, Option<f64>),
    Group(Group),
}

/// How the members' scores become the group's.
#[derive(Clone, Debug, Default)]
pub enum Aggregation {
    #[default]
    Sum,
    Average,
    Min,
    Max,
    /// The group's points if every member passes, and otherwise none.
    AllOrNothing,
    /// A program with these arguments reads a verdict and a score for each member, and prints the
    /// group's.
    Program(Box<Source>, Vec<String>),
}

/// Which members must pass for the group to pass.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PassRule {
    #[default]
    All,
    Any,
    None,
}

impl Group {
    /// This group and all the groups below it, each before its own members.
    pub fn tree(&self) -> Vec<&Group> {
        let mut groups = vec![self];
        for member in &self.members {
            if let Member::Group(group) = member {
                groups.extend(group.tree());
            }
        }
        groups
    }

    /// The cases in this group and in the groups below it.
    pub fn cases(&self) -> impl Iterator<Item = CaseId> + '_ {
        let members = self.tree().into_iter().flat_map(|group| &group.members);
        members.filter_map(|member| match member {
            Member::Case(id, _) => Some(*id),
            Member::Group(_) => None,
        })
    }
}
