"""Measures triage on the corpus, where it is known which cases have one cause."""

from __future__ import annotations

import importlib
import itertools
import re
from dataclasses import dataclass
from pathlib import Path

from fxsmith.host import run_command

from hunt import CORPUS, REPEATS
from hunt.faults import faults_in

_SIGNATURE = re.compile(r"^  signature: (.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Triaged:
    subject: str
    fault: Path  # Below the corpus, without a suffix.
    signature: str


def score(cases: list[Triaged]) -> str:
    """Cases of two subjects never get one signature, so they would only flatter the figures."""
    pairs = [(a, b) for a, b in itertools.combinations(cases, 2) if a.subject == b.subject]
    split = [a.signature != b.signature for a, b in pairs if a.fault == b.fault]
    merged = [a.signature == b.signature for a, b in pairs if a.fault != b.fault]
    return (
        f"{sum(split)} of {len(split)} pairs with one cause are split, "
        f"{sum(merged)} of {len(merged)} pairs with two causes are merged"
    )


def main(match: str) -> int:
    importlib.import_module("executorch.exir")  # Once, for all cases.
    cases = []
    for found in faults_in([CORPUS, REPEATS]):
        if not re.search(match, found.subject):
            continue
        if found.case.is_relative_to(REPEATS):
            fault = found.case.parent.relative_to(REPEATS)
        else:
            fault = found.case.relative_to(CORPUS).with_suffix("")
        if signature := _SIGNATURE.search(run_command("repro", found.case).stdout):
            cases.append(Triaged(found.subject, fault, signature[1]))
        print(f"{fault}: {signature[1] if signature else 'no finding'}", flush=True)
    print(f"Of {len(cases)} cases, {score(cases)}")
    return 0 if cases else 3
