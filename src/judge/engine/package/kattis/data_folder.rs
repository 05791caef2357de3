//! The tree of folders and cases under `data/`, from which the scored groups are made.

use super::group_settings::GroupSettings;
use crate::engine::package::yaml_file::Field;
use crate::engine::problem::CaseId;

/// `data/`, or a folder under it.
#[derive(Default)]
pub struct DataFolder {
    /// Its path inside `data/`, such as `secret/group1`. It is empty for `data/` itself.
    pub name: String,
    pub settings: GroupSettings,
    pub has_settings_file: bool,
    pub members: Vec<DataMember>,
}

pub enum DataMember {
    Case(CaseId),
    Folder(DataFolder),
}

impl DataFolder {
    /// A setting from the folder's own file, and not an inherited one.
    pub fn own_setting(&self, key: &str) -> Option<Field<'_>> {
        if !self.has_settings_file {
            return None;
        }
        self.settings.get_innermost(key)
    }

    pub fn subfolders(&self) -> impl Iterator<Item = &DataFolder> {
        self.members.iter().filter_map(|member| match member {
            DataMember::Folder(folder) => Some(folder),
            DataMember::Case(_) => None,
        })
    }

    /// The cases in the folder and below it.
    pub fn cases(&self) -> Vec<CaseId> {
        let mut ids = Vec::new();
        for member in &self.members {
            match member {
                DataMember::Case(id) => ids.push(*id),
                DataMember::Folder(folder) => ids.extend(folder.cases()),
            }
        }
        ids
    }

    /// Whether this is a group of `secret` that has a settings file and no case.
    pub fn is_empty_group(&self) -> bool {
        self.members.is_empty() && self.has_settings_file && self.name.starts_with("secret/")
    }
}
