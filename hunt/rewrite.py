"""Writes the scripts of the corpus again, as the present fxsmith does for their cases."""

from __future__ import annotations

import importlib
import os
import statistics
import tempfile
from pathlib import Path

from fxsmith.host import run_command

from hunt.faults import Fault, faults_in, read_fault

_CONFIRMED = 1
_NO_TIME_TO_SHRINK = 1e-6


def main(paths: list[Path]) -> int:
    """A case that no longer shows its fault keeps its script, and the status is then 3."""
    importlib.import_module("executorch.exir")  # Once, for all cases.
    faults, kept = faults_in(paths), 0
    for fault in faults:
        with tempfile.TemporaryDirectory() as folder:
            case = Path(folder, "case.yaml")
            done = run_command("reduce", fault.case, "--time", _NO_TIME_TO_SHRINK, "-o", case)
            if done.returncode == _CONFIRMED:
                fault.case.write_text(_with_rule(fault, read_fault(case).rule), encoding="utf-8")
                fault.script.write_bytes(read_fault(case).script.read_bytes())
            else:
                kept += 1
                print(f"kept {os.path.relpath(fault.script)}: {done.stdout.partition(chr(10))[0]}")
    lengths = [len(fault.script.read_bytes().splitlines()) for fault in faults]
    median, within = statistics.median(lengths), sum(length <= 60 for length in lengths)
    print(f"{len(faults)} scripts: {median:g} lines at the median, {within} within 60")
    return 3 if kept else 0


def _with_rule(fault: Fault, rule: str) -> str:
    """A later release of fxsmith may name the same symptom by another."""
    text = fault.case.read_text(encoding="utf-8")
    return text.replace(f"\n  rule: {fault.rule}\n", f"\n  rule: {rule}\n", 1)
