"""Writes the page of findings from the corpus."""

from __future__ import annotations

import itertools
import os
import re
from pathlib import Path

from hunt import CORPUS
from hunt.faults import Fault, faults_in

_HEADINGS = {
    "arm": "Arm's passes",
    "exir": "ExecuTorch's own passes and `to_edge`",
    "lowering": "`to_executorch`",
    "torch": "PyTorch",
    "torchao": "torchao",
    "transforms": "The shared backend transforms",
    "xnnpack": "XNNPACK's passes",
}
_SMALL = 5  # Calls.


def main(output: Path) -> int:
    output.write_text(page_text(faults_in([CORPUS]), output.parent), encoding="utf-8")
    return 0


def page_text(faults: list[Fault], folder: Path) -> str:
    """Its links start from `folder`."""
    silent = sum(fault.silent for fault in faults)
    small = sum(fault.calls <= _SMALL for fault in faults)
    releases = {
        f"{package} {version}"
        for fault in faults
        for package, version in fault.versions.items()
        if package not in ("python", "fxsmith")
    }
    lines = [
        "# Faults found in PyTorch and ExecuTorch",
        "",
        f"{len(faults)} faults with distinct causes. {silent} are silent: the pass raises nothing,"
        " `validate()` accepts its result, and",
        f"that runs. {small} take at most {_SMALL} calls. Each was found by fuzzing, and its script"
        " shows it without fxsmith.",
        f"They were seen on {', '.join(sorted(releases))}. The causes are model-labelled.",
        "",
        "`scripts/hunt page` writes this page from [the corpus](../corpus/upstream/), and"
        " [`scripts/hunt replay`](upstream.md#replaying)",
        "says which faults stand on the releases that you have.",
    ]
    for family, members in itertools.groupby(faults, lambda fault: fault.case.parent.name):
        lines += ["", f"## {_HEADINGS.get(family, _as_text(family))}", ""]
        lines += ["| Subject | Cause | Rule | Silent | Calls | |", "|---|---|---|---|---|---|"]
        lines += [_row(f, folder) for f in sorted(members, key=lambda f: f.pass_name.lower())]
    return "\n".join(lines) + "\n"


def _row(fault: Fault, folder: Path) -> str:
    links = [
        f"[{label}](<{os.path.relpath(file, folder)}>)"
        for label, file in (("script", fault.script), ("case", fault.case))
    ]
    links += [f"[reported](<{fault.reported}>)"] if fault.reported else []
    cells = [_as_text(fault.pass_name), _as_text(fault.cause), f"`{fault.rule}`"]
    cells += ["yes" if fault.silent else "no", str(fault.calls), ", ".join(links)]
    return f"| {' | '.join(cells)} |"


def _as_text(text: str) -> str:
    """An underscore inside a word is no markup, and most here are."""
    return re.sub(r"[\\`*\[\]<>|&~$]|\b_|_\b", r"\\\g<0>", " ".join(text.split()))
