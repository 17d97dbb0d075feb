"""Sees the plain functions that are given a graph, through Python's trace function.

They are the user's own, and those of upstream that the user calls. A debugger or a coverage tool
that has the trace function keeps it; what such a function changes is then an edit without a name.
"""

from __future__ import annotations

import collections
import dis
import functools
import inspect
import sys
import sysconfig
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch

from fxsmith.probes.holders import holder_among
from fxsmith.probes.steps import Kind, Step, is_upstream, name_in_file

_NOT_THE_USERS = (
    *{sysconfig.get_path(key) for key in ("stdlib", "purelib", "platlib", "scripts")},
    str(Path(__file__).parents[1]),
    "<frozen",
    "<eval_with_key",
)
_RESUMED = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
_CHANGING_ON_PURPOSE = ("_move_exported_model_to_eval", "_move_exported_model_to_train")
_EDITS = {
    *("erase_node", "replace_all_uses_with", "replace_input_with", "update_arg", "update_kwarg"),
    *("inserting_after", "inserting_before", "eliminate_dead_code", "recompile"),
    *("replace_pattern", "replace_pattern_with_filters"),
}
# A helper that has changed nothing this often in a row is no longer followed.
_IDLE_CALLS = 8


def edits_graphs(code: types.CodeType) -> bool:
    return not _EDITS.isdisjoint(code.co_names)


@functools.cache
def _is_users(file: str) -> bool:
    return not file.startswith(_NOT_THE_USERS) and "/site-packages/" not in file


class Functions:
    def __init__(
        self, begin: Callable[[Step], bool], end: Callable[[Step], None], latest: Callable[[], Any]
    ) -> None:
        """`latest` gives the program of the last step, which a function may have by other ways."""
        self._begin, self._end, self._latest = begin, end, latest
        self._idle: collections.Counter[types.CodeType] = collections.Counter()
        self._tracer = self._on_call

    def follow(self, is_wanted: bool) -> None:
        if sys.gettrace() in (None, self._tracer):
            sys.settrace(self._tracer if is_wanted else None)

    def caller(self) -> tuple[str, str]:
        """The file and the function of the user's that is running."""
        frames = []
        frame: Any = sys._getframe()
        while frame is not None:
            frames += [frame] if _is_users(frame.f_code.co_filename) else []
            frame = frame.f_back
        # One that is only starting has not made the edit.
        started = [frame for frame in frames if frame.f_lineno != frame.f_code.co_firstlineno]
        code = (started or frames or [sys._getframe()])[0].f_code
        return code.co_filename, code.co_name

    def _on_call(self, frame: Any, _: str, __: Any) -> Any:
        code = frame.f_code
        if not _is_users(code.co_filename):
            caller = frame.f_back
            if caller is None or not _is_users(caller.f_code.co_filename):
                return None
        step = self._step_of(frame)
        if step is None or not self._begin(step):
            return None
        frame.f_trace_lines = False
        return functools.partial(self._on_event, step)

    def _on_event(self, step: Step, frame: Any, event: str, argument: Any) -> None:
        if event == "exception":
            step.error = argument[1]
        if event != "return":
            return
        if dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN"):
            step.result, step.error = argument, None
        before, after = step.before, step.after
        self._end(step)
        is_idle = before == after and not edits_graphs(frame.f_code)
        self._idle[frame.f_code] = self._idle[frame.f_code] + 1 if is_idle else 0

    def _step_of(self, frame: Any) -> Step | None:
        code, module = frame.f_code, frame.f_globals.get("__name__") or ""
        name = getattr(code, "co_qualname", code.co_name).rpartition("<locals>.")[2]
        is_own = _is_users(code.co_filename) and not is_upstream(module)
        is_special = code.co_name.startswith(("<", "__")) and code.co_name != "__call__"
        if is_special or code.co_flags & _RESUMED or self._idle[code] >= _IDLE_CALLS:
            return None
        is_method = "." in name or code.co_varnames[:1] == ("self",)
        if not is_own and (is_method or not is_upstream(module) or module.startswith("fxsmith")):
            return None
        names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        given = {each: frame.f_locals.get(each) for each in names}
        if any(type(value) is torch.fx.Node for value in given.values()):
            return None  # A helper, which may leave the graph half done.
        holder = holder_among(given.values())
        if holder is None and is_own and edits_graphs(code):
            holder = self._latest()
        if holder is None:
            return None
        args = tuple(given.pop(each) for each in names[: code.co_argcount])
        rest = iter(code.co_varnames[len(names) :])
        args += frame.f_locals[next(rest)] if code.co_flags & inspect.CO_VARARGS else ()
        given |= frame.f_locals[next(rest)] if code.co_flags & inspect.CO_VARKEYWORDS else {}
        name = name.removesuffix(".__call__")
        where = name_in_file(code.co_filename, name) if is_own else f"{module}:{name}"
        kind = Kind.UNJUDGED if name in _CHANGING_ON_PURPOSE else Kind.FUNCTION
        step = Step(kind, code, args, given, where, code.co_filename * is_own, is_own, holder)
        step.is_opaque = kind is Kind.UNJUDGED
        return step
