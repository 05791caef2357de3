# Dojang has Python run this before a generator, a reference or another of a problem's programs.
# Python 2 gets here too if the program starts it, so this file keeps to what both versions read.
import os
import sys

# Only Python 3 has this module, which the logger needs.
if "_frozen_importlib" in sys.modules:
    # The logger's bytecode is cached even under -B, since to compile it would cost each run 2 ms.
    usual_setting = sys.dont_write_bytecode
    sys.dont_write_bytecode = False
    import dojang_logger

    sys.dont_write_bytecode = usual_setting
    dojang_logger.watch_imports()

# The program sees sys.path as it would have been without this file.
own_folder = os.path.dirname(__file__)
sys.path[:] = [folder for folder in sys.path if folder != own_folder]

# Python or the user may have a module of this name too, later on the path. It must still run.
this_module = sys.modules.pop("sitecustomize")
try:
    __import__("sitecustomize")
except ImportError:
    sys.modules["sitecustomize"] = this_module
