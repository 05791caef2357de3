# Notes each module that a program imports, in the file that DOJANG_MODULE_LOG names.
# It imports nothing that Python has not loaded already.
import os
import sys

standard_library = os.path.join(os.path.dirname(os.__file__), "")
# Each run has a new working folder, and Dojang knows what it has put there.
working_folder = os.path.join(os.getcwd(), "")


def note(path: str, log_path: str) -> None:
    path = os.path.join(os.getcwd(), path)
    is_standard = path.startswith(standard_library) and "-packages" not in path
    if is_standard or os.path.abspath(path).startswith(working_folder):
        return
    # A module in an archive has a path such as library.zip/primes.py.
    while not os.path.exists(path) and path != os.path.dirname(path):
        path = os.path.dirname(path)
    if not os.path.isfile(path):
        return
    status = os.stat(path)
    line = os.fsencode(f"{status.st_size} {status.st_mtime_ns} {path}\n")
    with open(log_path, "a+b", buffering=0) as log:
        log.seek(0)
        if line not in log.read():
            log.write(line)


def watch_imports() -> None:
    log_path = os.environ.get("DOJANG_MODULE_LOG", "")
    if not log_path:
        return
    # Every way to import a module makes a ModuleSpec, before the module's code is read.
    module_spec = sys.modules["_frozen_importlib"].ModuleSpec
    original_init = module_spec.__init__

    def init(spec: object, *arguments: object, **keywords: object) -> None:
        original_init(spec, *arguments, **keywords)
        origin = getattr(spec, "origin", None)
        if isinstance(origin, str):
            try:
                note(origin, log_path)
            except OSError:
                pass

    module_spec.__init__ = init
