"""Runs the scripts of faults, each in a fork, so that PyTorch is imported only once."""

from __future__ import annotations

import contextlib
import gc
import importlib
import os
import signal
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from fxsmith.worker.processes import finish_fork
from fxsmith.worker.script_runner import prepare_for, run_as_main

from hunt.faults import Fault

_SECONDS = 600


def import_upstream(faults: list[Fault]) -> None:
    """Once, for every fork. What a script needs and this release lacks, the script says itself."""
    importlib.import_module("torch._dynamo")
    for fault in faults:
        with contextlib.suppress(ImportError):
            prepare_for(fault.script.read_text(encoding="utf-8"))
    gc.freeze()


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
