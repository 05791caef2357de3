# Notes each module that a program imports, in the file that DOJANG_MODULE_LOG names.
# It imports nothing that Python has not loaded already, and leaves sys.path as it would have been.
import os
import sys

# Python 2 has none of this. It may still get here, if the program starts it.
bootstrap = sys.modules.get("_frozen_importlib")
log_path = os.environ.get("DOJANG_MODULE_LOG")
standard_library = os.path.join(os.path.dirname(os.__file__), "")
# Each run has a new working folder, and Dojang knows what it has put there.
working_folder = os.path.join(os.getcwd(), "")


def note(path):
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
    line = os.fsencode("%d %d %s\n" % (status.st_size, status.st_mtime_ns, path))
    with open(log_path, "a+b", buffering=0) as log:
        log.seek(0)
        if line not in log.read():
            log.write(line)


def watch_imports():
    # Every way to import a module makes a ModuleSpec, before the module's code is read.
    original_init = bootstrap.ModuleSpec.__init__

    def init(spec, *arguments, **keywords):
        original_init(spec, *arguments, **keywords)
        if isinstance(spec.origin, str):
            try:
                note(spec.origin)
            except OSError:
                pass

    bootstrap.ModuleSpec.__init__ = init


def run_the_hidden_sitecustomize():
    # Python or the user may have a module of that name too, later on the path.
    ours = sys.modules.pop("sitecustomize")
    try:
        import sitecustomize
    except ImportError:
        sys.modules["sitecustomize"] = ours


def start():
    own_folder = os.path.dirname(__file__)
    sys.path[:] = [folder for folder in sys.path if folder != own_folder]
    if bootstrap and log_path:
        watch_imports()
    run_the_hidden_sitecustomize()
