"""Prints, as Markdown, how far a run got with each subject."""

from __future__ import annotations

import collections
import statistics
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from hunt.reports import fire_rate, line_coverage, percent, read_report, trials_of

_SHARED_BY = 5  # A file that so many subjects reach holds base classes and utilities.


def main(run: Path) -> int:
    report = read_report(run)
    subjects = report["subjects"]
    confirmed = [finding for finding in report["findings"] if finding["confirmed"]]
    users = collections.Counter(file for subject in subjects for file in subject["lines_by_file"])
    shared = {file for file, count in users.items() if count >= _SHARED_BY}
    print(
        f"{len(subjects)} subjects, {report['programs']:,} trials, {report['tool_errors']} tool"
        f" errors, {len(confirmed)} confirmed findings and"
        f" {len(report['findings']) - len(confirmed)} unconfirmed ones.\nMedians: fired in"
        f" {_median(map(fire_rate, subjects))}, reached"
        f" {_median(line_coverage(subject, shared) for subject in subjects)} of their own lines and"
        f" {_median(map(line_coverage, subjects))} of all lines.\n"
    )
    print(
        "| Package | Subject | Trials | Fired | Own lines | All lines | Seconds to each finding |"
    )
    print("|---|---|---|---|---|---|---|")
    for subject in subjects:
        print(_row(subject, shared, [f for f in confirmed if f["subject"] == subject["name"]]))
    return 0


def _median(shares: Iterable[float | None]) -> str:
    known = [share for share in shares if share is not None]
    return percent(statistics.median(known) if known else None)


def _row(subject: dict[str, Any], shared: set[str], findings: list[dict[str, Any]]) -> str:
    module, _, name = subject["name"].rpartition(":")
    package = next(p for p in module.split(".") if p not in ("executorch", "backends", "fxsmith"))
    shares = fire_rate(subject), line_coverage(subject, shared), line_coverage(subject)
    seconds = sorted(finding["subject_seconds"] for finding in findings)
    cells = [package, f"`{name}`", str(trials_of(subject)), *map(percent, shares)]
    return f"| {' | '.join(cells)} | {', '.join(f'{each:.1f}' for each in seconds)} |"
