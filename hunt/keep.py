"""Puts a finding that triage judged real into the corpus."""

from __future__ import annotations

import json
import re
import subprocess
import sys
from pathlib import Path

from fxsmith.errors import InputError

from hunt.faults import SILENT, read_fault
from hunt.scripts import is_silent, state_of


def main(case: Path, stem: Path, cause: str, reported: str) -> int:
    fault = read_fault(case)
    state, why = state_of(fault)
    if state != "stands":
        raise InputError(f"{fault.script} does not show the fault: {why or state}")
    silent = is_silent(fault)
    text = triaged(case.read_text(encoding="utf-8"), cause, silent, reported)
    stem.parent.mkdir(parents=True, exist_ok=True)
    stem.with_suffix(".py").write_bytes(fault.script.read_bytes())
    subprocess.run(
        [sys.executable, "-m", "ruff", "format", "-q", stem.with_suffix(".py")], check=True
    )
    stem.with_suffix(".yaml").write_text(text, encoding="utf-8")
    print(f"{stem}: {fault.rule}, {'silent' if silent else 'not silent'}")
    return 0


def triaged(text: str, cause: str, silent: bool, reported: str) -> str:
    """Edits the text, since another YAML writer would spoil the layout of the graph."""
    text = re.sub(r"^(tags|  reported): .*\n", "", text, flags=re.MULTILINE)
    name = f"name: {json.dumps(cause, ensure_ascii=False)}\n" + (f"tags: [{SILENT}]\n" * silent)
    text = re.sub(r"^name: .*\n", lambda _: name, text, count=1, flags=re.MULTILINE)
    link = f"  reported: {json.dumps(reported)}\n" if reported else ""
    return text.replace("\nfinding:\n", f"\nfinding:\n{link}", 1)
