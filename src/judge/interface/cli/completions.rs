//! `dojang completions`: prints a tab-completion script for bash, zsh or fish.
//!
//! The names of commands and options come from the tables, and are written into the script. The
//! names of problems, contests and cases change, so the script asks for them each time, by running
//! `dojang completions problems`, `dojang completions contests` or `dojang completions cases WORDS…`.

use std::ffi::OsString;

use super::args::Args;
use super::command::{Command, Table};
use super::flags::{Flag, FLAGS};
use super::parser::{self, CommandLine};
use crate::engine::verdict::Status;
use crate::interface::commands::{complete, Call, Target};
use crate::interface::report::Event;
use crate::support::error::{fault, Result};
use crate::support::words::choose;

type ScriptWriter = fn(Table) -> String;

const SHELLS: [(&str, ScriptWriter); 3] = [("bash", bash), ("zsh", zsh), ("fish", fish)];

pub fn run(table: Table, args: &Args, call: &Call) -> Result<Status> {
    match args.first_word().unwrap_or_default().as_str() {
        "problems" => complete::problems(call),
        "contests" => complete::contests(call),
        "cases" => complete::cases(call, &target_so_far(table, &args.words[1..])),
        shell => {
            let write_script =
                choose(shell, &SHELLS).map_err(|mistake| fault!(Usage, "the shell {mistake}"))?;
            call.reporter.report(Event::Stdout(write_script(table).as_bytes()));
            Ok(Status::Passed)
        }
    }
}

/// Finds the problem that an unfinished command line refers to. `words` are the words typed after
/// the command's name, and the last of them is the `--case` whose value is being completed.
fn target_so_far(table: Table, words: &[String]) -> Target {
    let before_case_option = &words[..words.len().saturating_sub(1)];
    let arguments: Vec<OsString> = before_case_option.iter().map(OsString::from).collect();
    let parsed = parser::find_command(table, "test")
        .and_then(|test| parser::parse_arguments(table, test, &arguments));
    if let Ok(CommandLine::Run(_, args)) = parsed {
        return args.target();
    }
    // The words may include options that `test` does not take. The first word may still be a problem.
    match words.first() {
        Some(first) if !first.starts_with('-') => {
            Target { problems: vec![first.clone()], ..Target::default() }
        }
        _ => Target::default(),
    }
}

/// Bash splits `--compare=li` into three words, so the script skips each `=`. The script matches
/// prefixes itself, because `compgen -W` would expand shell syntax in a case's name.
fn bash(table: Table) -> String {
    let choose_words = bash_or_zsh_body(table);
    format!(
        r#"_dojang_offer() {{
  local word
  for word; do
    [[ $word == "$current"* ]] && COMPREPLY+=("$(printf %q "$word")")
  done
  return 0
}}
_dojang_ask() {{
  local line
  while IFS= read -r line; do _dojang_offer "$line"; done < <("${{COMP_WORDS[0]}}" completions -- "$@" 2>/dev/null)
}}
_dojang() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous='' command='' typed=() index
  for ((index = 2; index < COMP_CWORD; index++)); do
    [[ ${{COMP_WORDS[index]}} == = ]] && continue
    previous=${{COMP_WORDS[index]}}
    typed+=("$previous")
  done
  [[ $current == = ]] && current=''
  ((COMP_CWORD > 1)) && command=${{COMP_WORDS[1]}}
  COMPREPLY=()
{choose_words}}}
complete -o default -F _dojang dojang
"#
    )
}

/// The script works both when it is sourced and as a file on `fpath`.
fn zsh(table: Table) -> String {
    let choose_words = bash_or_zsh_body(table);
    format!(
        r#"#compdef dojang
_dojang_offer() {{ compadd -- "$@" }}
_dojang_ask() {{ compadd -- ${{(f)"$($words[1] completions -- "$@" 2>/dev/null)"}} }}
_dojang_words() {{
  local current=$words[CURRENT] previous=$words[CURRENT-1] command='' typed=("${{(@)words[3,CURRENT-1]}}")
  ((CURRENT > 2)) && command=$words[2]
  if [[ $current == --*=* ]]; then
    previous=${{current%%=*}}
    current=${{current#*=}}
    typed+=("$previous")
    compset -P 1 '*='
  fi
{choose_words}}}
_dojang() {{ _dojang_words || _files }}
if [[ $funcstack[1] == _dojang ]]; then
  _dojang
else
  (($+functions[compdef])) || {{ autoload -Uz compinit && compinit -i }}
  compdef _dojang dojang
fi
"#
    )
}

/// The part of the script that bash and zsh share. It calls two functions that each shell defines:
/// `_dojang_offer` offers its arguments as completions, and `_dojang_ask` offers the lines that
/// `dojang completions` prints. `return 1` makes the shell offer file names.
fn bash_or_zsh_body(table: Table) -> String {
    let mut values_of_options = String::new();
    let mut options_with_free_values = Vec::new();
    for flag in FLAGS.iter().filter(|flag| !flag.is_switch() && flag.name != "--case") {
        let choices = flag.choices().join(" ");
        if choices.is_empty() {
            options_with_free_values.push(flag.name);
        } else {
            values_of_options +=
                &format!("    {}) _dojang_offer {choices}; return ;;\n", flag.name);
        }
    }
    let mut command_names = Vec::new();
    let mut options_of_commands = String::new();
    let mut commands_with_problem = Vec::new();
    let mut commands_with_contest = Vec::new();
    let mut subcommand_names = Vec::new();
    for command in table.commands() {
        let names = command.names().join("|").replace(' ', "_");
        match command.name.split_once(' ') {
            Some((_, last_word)) => subcommand_names.push(last_word),
            None => command_names.push(command.name),
        }
        let options: Vec<&str> = command.flags().map(|flag| flag.name).collect();
        options_of_commands +=
            &format!("      {names}) _dojang_offer {} --help ;;\n", options.join(" "));
        if takes_problem(command) {
            commands_with_problem.push(names);
        } else if takes_contest(command) {
            commands_with_contest.push(names);
        }
    }
    let command_names = command_names.join(" ");
    let options_with_free_values = options_with_free_values.join("|");
    let commands_with_problem = commands_with_problem.join("|");
    let commands_with_contest = commands_with_contest.join("|");
    let subcommand_names = subcommand_names.join(" ");
    format!(
        r#"  if [[ -z $command ]]; then
    _dojang_offer {command_names} --help --version
    return
  fi
  [[ $command == contest && -n ${{typed[*]:0:1}} ]] && command=contest_${{typed[*]:0:1}}
  case $previous in
{values_of_options}    --case) _dojang_ask cases "${{typed[@]}}"; return ;;
    {options_with_free_values}) return 1 ;;
  esac
  if [[ $current == -* ]]; then
    case $command in
{options_of_commands}    esac
    return
  fi
  case $command in
    completions) _dojang_offer bash zsh fish ;;
    contest) _dojang_offer {subcommand_names} ;;
    {commands_with_contest}) _dojang_ask contests ;;
    {commands_with_problem}) _dojang_ask problems ;;
    *) return 1 ;;
  esac
"#
    )
}

fn fish(table: Table) -> String {
    let mut script = String::from(
        r#"# Whether the words after `dojang` match these patterns.
function __dojang_is
    set -l typed (commandline -opc)[2..]
    for index in (seq (count $argv))
        string match -qr -- "^($argv[$index])\$" "$typed[$index]"; or return 1
    end
end
function __dojang_cases
    set -l typed (commandline -opc)[3..]
    # In `--case=NAME`, the option is a part of the word that is being completed.
    string match -q -- '--case=*' (commandline -ct); and set -a typed --case
    dojang completions -- cases $typed 2>/dev/null
end
"#,
    );
    let mut add = |rule: String| script += &format!("complete -c dojang {rule}\n");
    for command in table.commands() {
        let summary = fish_quoted(command.summary);
        let within = match command.name.split_once(' ') {
            Some((parent, name)) => {
                add(format!("-f -n '__dojang_is {parent} \"\"' -a {name} -d {summary}"));
                format!("-n '__dojang_is {parent} {name}'")
            }
            None => {
                add(format!("-f -n __fish_use_subcommand -a {} -d {summary}", command.name));
                format!("-n '__dojang_is \"{}\"'", command.names().join("|"))
            }
        };
        if takes_problem(command) {
            add(format!("{within} -a '(dojang completions problems 2>/dev/null)'"));
        } else if takes_contest(command) {
            add(format!("{within} -a '(dojang completions contests 2>/dev/null)'"));
        }
        for flag in command.flags() {
            let name = flag.name.trim_start_matches('-');
            add(format!("{within} -l {name}{} -d {}", fish_values(flag), fish_quoted(flag.help)));
        }
    }
    add("-f -n '__fish_seen_subcommand_from completions' -a 'bash zsh fish'".to_string());
    script
}

/// The arguments of fish's `complete` that describe an option's value. `-r` requires a value, which
/// may be a file name. `-x -a` requires a value from a list.
fn fish_values(flag: &Flag) -> String {
    if flag.is_switch() {
        String::new()
    } else if flag.name == "--case" {
        " -x -a '(__dojang_cases)'".to_string()
    } else if flag.choices().is_empty() {
        " -r".to_string()
    } else {
        format!(" -x -a '{}'", flag.choices().join(" "))
    }
}

fn fish_quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"\'"))
}

fn takes_problem(command: &Command) -> bool {
    command.usage.contains("PROBLEM")
}

fn takes_contest(command: &Command) -> bool {
    command.is_subcommand() && command.usage.contains("NAME")
}
