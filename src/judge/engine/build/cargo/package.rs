//! The solution's package, as `cargo metadata --no-deps` describes it.
//!
//! That command resolves no dependency, so it needs no network and writes no lock file. Cargo has
//! already filled in whatever the package inherits from its workspace.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::answers::{self, Asker, CargoAnswer, CargoQuestion, OnFailure};
use super::invoke::Cargo;
use super::json::{text_field, texts};
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::json::Json;

/// As in Cargo, a program in one of these folders also has the dev-dependencies.
const DEVELOPMENT_FOLDERS: [&str; 3] = ["examples", "tests", "benches"];
/// By custom, contestants put the code that must not run on a judge under a feature of this name,
/// and list that feature under `default`. A solution is always built with it turned off.
pub const LOCAL_FEATURE: &str = "local";

#[derive(Clone)]
pub struct CargoPackage {
    pub id: String,
    pub name: String,
    pub manifest: PathBuf,
    pub edition: String,
    /// Most programs in `src/` are left out. See [`without_ordinary_programs`].
    pub targets: Vec<CargoTarget>,
    pub dependencies: Vec<Dependency>,
    /// None of these turns on [`LOCAL_FEATURE`], even if the manifest says so.
    pub features: Vec<Feature>,
    /// Whether [`CargoPackage::default_features`] leaves out a feature that Cargo would turn on.
    pub omits_local_feature: bool,
    /// The manifest at the root of its workspace, which may be its own.
    pub root_manifest: PathBuf,
    /// The edition of the package in that manifest, if there is one.
    pub root_edition: Option<String>,
}

/// A library, a program or a build script of a package.
#[derive(Clone, Default)]
pub struct CargoTarget {
    pub name: String,
    /// Cargo's word for it: `lib`, `proc-macro`, `bin`, `example`, `custom-build` and so on.
    kinds: Vec<String>,
    pub source: PathBuf,
    pub edition: String,
}

#[derive(Clone)]
pub struct Dependency {
    /// Its key in the manifest, which is the package's name unless it is renamed.
    pub key: String,
    pub kind: DependencyKind,
    /// All that Cargo said of it.
    pub declaration: Json,
}

#[derive(Clone, Copy, PartialEq)]
pub enum DependencyKind {
    Normal,
    Development,
    Build,
}

#[derive(Clone)]
pub struct Feature {
    pub name: String,
    /// Each is `feature`, `dep:key`, `key/feature` or `key?/feature`.
    pub enables: Vec<String>,
}

/// What Cargo found in the manifest above a solution.
pub enum Manifest {
    Package(Box<CargoPackage>),
    /// The manifest only lists the members of a workspace.
    Virtual,
    /// Cargo is not installed, could not read the manifest, or was not asked.
    Unread,
}

impl Manifest {
    pub fn read(asker: &Asker, manifest: &Path, on_failure: OnFailure) -> Result<Manifest> {
        let folder = manifest.with_file_name("");
        let mut inputs: Vec<PathBuf> =
            folder.ancestors().map(|above| above.join("Cargo.toml")).collect();
        inputs.push(folder.join("build.rs"));
        // Cargo finds a library by its file alone. What the file holds does not matter here.
        let has_library_file = folder.join("src").join("lib.rs").is_file();
        let question = CargoQuestion {
            path: answers::path_for(manifest)?,
            subject: has_library_file.to_string(),
            inputs,
        };
        let Some(answer) = asker.ask(&question, on_failure, describe_package)? else {
            return Ok(Manifest::Unread);
        };
        if *answer.value.get("package") == Json::Null {
            return Ok(Manifest::Virtual);
        }
        Ok(Manifest::Package(Box::new(CargoPackage::from_answer(&answer.value, manifest))))
    }
}

/// Keeps only the user's package of all that Cargo prints, since a workspace may have hundreds.
fn describe_package(cargo: &Cargo) -> Result<CargoAnswer> {
    let workspace = cargo.metadata(cargo.user_manifest, &["--no-deps"])?;
    let root_manifest = Path::new(&text_field(&workspace, "workspace_root")).join("Cargo.toml");
    let value = Json::object([
        ("package", without_ordinary_programs(member_at(&workspace, cargo.user_manifest))),
        ("root_manifest", Json::from(&*root_manifest.to_string_lossy())),
        ("root_edition", member_at(&workspace, &root_manifest).get("edition").clone()),
    ]);
    let mut inputs = vec![root_manifest];
    // The name of this program is passed to Cargo later, so the answer must not outlive its file.
    let package = CargoPackage::from_answer(&value, cargo.user_manifest);
    if let Some(program) = package.program_for_build_script() {
        inputs.push(program.source.clone());
    }
    Ok(CargoAnswer { value, inputs })
}

/// A program in `src/` with the package's edition needs no entry, and there may be hundreds. Leaving
/// them out keeps the answer quick to read. The first stays, for running the build script.
fn without_ordinary_programs(package: &Json) -> Json {
    let Json::Object(fields) = package else { return Json::Null };
    let source_folder = Path::new(&text_field(package, "manifest_path")).with_file_name("src");
    let edition = text_field(package, "edition");
    let mut kept = Vec::new();
    let mut has_program = false;
    for entry in package.get("targets").items() {
        let target = CargoTarget::from_json(entry);
        let is_ordinary = target.is("bin")
            && target.edition == edition
            && target.source.starts_with(&source_folder);
        if !is_ordinary || !has_program {
            kept.push(entry.clone());
        }
        has_program |= target.is("bin");
    }
    let mut fields = fields.clone();
    fields.retain(|(name, _)| name != "targets");
    fields.push(("targets".to_string(), Json::Array(kept)));
    Json::Object(fields)
}

fn member_at<'a>(workspace: &'a Json, manifest: &Path) -> &'a Json {
    for member in workspace.get("packages").items() {
        if files::is_same_file(text_field(member, "manifest_path").as_ref(), manifest) {
            return member;
        }
    }
    &Json::Null
}

impl CargoPackage {
    fn from_answer(answer: &Json, manifest: &Path) -> CargoPackage {
        let package = answer.get("package");
        let mut features = Vec::new();
        if let Json::Object(table) = package.get("features") {
            for (name, enables) in table {
                features.push(Feature { name: name.clone(), enables: texts(enables) });
            }
        }
        let dependencies = package.get("dependencies").items();
        let mut parsed = CargoPackage {
            id: text_field(package, "id"),
            name: text_field(package, "name"),
            manifest: manifest.to_path_buf(),
            edition: text_field(package, "edition"),
            targets: CargoTarget::all_of(package),
            dependencies: dependencies.iter().map(Dependency::from_json).collect(),
            features,
            omits_local_feature: false,
            root_manifest: text_field(answer, "root_manifest").into(),
            root_edition: answer.get("root_edition").text().map(String::from),
        };
        parsed.turn_off_local_feature();
        parsed
    }

    fn turn_off_local_feature(&mut self) {
        let is_default = self.default_features().iter().any(|name| name == LOCAL_FEATURE);
        // An optional dependency has a feature of its own name, which is no part of the custom.
        if !is_default || self.is_optional(LOCAL_FEATURE) {
            return;
        }
        for feature in &mut self.features {
            feature.enables.retain(|entry| entry != LOCAL_FEATURE);
        }
        self.omits_local_feature = true;
    }

    pub fn folder(&self) -> PathBuf {
        self.manifest.with_file_name("")
    }

    pub fn library(&self) -> Option<&CargoTarget> {
        self.targets.iter().find(|target| target.is_library())
    }

    pub fn has_build_script(&self) -> bool {
        self.targets.iter().any(CargoTarget::is_build_script)
    }

    /// Cargo runs a build script only on the way to one of its package's targets. That is the
    /// library if there is one, and otherwise this program.
    pub fn program_for_build_script(&self) -> Option<&CargoTarget> {
        if !self.has_build_script() || self.library().is_some() {
            return None;
        }
        self.targets.iter().find(|target| target.is("bin"))
    }

    /// The target that a solution is, if it is among [`CargoPackage::targets`].
    pub fn target_of(&self, solution: &Path) -> Option<&CargoTarget> {
        let mut same_name =
            self.targets.iter().filter(|target| target.source.file_name() == solution.file_name());
        same_name.find(|target| files::is_same_file(&target.source, solution))
    }

    /// Whether a file is one of the package's programs. A checker or a jury's solution that only
    /// lies somewhere below the manifest is not, and was not written for the package's edition.
    pub fn owns(&self, solution: &Path) -> bool {
        self.target_of(solution).is_some() || is_in_source_folder(&self.manifest, solution)
    }

    pub fn gives_dev_dependencies_to(&self, solution: &Path) -> bool {
        let folder = self.folder();
        let is_for_development =
            |target: &CargoTarget| target.is("example") || target.is("test") || target.is("bench");
        DEVELOPMENT_FOLDERS.iter().any(|name| solution.starts_with(folder.join(name)))
            || self.target_of(solution).is_some_and(is_for_development)
    }

    /// The feature `default`, and all that it leads to.
    pub fn default_features(&self) -> Vec<String> {
        let mut enabled = BTreeSet::new();
        let mut pending = vec!["default"];
        while let Some(name) = pending.pop() {
            let Some(feature) = self.features.iter().find(|feature| feature.name == name) else {
                continue;
            };
            if !enabled.insert(feature.name.clone()) {
                continue;
            }
            for entry in &feature.enables {
                match entry.split_once('/') {
                    None => pending.push(entry),
                    // `rand/small_rng` turns on the optional `rand`, and the feature of that name.
                    Some((key, _)) if self.is_optional(key) => pending.push(key),
                    Some(_) => {}
                }
            }
        }
        enabled.into_iter().collect()
    }

    fn is_optional(&self, key: &str) -> bool {
        self.dependencies.iter().any(|dependency| {
            dependency.key == key && *dependency.declaration.get("optional") == Json::Flag(true)
        })
    }
}

/// Whether a file lies beside a manifest, or in a folder where Cargo looks for programs.
pub fn is_in_source_folder(manifest: &Path, solution: &Path) -> bool {
    let mut source_folders = ["src"].iter().chain(&DEVELOPMENT_FOLDERS);
    solution.parent() == manifest.parent()
        || source_folders.any(|name| solution.starts_with(manifest.with_file_name(name)))
}

impl CargoTarget {
    pub fn all_of(package: &Json) -> Vec<CargoTarget> {
        package.get("targets").items().iter().map(CargoTarget::from_json).collect()
    }

    fn from_json(target: &Json) -> CargoTarget {
        CargoTarget {
            name: text_field(target, "name"),
            kinds: texts(target.get("kind")),
            source: text_field(target, "src_path").into(),
            edition: text_field(target, "edition"),
        }
    }

    pub fn is(&self, kind: &str) -> bool {
        self.kinds.iter().any(|own| own == kind)
    }

    pub fn is_library(&self) -> bool {
        self.is("lib") || self.is("rlib") || self.is("proc-macro")
    }

    pub fn is_build_script(&self) -> bool {
        self.is("custom-build")
    }

    /// The name by which Rust code refers to a library.
    pub fn crate_name(&self) -> String {
        self.name.replace('-', "_")
    }
}

impl Dependency {
    fn from_json(declaration: &Json) -> Dependency {
        let key = match declaration.get("rename").text() {
            Some(rename) => rename.to_string(),
            None => text_field(declaration, "name"),
        };
        let kind = match declaration.get("kind").text() {
            None => DependencyKind::Normal,
            Some("dev") => DependencyKind::Development,
            Some(_) => DependencyKind::Build,
        };
        Dependency { key, kind, declaration: declaration.clone() }
    }
}
