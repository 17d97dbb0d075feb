"""Runs the scripts of faults, each in a fork, so that PyTorch is imported only once."""

from __future__ import annotations

import os
import signal
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from fxsmith.standalone.behaviour import fails_to_run, inputs_of
from fxsmith.standalone.structure import rejected_by_verifier
from fxsmith.worker.processes import finish_fork
from fxsmith.worker.script_runner import run_as_main

from hunt.faults import Fault

_SECONDS = 600


def in_fork(work: Callable[[], int]) -> tuple[int, list[str]]:
    """The exit status, and the lines that were printed."""
    sys.stdout.flush()
    with tempfile.TemporaryFile() as output:
        pid = os.fork()
        if pid == 0:
            for descriptor in 1, 2:
                os.dup2(output.fileno(), descriptor)
            sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__  # The caller may have others.
            signal.alarm(_SECONDS)
            finish_fork(work)
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        output.seek(0)
        return status, output.read().decode(errors="replace").splitlines()


def _run(script: Path) -> int:
    return run_as_main(script.read_text(encoding="utf-8"), str(script))


def state_of(fault: Fault) -> tuple[str, str]:
    """`stands`, `gone` or `unknown`, and for the last the script's last words."""
    status, lines = in_fork(lambda: _run(fault.script))
    if status == 1 and f"FAULT {fault.rule}" in lines:
        return "stands", ""
    return ("gone", "") if status == 0 else ("unknown", lines[-1] if lines else f"status {status}")


def is_silent(fault: Fault) -> bool:
    """Whether nothing raises: not the pass, not the program's verifier, and not its result."""

    def look() -> int:
        _run(fault.script)
        script = sys.modules["__main__"]
        program = script.export()
        inputs = inputs_of(program)
        after = script.run_pass(program)
        if hasattr(after, "executorch_program"):
            return 0
        return int(any(rejected_by_verifier(after)) or any(fails_to_run(after, inputs)))

    is_loud = fault.rule.startswith("crash/") or fault.rule == "result/fails-to-run"
    return not is_loud and in_fork(look)[0] == 0
