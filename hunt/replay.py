"""Says which faults of the corpus stand on the releases that are installed."""

from __future__ import annotations

import collections
import os
from pathlib import Path

from hunt.faults import faults_in
from hunt.scripts import import_upstream, state_of


def main(paths: list[Path]) -> int:
    """1 if a fault stands, else 3 if a script could not tell or there was none, else 0."""
    faults = faults_in(paths)
    import_upstream(faults)
    counts: collections.Counter[str] = collections.Counter()
    for fault in faults:
        state, why = state_of(fault)
        counts[state] += 1
        print(f"{state:8}{os.path.relpath(fault.script)}{f': {why}' if why else ''}", flush=True)
    print(f"{counts['stands']} stand, {counts['gone']} are gone, {counts['unknown']} unknown")
    if counts["stands"]:
        return 1
    return 3 if counts["unknown"] or not faults else 0
