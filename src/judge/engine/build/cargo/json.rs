//! Reads Cargo's JSON, and the JSON in which its answers are stored.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::formats::json::Json;

/// `None` if the file is missing or damaged.
pub fn read_json(path: &Path) -> Option<Json> {
    Json::parse(&fs::read_to_string(path).ok()?).ok()
}

/// It is empty if the field is missing.
pub fn text_field(json: &Json, name: &str) -> String {
    json.get(name).text().unwrap_or_default().to_string()
}

pub fn texts(array: &Json) -> Vec<String> {
    array.items().iter().filter_map(Json::text).map(String::from).collect()
}

pub fn paths(array: &Json) -> Vec<PathBuf> {
    array.items().iter().filter_map(Json::text).map(PathBuf::from).collect()
}
