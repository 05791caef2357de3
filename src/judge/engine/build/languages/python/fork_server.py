# Runs one Python program on many inputs, each in a fork of this interpreter.
#
#     python3 -c THIS_TEXT SOURCE [MODULE...] MARK
#
# A request on stdin is the path of an input. The program's stdout and stderr are this process's,
# and support/process/server.rs says how MARK ends each reply. The modules are imported beforehand.
#
# The program finds every module that is imported here already loaded, even if it has one of its own
# by that name. So this file imports only what is part of the interpreter.
from __future__ import annotations

import atexit
import gc
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO

LONGEST_PATH = 4096
# The exit status of a child that has found no more requests.
NO_REQUEST = 99

Module = type(sys)


def main() -> None:
    source, *shared_names, mark = sys.argv[1:]
    if sys.implementation.name != "cpython":
        sys.exit("only CPython is known to end a program as end_program does")
    with open(source, "rb") as file:
        code = compile(file.read(), source, "exec", dont_inherit=True)
    requests = os.dup(0)
    make_stdin_a_file(source)
    set_arguments(source)
    import_shared_modules(shared_names)
    # A child's collections then leave the shared objects alone, and so do not copy their pages.
    gc.freeze()
    # This comes after the freeze, since the program's globals must be collected when it ends.
    shared_count = replace_main_module(source)

    succeeded = mark.encode() + b"+"
    failed = mark.encode() + b"-"
    status = 0
    while os.WEXITSTATUS(status) != NO_REQUEST:
        # The next run would not have an empty working folder.
        if os.listdir():
            return
        ending = succeeded if status == 0 else failed
        os.write(2, ending)
        os.write(1, ending)
        # The fork comes before the request, so that it overlaps with the judge's other work.
        if os.fork() == 0:
            try:
                reseed_numpy()
                take_input(requests)
                try:
                    exec(code, vars(sys.modules["__main__"]))  # noqa: S102
                except SystemExit as stop:
                    if not is_success(stop.code):
                        raise
                end_program(shared_count)
                os._exit(0)
            finally:
                os._exit(1)
        _, status = os.wait()


def make_stdin_a_file(any_file: str) -> None:
    """sys.stdin remembers whether it can seek, so it is made anew while a file stands behind it."""
    open_as_stdin(os.fsencode(any_file))
    raw = io.FileIO(0, closefd=False)
    raw.name = "<stdin>"
    stdin = io.TextIOWrapper(io.BufferedReader(raw), sys.stdin.encoding, sys.stdin.errors, "\n")
    vars(stdin).update(mode="r")
    vars(sys).update(stdin=stdin, __stdin__=stdin)


def open_as_stdin(path: bytes) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    os.dup2(descriptor, 0)
    os.close(descriptor)


def set_arguments(source: str) -> None:
    sys.argv[:] = [source]
    # Under -I or -P, Python puts nothing in front of the path.
    if sys.path[0] == "":
        sys.path[0] = os.path.dirname(os.path.realpath(source))


def import_shared_modules(names: list[str]) -> None:
    """Ends the server if one of the user's own files has the name of a module that this loads."""
    loaded_before = set(sys.modules)
    for name in names:
        try:
            __import__(name)
        except ImportError:
            # It is a function, as in `from math import gcd`, or it is not installed.
            pass
    standard_library = os.path.dirname(os.__file__)
    users_folders = sys.path[: sys.path.index(standard_library)]
    for name in set(sys.modules) - loaded_before | {"__future__"}:
        for folder in users_folders:
            stem = os.path.join(folder, name)
            if os.path.exists(stem + ".py") or os.path.exists(stem + "/__init__.py"):
                sys.exit(f"{stem} may read the input as it is imported")


def replace_main_module(source: str) -> int:
    """Puts the program's module last in sys.modules, and returns the number of those before it."""
    loader = sys.modules["_frozen_importlib_external"].SourceFileLoader("__main__", source)
    module = Module("__main__")
    vars(module).update(
        __annotations__={},
        __builtins__=sys.modules["builtins"],
        __cached__=None,
        __file__=source,
        __loader__=loader,
    )
    del sys.modules["__main__"]
    sys.modules["__main__"] = module
    return len(sys.modules) - 1


def reseed_numpy() -> None:
    """The standard `random` does this for itself in every fork."""
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()


def take_input(requests: int) -> None:
    path = os.read(requests, LONGEST_PATH)
    if not path:
        os._exit(NO_REQUEST)
    os.close(requests)
    open_as_stdin(path)


def is_success(exit_code: object) -> bool:
    return exit_code is None or (isinstance(exit_code, int) and exit_code == 0)


def end_program(shared_count: int) -> None:
    """Takes the steps of Python's own exit, in its order, but leaves the shared modules standing.
    To take those apart would cost several times as much as all the rest of a run."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush(sys.stdout)
    flush(sys.stderr)

    vars(sys).update(stdout=sys.__stdout__, stderr=sys.__stderr__)
    while len(sys.modules) > shared_count:
        sys.modules.popitem()
    gc.collect()
    # A file that a shared module holds, as `builtins.print` may, has not been closed by now.
    for survivor in gc.get_objects():
        if type(survivor) in (io.TextIOWrapper, io.BufferedWriter):
            flush(survivor)
    flush(sys.stdout)
    flush(sys.stderr)


def flush(stream: TextIO | io.IOBase) -> None:
    """A program's own replacement for sys.stdout need not have `closed`."""
    if not getattr(stream, "closed", False):
        stream.flush()


main()
