"""Runs a script or a module as Python would. PyTorch is imported only when the script does so."""

from __future__ import annotations

import builtins
import importlib.machinery
import os
import runpy
import socket
import sys
import types
from typing import Any

from fxsmith.probes.patching import when_imported


def main() -> None:
    """The arguments are the engine's descriptor, then what would have followed `python`."""
    engine = socket.socket(fileno=int(sys.argv[1]))
    engine.set_inheritable(False)
    words = sys.argv[2:]
    sessions = []

    def start_session(_: Any) -> None:
        from fxsmith import releases

        if releases.TOO_OLD:
            sys.exit(releases.TOO_OLD)
        from fxsmith.watching.session import Session

        sessions.append(Session(engine))

    when_imported("torch", start_session)
    sys.path.append(sys.path.pop(0))
    try:
        _run_module(words[1:]) if words[0] == "-m" else _run_script(words)
    except Exception as error:
        trace = error.__traceback__
        while trace is not None and trace.tb_frame.f_code.co_filename == __file__:
            trace = trace.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        sys.exit(1)
    finally:
        for session in sessions:
            session.finish()


def _run_module(words: list[str]) -> None:
    sys.argv = words
    sys.path.insert(0, os.getcwd())
    runpy.run_module(words[0], run_name="__main__", alter_sys=True)


def _run_script(words: list[str]) -> None:
    """`runpy` would change its first argument, and put `__main__` back before the last findings."""
    sys.argv, path = words, os.path.abspath(words[0])
    sys.path.insert(0, os.path.dirname(os.path.realpath(path)))
    loader = importlib.machinery.SourceFileLoader("__main__", path)
    script = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(script).update(__file__=path, __loader__=loader, __builtins__=builtins, __cached__=None)
    exec(compile(loader.get_data(path), path, "exec", dont_inherit=True), vars(script))
