"""Reads the report of a campaign."""

from __future__ import annotations

import json
from collections.abc import Collection
from pathlib import Path
from typing import Any


def read_report(run: Path) -> dict[str, Any]:
    return json.loads((run / "report.json").read_text(encoding="utf-8"))


def trials_of(subject: dict[str, Any]) -> int:
    return sum(subject[key] for key in ("held", "failed", "refused", "unchecked", "tool_errors"))


def fire_rate(subject: dict[str, Any]) -> float:
    return subject["changed"] / max(trials_of(subject), 1)


def line_coverage(subject: dict[str, Any], without: Collection[str] = ()) -> float | None:
    """`without` some files. None for a whole stage, whose lines are not followed."""
    lines = subject["lines"] - sum(subject["lines_by_file"].get(file, 0) for file in without)
    unreached = sum(line["file"] not in without for line in subject["unreached_lines"])
    return 1 - unreached / lines if lines else None


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"
