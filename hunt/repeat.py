"""Files a finding whose cause the corpus has, so that the next hunt knows it too."""

from __future__ import annotations

import shutil
from pathlib import Path

from hunt import CORPUS, REPEATS
from hunt.faults import read_fault


def main(case: Path, fault: str, repeats: Path = REPEATS) -> int:
    cause = read_fault(CORPUS / f"{fault}.yaml").cause
    rule = read_fault(case).rule
    (repeats / fault).mkdir(parents=True, exist_ok=True)
    print(f"{shutil.copy(case, repeats / fault)}: {rule}, because {cause}")
    return 0
