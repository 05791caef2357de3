//! Applies the keys of `problem.toml`, and the user's options, to an outline.

use super::Outline;
use crate::engine::package::settings::Compare;
use crate::engine::package::Settings;
use crate::engine::problem::{Mode, Protocol, Reference, Source, TimeLimit, Tolerance};

/// The value of `java_class` which says that the judge takes any class.
const ANY_JAVA_CLASS: &str = "*";

impl Outline {
    /// Changes only what the settings mention.
    pub fn apply(&mut self, settings: &Settings) {
        replace_if_set(&mut self.about.title, &settings.title);
        replace_if_set(&mut self.about.url, &settings.url);
        replace_if_set(&mut self.about.difficulty, &settings.difficulty);
        match settings.java_class.as_deref() {
            Some(ANY_JAVA_CLASS) => self.about.java_class = None,
            Some(class) => self.about.java_class = Some(class.to_string()),
            None => {}
        }
        if let Some(time) = settings.time_limit {
            self.limits.time = TimeLimit::Stated(time);
        }
        if let Some(memory) = settings.memory_limit {
            self.limits.memory = memory;
        }
        replace_if_set(&mut self.limits.output, &settings.output_limit);
        replace_if_set(&mut self.flow.streams.input_file, &settings.input_file);
        replace_if_set(&mut self.flow.streams.output_file, &settings.output_file);
        replace_if_set(&mut self.shape, &settings.shape);
        replace_if_set(&mut self.flow.protocol, &settings.protocol);
        replace_if_set(&mut self.flow.copies, &settings.copies);
        replace_if_set(&mut self.flow.channel, &settings.channel);
        replace_if_set(&mut self.flow.passes, &settings.passes);
        if let Some(is_interactive) = settings.interactive {
            self.flow.is_interactive = is_interactive;
        }
        if let Some(ignores) = settings.ignore_unknown {
            self.ignores_unknown_keys = ignores;
        }
        self.apply_comparison(settings);
    }

    /// Like [`Outline::apply`], but the command line can also name programs.
    pub fn apply_options(&mut self, options: &Settings) {
        let is_package = self.about.format.is_some();
        let names_program = options.checker.is_some() || options.interactor.is_some();
        if is_package && names_program {
            if options.checker.is_some() {
                self.drop_testlib_arguments();
            }
            if options.protocol != Some(Protocol::Kattis) {
                self.drop_validator_flags(options);
            }
            // The package's protocol and passes were meant for the package's own programs.
            self.flow.protocol = None;
            self.flow.passes = None;
        } else {
            self.drop_checker_if_comparing(options);
        }
        if let Some(path) = &options.checker {
            self.flow.checker = Some(Source::file(path));
        }
        if let Some(path) = &options.interactor {
            self.flow.interactor = Some(Source::file(path));
        }
        if let Some(path) = &options.generator {
            self.generator = Some(Source::file(path));
        } else if options.shape.is_some() {
            // The user wants the inputs of this shape, and a generator would be preferred to it.
            self.generator = None;
        }
        if let Some(path) = &options.reference {
            self.references = vec![Reference::official(Source::file(path))];
        }
        self.apply(options);
        let names_comparison = options.compare.is_some() || options.ignore_case.is_some();
        if names_comparison && self.flow.checker.is_some() {
            self.warnings.push("the comparison has no effect, since the checker decides".into());
        }
    }

    /// A comparison that the user names takes the place of a package's checker. An interactive
    /// problem has no output to compare.
    pub fn drop_checker_if_comparing(&mut self, settings: &Settings) {
        let is_package = self.about.format.is_some();
        let is_interactive = self.flow.interactor.is_some() || self.flow.manager.is_some();
        if is_package && settings.compare.is_some() && !is_interactive {
            self.flow.checker = None;
            self.flow.passes = None;
        }
    }

    /// A Polygon package's checker is given `--testset` and `--group`. The user's checker may have an
    /// older testlib, which fails on those. A Kattis package's flags are kept.
    pub fn drop_testlib_arguments(&mut self) {
        if self.flow.protocol == Some(Protocol::Kattis) {
            return;
        }
        for case in &mut self.cases {
            case.arguments.checker.clear();
        }
    }

    /// Keeps a Kattis package's flags, such as `float_tolerance 1e-6`, from the programs that the
    /// options name. Testlib would take the first flag for the name of a report file.
    fn drop_validator_flags(&mut self, options: &Settings) {
        for case in &mut self.cases {
            if options.checker.is_some() {
                case.arguments.checker.clear();
            }
            if options.interactor.is_some() {
                case.arguments.interactor.clear();
            }
        }
    }

    /// Changes the problem's comparison, and that of each case that has its own.
    fn apply_comparison(&mut self, settings: &Settings) {
        if let Some(tolerance) = settings.tolerance {
            self.flow.tolerance = Tolerance::both(tolerance);
        }
        if settings.compare.is_some() || settings.tolerance.is_some() {
            // The user has said how to judge an output, so no checker is needed.
            self.flow.absent_checker = None;
        }
        let choice = chosen_comparison(settings);
        let mut ignore_case = settings.ignore_case;
        if self.about.format.is_some()
            && matches!(settings.compare, Some(Compare::Text(Mode::Exact)))
        {
            // A Kattis package ignores letter case by default, and no option turns that off.
            ignore_case.get_or_insert(false);
        }
        let mut comparisons = vec![&mut self.flow.comparison];
        comparisons.extend(self.cases.iter_mut().filter_map(|case| case.comparison.as_mut()));
        for comparison in comparisons {
            match choice {
                Some(Compare::Float) => {
                    comparison.mode = Mode::Tokens;
                    comparison.tolerance = Some(self.flow.tolerance);
                }
                Some(Compare::Text(mode)) => {
                    comparison.mode = mode;
                    comparison.tolerance = None;
                }
                None => {}
            }
            if let Some(ignore_case) = ignore_case {
                comparison.ignore_case = ignore_case;
            }
        }
        if settings.tolerance.is_some() {
            self.warn_if_tolerance_is_unused(choice);
        }
    }

    fn warn_if_tolerance_is_unused(&mut self, choice: Option<Compare>) {
        let reason = if self.flow.checker.is_some() {
            "the checker decides"
        } else if matches!(choice, Some(Compare::Text(_))) {
            "`compare` is set too; remove that line"
        } else {
            return;
        };
        self.warnings.push(format!("the tolerance has no effect, since {reason}"));
    }
}

/// A tolerance chooses `float`, unless the same settings name another comparison.
fn chosen_comparison(settings: &Settings) -> Option<Compare> {
    if settings.compare.is_some() {
        settings.compare
    } else if settings.tolerance.is_some() {
        Some(Compare::Float)
    } else {
        settings.default_compare
    }
}

fn replace_if_set<T: Clone>(field: &mut Option<T>, setting: &Option<T>) {
    if setting.is_some() {
        field.clone_from(setting);
    }
}
