"""Writes the page of findings from the corpus."""

from __future__ import annotations

import collections
import itertools
import os
import re
from pathlib import Path

from hunt import CORPUS
from hunt.faults import REACHES, Fault, faults_in

_HEADINGS = {
    "arm": "Arm's backend",
    "exir": "ExecuTorch's own passes and `to_edge`",
    "lowering": "`to_executorch`",
    "inductor": "Inductor",
    "onnx": "The exporter to ONNX, and ONNX Runtime",
    "openvino": "OpenVINO's converter and its CPU plugin",
    "runtime": "ExecuTorch's kernels",
    "torch": "PyTorch",
    "torchao": "torchao",
    "transforms": "The shared backend transforms",
    "xnnpack": "XNNPACK's backend",
}


def main(output: Path) -> int:
    output.write_text(page_text(faults_in([CORPUS]), output.parent), encoding="utf-8")
    return 0


def page_text(faults: list[Fault], folder: Path) -> str:
    """Its links start from `folder`."""
    counts = collections.Counter(fault.reach for fault in faults)
    releases = {
        f"{package} {version}"
        for fault in faults
        for package, version in fault.versions.items()
        if package not in ("python", "fxsmith")
    }
    lines = [
        "# Faults found in PyTorch and ExecuTorch",
        "",
        f"{len(faults)} faults with distinct causes, from [the hunt](upstream.md). In a public flow"
        f" {counts['wrong-result']} give a wrong result",
        f"with no error, and {counts['fails']} make it fail; see"
        " [reach](python-passes.md#reach). Each script shows its fault without fxsmith.",
        f"They were seen on {', '.join(sorted(releases))}, and on the runtimes that"
        " `requirements-dev.txt` pins.",
        "The causes are model-labelled; where the code is compiled, they only say what happens.",
        "",
        "`scripts/hunt page` writes this page from [the corpus](../corpus/upstream/), and"
        " [`scripts/hunt replay`](upstream.md#replaying)",
        "says which faults stand on the releases that you have.",
    ]
    lines += ["", *_counts_by_flow(faults), "", "## Most likely to hit an ordinary model", ""]
    lines += ["This choice is model-labelled too.", ""]
    lines += _table([fault for fault in faults if fault.is_common], folder)
    for family, members in itertools.groupby(faults, lambda fault: fault.case.parent.name):
        lines += ["", f"## {_HEADINGS.get(family, _as_text(family))}", ""]
        lines += _table(list(members), folder)
    return "\n".join(lines) + "\n"


def _flow_of(fault: Fault) -> str:
    file, _, name = fault.subject.rpartition(":")
    return (Path(file).stem if file.endswith(".py") else name) if fault.reaches_users else ""


def _counts_by_flow(faults: list[Fault]) -> list[str]:
    counts = collections.Counter((_flow_of(fault), fault.reach) for fault in faults)
    lines = [f"| Shown by | {' | '.join(REACHES)} |", "|---" * (len(REACHES) + 1) + "|"]
    for flow in sorted({flow for flow, _ in counts}, key=lambda name: (not name, name)):
        cells = [str(counts[flow, reach] or "") for reach in REACHES]
        lines.append(f"| {_as_text(flow) or 'the pass alone'} | {' | '.join(cells)} |")
    return lines


def _table(faults: list[Fault], folder: Path) -> list[str]:
    faults = sorted(faults, key=lambda f: (REACHES.index(f.reach), f.pass_name.lower(), f.case))
    head = ["| In | Cause | Reach | Rule | Calls | |", "|---|---|---|---|---|---|"]
    return head + [_row(fault, folder) for fault in faults]


def _row(fault: Fault, folder: Path) -> str:
    links = [
        f"[{label}](<{os.path.relpath(file, folder)}>)"
        for label, file in (("script", fault.script), ("case", fault.case))
    ]
    links += [f"[reported](<{fault.reported}>)"] if fault.reported else []
    reach = fault.reach + f" in {_as_text(_flow_of(fault))}" * fault.reaches_users
    cells = [_as_text(fault.pass_name), _as_text(fault.cause), reach, f"`{fault.rule}`"]
    cells += [str(fault.calls), ", ".join(links)]
    return f"| {' | '.join(cells)} |"


def _as_text(text: str) -> str:
    """An underscore inside a word is no markup, and most here are."""
    return re.sub(r"[\\`*\[\]<>|&~$]|\b_|_\b", r"\\\g<0>", " ".join(text.split()))
