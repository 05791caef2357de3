//! Starts Cargo, and lists the settings that change what Cargo does.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::engine::build::execute::{execute, CapturedRun};
use crate::engine::build::{toolchain, Builder};
use crate::support::disk::cache::Digest;
use crate::support::error::{fault, Result};
use crate::support::formats::json::Json;
use crate::support::limits::Size;
use crate::support::process::{find_executable, Program};

/// Far more than `cargo metadata` prints for the largest dependency graphs.
const LONGEST_OUTPUT: Size = Size::from_mib(64);
const CONFIG_FILES: [&str; 2] = [".cargo/config", ".cargo/config.toml"];
const TOOLCHAIN_FILES: [&str; 2] = ["rust-toolchain", "rust-toolchain.toml"];
/// The starts of the names of the environment variables that change what Cargo builds.
const SETTING_VARIABLES: [&str; 8] = [
    "CARGO_BUILD_RUST",
    "CARGO_BUILD_TARGET",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_PROFILE_",
    "CARGO_TARGET_",
    "RUSTC",
    "RUSTFLAGS",
    "RUSTUP_TOOLCHAIN",
];

/// Cargo, as it runs for one of the user's packages.
///
/// It runs in the same folder as `rustc`, so that rustup gives the two the same toolchain.
pub struct Cargo<'a> {
    pub builder: &'a Builder<'a>,
    /// The user's `Cargo.toml`.
    pub user_manifest: &'a Path,
}

pub struct CargoOutput {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Cargo<'_> {
    pub fn run(&self, manifest: &Path, arguments: &[&str]) -> Result<CargoOutput> {
        let Some(executable) = find_executable("cargo".as_ref(), &self.builder.folder) else {
            let error =
                fault!(Machine, "a solution that uses a crate needs `cargo`, which was not found");
            return Err(error.next_step("install it"));
        };
        let mut program = Program::at(executable);
        program.arguments.extend(arguments.iter().map(OsString::from));
        program.arguments.extend(["--quiet", "--color=never"].map(OsString::from));
        program.arguments.extend(["--manifest-path".into(), manifest.into()]);
        for config in self.configs_of_package() {
            if config.is_file() {
                program.arguments.extend(["--config".into(), config.into()]);
            }
        }

        let CapturedRun { run, stdout } = execute(self.builder, program, LONGEST_OUTPUT)?;
        Ok(CargoOutput {
            succeeded: run.succeeded(),
            stdout: String::from_utf8_lossy(&stdout).into_owned(),
            stderr: String::from_utf8_lossy(&run.stderr).into_owned(),
        })
    }

    /// Runs a command that only reads manifests, and gives what it printed.
    pub fn query(&self, manifest: &Path, arguments: &[&str]) -> Result<String> {
        let output = self.run(manifest, arguments)?;
        if !output.succeeded {
            return Err(fault!(Invalid, "Cargo cannot read this package or its dependencies")
                .in_file(self.user_manifest)
                .next_step("mend what it names")
                .with_output(output.stderr));
        }
        Ok(output.stdout)
    }

    /// Runs `cargo metadata` with these options.
    pub fn metadata(&self, manifest: &Path, options: &[&str]) -> Result<Json> {
        let arguments = [&["metadata", "--format-version=1"], options].concat();
        Json::parse(&self.query(manifest, &arguments)?).map_err(|mistake| {
            fault!(Unsupported, "what `cargo metadata` printed is not understood: {mistake}")
        })
    }

    /// Every place where a configuration file or a toolchain file would count. Most hold none.
    pub fn settings_files(&self) -> Vec<PathBuf> {
        let mut paths = self.configs_of_package();
        for folder in self.builder.folder.ancestors() {
            paths.extend(CONFIG_FILES.map(|name| folder.join(name)));
            paths.extend(TOOLCHAIN_FILES.map(|name| folder.join(name)));
        }
        if let Some(home) = cargo_home() {
            paths.extend(["config", "config.toml"].map(|name| home.join(name)));
        }
        paths
    }

    /// A digest of the folder in which Cargo runs, and of the environment variables that affect it.
    pub fn environment_digest(&self) -> String {
        let mut variables = Vec::new();
        for (name, value) in env::vars_os() {
            let name = name.to_string_lossy().into_owned();
            if SETTING_VARIABLES.iter().any(|start| name.starts_with(start)) {
                variables.push((name, value));
            }
        }
        variables.sort();
        Digest::of(&self.builder.folder).and(cargo_home()).and(variables).to_hex()
    }

    /// Cargo looks for configuration only above the folder in which it runs. These are the other
    /// places above the package, with the one that takes precedence last.
    fn configs_of_package(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for folder in self.user_manifest.ancestors().skip(1) {
            if self.builder.folder.starts_with(folder) {
                break;
            }
            // Cargo reads the configuration in its home by itself.
            if cargo_home() != Some(folder.join(".cargo")) {
                paths.extend(CONFIG_FILES.map(|name| folder.join(name)));
            }
        }
        paths.reverse();
        paths
    }
}

fn cargo_home() -> Option<PathBuf> {
    toolchain::home("CARGO_HOME", ".cargo")
}
