"""The faults of the corpus. Each is a case, named by its cause, with a script beside it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import yaml
from fxsmith.errors import InputError

REACHES = ("wrong-result", "fails", "isolated", "unknown")
_CALL = re.compile(r"^.*? = (?:\w+\.)+\w+\(", re.MULTILINE)  # Only an operator has dots.


@dataclass(frozen=True)
class Fault:
    case: Path
    cause: str
    subject: str
    rule: str
    reach: str
    guilty: str  # The pass, or else the runtime or the subject.
    is_common: bool  # An ordinary model is likely to meet it.
    versions: dict[str, str]
    reported: str
    calls: int  # In the top-level graph, `getitem` aside.

    @property
    def pass_name(self) -> str:
        return self.guilty.rpartition(":")[2]

    @property
    def reaches_users(self) -> bool:
        return self.reach in REACHES[:2]

    @property
    def script(self) -> Path:
        """A campaign gives it a suffix, and the corpus does not."""
        suffixed = self.case.with_name(f"{self.case.stem}_repro.py")
        return suffixed if suffixed.exists() else self.case.with_suffix(".py")


def read_fault(case: Path) -> Fault:
    try:
        fields = yaml.load(case.read_bytes(), yaml.BaseLoader)
        finding = fields["finding"]
        return Fault(
            case,
            fields["name"],
            ",".join(fields["passes"]),
            finding["rule"],
            finding.get("reach", "unknown"),
            finding.get("pass", fields["passes"][-1]),
            "common" in fields.get("tags", []),
            finding.get("versions", {}),
            finding.get("reported", ""),
            len(_CALL.findall(fields["program"]["graph"])),
        )
    except (yaml.YAMLError, KeyError, TypeError) as error:
        raise InputError(f"{case} is no reduced finding: {error!r}") from error


def faults_in(paths: Iterable[Path]) -> list[Fault]:
    cases = [c for p in paths for c in (sorted(p.rglob("*.yaml")) if p.is_dir() else [p])]
    return [read_fault(case.with_suffix(".yaml")) for case in cases]
