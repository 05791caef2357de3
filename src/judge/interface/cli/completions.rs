//! The scripts that complete a command line. Commands and options come from the tables. For
//! problems and cases a script asks `dojang completions problems` and `… cases`.

use super::commands::{Command, COMMANDS};
use super::flags::Flag;
use crate::support::words::choose;

pub fn script(shell: &str) -> Result<String, String> {
    let shells = [("bash", bash as fn() -> String), ("zsh", zsh), ("fish", fish)];
    choose(shell, &shells).map(|script| script())
}

/// A command's names, joined.
fn names(command: &Command, joint: &str) -> String {
    [command.name].into_iter().chain(command.alias()).collect::<Vec<_>>().join(joint)
}

fn takes_problem(command: &&Command) -> bool {
    command.usage.contains("PROBLEM")
}

fn joined(words: impl Iterator<Item = impl AsRef<str>>, joint: &str) -> String {
    words.map(|word| word.as_ref().to_string()).collect::<Vec<_>>().join(joint)
}

/// The part that bash and zsh share, where `offer` takes words and `ask` the judge's arguments.
fn choices() -> String {
    let valued = super::flags::FLAGS.iter().filter(|flag| !flag.value.is_empty());
    let of_value = valued
        .clone()
        .filter(|it| !it.choices().is_empty())
        .map(|it| format!("    {}) _dojang_offer {}; return ;;\n", it.name, it.choices()));
    let of_command = COMMANDS.iter().map(|it| {
        format!(
            "      {}) _dojang_offer {} --help ;;\n",
            names(it, "|"),
            joined(it.flags().map(|flag| flag.name), " ")
        )
    });
    format!(
        "  if [[ -z $command ]]; then\n    _dojang_offer {} --help --version\n    return\n  fi\n  \
         case $previous in\n{}    --case) _dojang_ask cases \"${{typed[@]}}\"; return ;;\n    {}) return 1 ;;\n  esac\n  \
         if [[ $current == -* ]]; then\n    case $command in\n{}    esac\n    return\n  fi\n  \
         case $command in\n    completions) _dojang_offer bash zsh fish ;;\n    {}) _dojang_ask problems ;;\n    *) return 1 ;;\n  esac\n",
        joined(COMMANDS.iter().map(|it| it.name), " "),
        joined(of_value, ""),
        joined(valued.filter(|it| it.choices().is_empty() && it.name != "--case").map(|it| it.name), "|"),
        joined(of_command, ""),
        joined(COMMANDS.iter().filter(takes_problem).map(|it| names(it, "|")), "|"),
    )
}

/// `compgen -W` would expand what a case's name holds, so the names are compared by hand.
fn bash() -> String {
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
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} command='' typed=("${{COMP_WORDS[@]:2:COMP_CWORD-2<0?0:COMP_CWORD-2}}")
  ((COMP_CWORD > 1)) && command=${{COMP_WORDS[1]}}
  COMPREPLY=()
{}}}
complete -o default -F _dojang dojang
"#,
        choices()
    )
}

fn zsh() -> String {
    format!(
        r#"#compdef dojang
_dojang_offer() {{ compadd -- "$@" }}
_dojang_ask() {{ compadd -- ${{(f)"$($words[1] completions -- "$@" 2>/dev/null)"}} }}
_dojang_words() {{
  local current=$words[CURRENT] previous=$words[CURRENT-1] command='' typed=("${{(@)words[3,CURRENT-1]}}")
  ((CURRENT > 2)) && command=$words[2]
{}}}
_dojang() {{ _dojang_words || _files }}
if [[ $funcstack[1] == _dojang ]]; then _dojang; else compdef _dojang dojang; fi
"#,
        choices()
    )
}

fn fish() -> String {
    let quoted = |text: &str| format!("'{}'", text.replace('\'', "\\'"));
    let mut lines = Vec::new();
    for command in COMMANDS {
        let within = format!("-n '__fish_seen_subcommand_from {}'", names(command, " "));
        lines.push(format!(
            "-f -n __fish_use_subcommand -a {} -d {}",
            command.name,
            quoted(command.summary)
        ));
        lines.extend(
            takes_problem(&command)
                .then(|| format!("{within} -a '(dojang completions problems 2>/dev/null)'")),
        );
        let value = |flag: &Flag| match (flag.name, flag.value, flag.choices()) {
            ("--case", ..) => {
                " -x -a '(dojang completions -- cases (commandline -opc)[3..] 2>/dev/null)'"
                    .to_string()
            }
            (_, "", _) => String::new(),
            (.., "") => " -r".to_string(),
            (.., choices) => format!(" -x -a '{choices}'"),
        };
        lines.extend(command.flags().map(|it| {
            format!("{within} -l {}{} -d {}", &it.name[2..], value(it), quoted(it.help))
        }));
    }
    lines.push("-f -n '__fish_seen_subcommand_from completions' -a 'bash zsh fish'".to_string());
    lines.iter().map(|line| format!("complete -c dojang {line}\n")).collect()
}
