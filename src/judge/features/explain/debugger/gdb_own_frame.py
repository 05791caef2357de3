"""Has gdb select the solution's own frame when the program crashes or is interrupted.

The judge passes the solution's path, and the function in which a crash begins if the language has
one, in the environment.
"""

import importlib
import os
from typing import Any

# Only gdb's own Python has this module.
gdb: Any = importlib.import_module("gdb")

SOLUTION = os.path.realpath(os.environ["DOJANG_SOLUTION"])
CRASH_FUNCTION = os.environ["DOJANG_CRASH_FUNCTION"]


def is_in_solution(frame: Any) -> bool:
    table = frame.find_sal().symtab
    return table is not None and os.path.realpath(table.fullname()) == SOLUTION


def on_stop(event: Any) -> None:
    locations = [breakpoint.location for breakpoint in getattr(event, "breakpoints", [])]
    # After a step, or at a breakpoint of the user's, the innermost frame is the one they want.
    if not isinstance(event, gdb.SignalEvent) and CRASH_FUNCTION not in locations:
        return
    frame = gdb.newest_frame()
    if is_in_solution(frame):
        return
    while frame is not None and not is_in_solution(frame):
        frame = frame.older()
    if frame is not None:
        frame.select()
        gdb.execute("frame")


gdb.events.stop.connect(on_stop)
