"""Has lldb select the solution's own frame when the program crashes or is interrupted.

The judge passes the solution's path, and the function in which a crash begins if the language has
one, in the environment.
"""

import importlib
import os
from typing import Any

# Only lldb's own Python has this module.
lldb: Any = importlib.import_module("lldb")

SOLUTION = os.path.realpath(os.environ["DOJANG_SOLUTION"])
CRASH_FUNCTION = os.environ["DOJANG_CRASH_FUNCTION"]


def is_in_solution(frame: Any) -> bool:
    path = frame.GetLineEntry().GetFileSpec().fullpath
    return path is not None and os.path.realpath(path) == SOLUTION


def has_crashed(thread: Any) -> bool:
    if thread.GetStopReason() == lldb.eStopReasonBreakpoint:
        function = thread.GetFrameAtIndex(0).GetFunctionName() or ""
        return CRASH_FUNCTION != "" and CRASH_FUNCTION in function
    # After a step, the innermost frame is the one that the user wants.
    return thread.GetStopReason() not in (lldb.eStopReasonPlanComplete, lldb.eStopReasonWatchpoint)


def select_own_frame(debugger: Any, _arguments: str, result: Any, _state: Any) -> None:
    thread = debugger.GetSelectedTarget().GetProcess().GetSelectedThread()
    if not thread.IsValid() or not has_crashed(thread):
        return
    for frame in thread:
        if is_in_solution(frame):
            command = f"frame select {frame.GetFrameID()}"
            debugger.GetCommandInterpreter().HandleCommand(command, result)
            return
