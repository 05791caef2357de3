"""Finds the folders that a Python file adds to sys.path, without running the whole file.

The arguments are the file, and the numbers of the lines that use sys.path. Only the statements on
those lines run, and the statements that give a value to the names in them.

Each line of the output is a word, a tab and a value:

    installed NAME   a top-level module that the interpreter has
    unknown   LINE   a statement that failed
    front     PATH   an entry that was put before all the others
    back      PATH   an entry that was put after the folders of the installed modules

Generic types are written in quotes, since Python before 3.9 cannot evaluate them.
"""

import ast
import os
import pkgutil
import sys
from collections.abc import Iterator


def statements_in(node: ast.AST) -> "Iterator[ast.stmt]":
    """Yields the statements under a node in order. A `for` is one statement, with its body."""
    for child in ast.iter_child_nodes(node):
        has_body = hasattr(child, "body") or hasattr(child, "cases")
        if isinstance(child, ast.For) or (isinstance(child, ast.stmt) and not has_body):
            yield child
        else:
            yield from statements_in(child)


def names_in(statement: ast.stmt) -> "list[ast.Name]":
    return [node for node in ast.walk(statement) if isinstance(node, ast.Name)]


def defines_any(statement: ast.stmt, names: "set[str]") -> bool:
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        imported = {(alias.asname or alias.name).split(".")[0] for alias in statement.names}
        return "*" in imported or bool(imported & names)
    return any(isinstance(name.ctx, ast.Store) and name.id in names for name in names_in(statement))


def is_on_any(statement: ast.stmt, lines: "set[int]") -> bool:
    return any(getattr(node, "lineno", None) in lines for node in ast.walk(statement))


def needed_statements(tree: ast.Module, lines: "set[int]") -> "Iterator[ast.stmt]":
    """The statements on the lines, and the earlier statements that they depend on."""
    needed = []
    names: set[str] = set()
    for statement in reversed(list(statements_in(tree))):
        if is_on_any(statement, lines) or (names and defines_any(statement, names)):
            needed.append(statement)
            # A name that is assigned counts too, since `path += [folder]` also reads it.
            names.update(name.id for name in names_in(statement))
    return reversed(needed)


def tell(word: str, value: object) -> None:
    """Prints one line of the output."""
    print(word, value, sep="\t", file=sys.__stdout__)


def tell_new_entries(old_entries: "list[str]", installed_folders: "list[str]") -> None:
    """Reports each entry of sys.path that is new, as a `front` or a `back` entry."""
    front = []
    is_past_installed = False
    for entry in sys.path:
        if entry in installed_folders:
            is_past_installed = True
        elif entry in old_entries:
            continue
        elif is_past_installed:
            tell("back", entry)
        else:
            front.append(entry)
    # The reader puts each `front` entry before all the others, so the first must come last.
    for entry in reversed(front):
        tell("front", entry)


def main() -> None:
    file = sys.argv[1]
    lines = {int(number) for number in sys.argv[2:]}
    with open(file, "rb") as source:
        tree = ast.parse(source.read(), file)

    # The first entry is this script's own folder.
    installed_folders = sys.path[1:]
    for name in sys.builtin_module_names:
        tell("installed", name)
    for installed in pkgutil.iter_modules(installed_folders):
        tell("installed", installed.name)

    # The statements see what they would see if the file were run in its own folder. The true
    # working folder is a scratch folder, in case one of them writes a file.
    folder = os.path.dirname(file)
    os.getcwd = lambda: folder
    sys.path[0] = folder
    sys.argv = [file]
    # What they print must not be taken for our output.
    sys.stdout = sys.stderr

    namespace = {"__file__": file, "__name__": "__main__"}
    for statement in needed_statements(tree, lines):
        module = ast.parse("")
        module.body = [statement]
        old_entries = list(sys.path)
        # Running the user's statements is this script's job, and they may fail in any way.
        try:
            exec(compile(module, file, "exec"), namespace)  # noqa: S102
        except Exception:  # noqa: BLE001
            if is_on_any(statement, lines):
                tell("unknown", statement.lineno)
        # A later statement may remove the entry again, once the import is done.
        tell_new_entries(old_entries, installed_folders)


main()
