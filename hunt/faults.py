"""The faults of the corpus. Each is a case, named by its cause, with a script beside it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import yaml
from fxsmith.errors import InputError

SILENT = "silent"  # A case's tag.
_CALL = re.compile(r"^.*? = (?:\w+\.)+\w+\(", re.MULTILINE)  # Only an operator has dots.


@dataclass(frozen=True)
class Fault:
    case: Path
    cause: str
    subject: str
    rule: str
    silent: bool
    versions: dict[str, str]
    reported: str
    calls: int  # In the top-level graph, `getitem` aside.

    @property
    def pass_name(self) -> str:
        return self.subject.rpartition(":")[2]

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
            SILENT in fields.get("tags", []),
            finding.get("versions", {}),
            finding.get("reported", ""),
            len(_CALL.findall(fields["program"]["graph"])),
        )
    except (yaml.YAMLError, KeyError, TypeError) as error:
        raise InputError(f"{case} is no reduced finding: {error!r}") from error


def faults_in(paths: Iterable[Path]) -> list[Fault]:
    cases = [c for p in paths for c in (sorted(p.rglob("*.yaml")) if p.is_dir() else [p])]
    return [read_fault(case.with_suffix(".yaml")) for case in cases]
