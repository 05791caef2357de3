//! Turns a task's subtasks into groups. The task's score is their sum.

use crate::engine::problem::{Aggregation, CaseId, Group, Member};

pub struct Subtask {
    pub name: String,
    pub points: f64,
    pub cases: Vec<CaseId>,
}

impl Subtask {
    /// It scores its points times the lowest share of its cases.
    pub fn scored_by_worst_case(&self) -> Group {
        self.group(Aggregation::Min, self.points)
    }

    /// It scores its points times the share of each of its cases.
    pub fn scored_by_product(&self) -> Group {
        self.group(Aggregation::Product, 1.0)
    }

    /// Its cases divide its points equally.
    pub fn scored_by_sum(&self) -> Group {
        self.group(Aggregation::Sum, self.points / self.cases.len() as f64)
    }

    fn group(&self, aggregation: Aggregation, worth_of_case: f64) -> Group {
        Group {
            name: self.name.clone(),
            points: Some(self.points),
            members: self.cases.iter().map(|&id| Member::Case(id, Some(worth_of_case))).collect(),
            aggregation,
            ..Group::default()
        }
    }
}

pub fn top_group(subtasks: Vec<Group>) -> Group {
    Group {
        points: subtasks.iter().map(|group| group.points).sum(),
        members: subtasks.into_iter().map(Member::Group).collect(),
        ..Group::default()
    }
}

/// The usual scoring, in which each subtask scores by its worst case.
pub fn top_group_by_worst_cases(subtasks: &[Subtask]) -> Group {
    top_group(subtasks.iter().map(Subtask::scored_by_worst_case).collect())
}
