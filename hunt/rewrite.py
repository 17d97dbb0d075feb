"""Grades the faults of the corpus again, and writes their cases and scripts as fxsmith now does."""

from __future__ import annotations

import dataclasses
import os
import statistics
import tempfile
from pathlib import Path

from fxsmith.host import run_command

from hunt.faults import faults_in, read_fault
from hunt.keep import store
from hunt.scripts import import_upstream

_CONFIRMED = 1
_NO_TIME_TO_SHRINK = 1e-6


def main(paths: list[Path]) -> int:
    """A case that no longer shows its fault stays as it is, and the status is then 3."""
    faults, left = faults_in(paths), 0
    import_upstream(faults)
    for fault in faults:
        with tempfile.TemporaryDirectory() as folder:
            case = Path(folder, "out", "case.yaml")
            done = run_command("reduce", fault.case, "--time", _NO_TIME_TO_SHRINK, "-o", case)
            if done.returncode == _CONFIRMED:
                found = dataclasses.replace(read_fault(case), guilty=fault.guilty)
                store(found, fault.case, fault.cause, fault.reported, fault.is_common)
        left += done.returncode != _CONFIRMED
        state = read_fault(fault.case).reach if done.returncode == _CONFIRMED else "not shown"
        print(f"{state:13}{os.path.relpath(fault.case)}", flush=True)
    lengths = [len(fault.script.read_bytes().splitlines()) for fault in faults]
    median, within = statistics.median(lengths), sum(length <= 60 for length in lengths)
    print(f"{len(faults)} scripts: {median:g} lines at the median, {within} within 60")
    return 3 if left else 0
