"""Puts a finding that triage judged real into the corpus."""

from __future__ import annotations

import json
import re
import shutil
from pathlib import Path

from fxsmith.errors import InputError

from hunt import CORPUS, REPEATS
from hunt.faults import Fault, read_fault
from hunt.scripts import state_of


def main(case: Path, stem: Path, cause: str, reported: str, common: bool = False) -> int:
    fault = in_flow(found := read_fault(case))
    state, why = state_of(fault)
    if state != "stands":
        raise InputError(f"{fault.script} does not show the fault: {why or state}")
    store(found, stem, cause, reported, common)
    print(f"{stem}: {fault.rule}, {fault.reach}")
    return 0


def in_flow(fault: Fault) -> Fault:
    """As a user would meet it, if grading has found a flow that shows it."""
    cases = (folder / "flows" / fault.case.name for folder in fault.case.parents[:2])
    return next((read_fault(case) for case in cases if case.exists()), fault)


def store(found: Fault, stem: Path, cause: str, reported: str, common: bool) -> None:
    kept = in_flow(found)
    stem.parent.mkdir(parents=True, exist_ok=True)
    if kept is not found and stem.resolve().is_relative_to(CORPUS):
        # A hunt on the pass alone must still know it.
        repeats = REPEATS / stem.resolve().relative_to(CORPUS).with_suffix("")
        repeats.mkdir(parents=True, exist_ok=True)
        shutil.copy(found.case, repeats / "alone.yaml")
    text = _triaged(kept.case.read_text(encoding="utf-8"), cause, found.guilty, reported, common)
    stem.with_suffix(".py").write_bytes(kept.script.read_bytes())
    stem.with_suffix(".yaml").write_text(text, encoding="utf-8")


def _triaged(text: str, cause: str, guilty: str, reported: str, common: bool) -> str:
    """Edits the text, since another YAML writer would spoil the layout of the graph."""
    text = re.sub(r"^(tags|  reported|  pass): .*\n", "", text, flags=re.MULTILINE)
    name = f"name: {json.dumps(cause, ensure_ascii=False)}\n" + "tags: [common]\n" * common
    text = re.sub(r"^name: .*\n", lambda _: name, text, count=1, flags=re.MULTILINE)
    added = f"  pass: {json.dumps(guilty)}\n"
    added += f"  reported: {json.dumps(reported)}\n" if reported else ""
    return text.replace("\nfinding:\n", f"\nfinding:\n{added}", 1)
