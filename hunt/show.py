"""Prints what triage needs of a run."""

from __future__ import annotations

import collections
import re
import textwrap
from pathlib import Path
from typing import Any

from hunt.reports import fire_rate, line_coverage, percent, read_report, trials_of

_REASONS_SHOWN = 4


def main(run: Path, match: str, lines: bool) -> int:
    report = read_report(run)
    for subject in report["subjects"]:
        if re.search(match, subject["name"]):
            _print_subject(subject, lines)
    for finding in report["findings"]:
        if re.search(match, finding["subject"]) and not finding["known"]:
            _print_finding(finding, run)
    return 0


def _print_subject(subject: dict[str, Any], lines: bool) -> None:
    counts = [f"{subject[key]} {key}" for key in ("failed", "refused", "unchecked", "tool_errors")]
    print(
        f"{subject['name'].rpartition(':')[2]}: {trials_of(subject)} trials,"
        f" fired in {percent(fire_rate(subject))}, lines {percent(line_coverage(subject))};",
        ", ".join(count for count in counts if not count.startswith("0 ")),
    )
    for reason, count in collections.Counter(subject["reasons"]).most_common(_REASONS_SHOWN):
        print(f"    {count} {reason[:200]}")
    unreached = collections.defaultdict(list)
    for line in subject["unreached_lines"] if lines else ():
        unreached[Path(line["file"]).name].append(line["line"])
    for file, numbers in unreached.items():
        print(f"    unreached in {file}:", *sorted(numbers))


def _print_finding(finding: dict[str, Any], run: Path) -> None:
    print(f"\n{run / finding['case']}: {finding['hits']} hits, {finding['calls']} calls")
    if not finding["confirmed"]:
        print(f"  unconfirmed: {finding['why_unconfirmed']}")
    print(f"  {finding['rule']}: {finding['message']}", finding["site"] or "")
    for side in "before", "after":
        if finding[side]:
            print(f"  {side}:\n{textwrap.indent(finding[side].rstrip(), '    ')}")
