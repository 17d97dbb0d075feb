"""One campaign on the catalogue. This process imports upstream once, and serves every subject."""

from __future__ import annotations

import gc
import re
import subprocess
import sys
from pathlib import Path

from fxsmith.errors import InputError
from fxsmith.host import find_command, run_command
from fxsmith.subject.loading import locate

from hunt import CORPUS, REPEATS


def catalogued_subjects() -> list[str]:
    listed = subprocess.run([find_command(), "list", "subjects"], capture_output=True, text=True)
    if listed.returncode:
        raise InputError(listed.stderr.strip())
    return listed.stdout.split()


def main(
    match: str, time: float, runs: int | None, seed: int | None, jobs: int, fresh: bool, out: Path
) -> int:
    subjects = [name for name in catalogued_subjects() if re.search(match, name)]
    subjects = _installed(subjects)
    if not subjects:
        raise InputError(f"no installed subject of the catalogue matches '{match}'")
    options: list[object] = ["--time", time] if runs is None else ["--runs", runs]
    options += [] if seed is None else ["--seed", seed]
    options += [] if fresh else ["--baseline", CORPUS, "--baseline", REPEATS]
    done = run_command("fuzz", *subjects, *options, "--jobs", jobs, "--out", out, shown=True)
    return done.returncode


def _installed(subjects: list[str]) -> list[str]:
    """Releases add and drop passes, and one that is missing must not end the hunt."""
    found = []
    for subject in subjects:
        try:
            locate(subject, Path())
            found.append(subject)
        except InputError as error:
            print(f"left out {subject}: {error}", file=sys.stderr)
    gc.freeze()
    return found
