"""Trials a second through a Python pass, against torch.export plus run_decompositions alone.

A trial generates a program, builds it, applies the pass and checks every rule; where the pass
fired, it also applies it again and runs both programs. Importing PyTorch counts on neither side.
"""

import argparse
import json
import runpy
import tempfile
import time
from pathlib import Path

from fxsmith.host import run_command
from fxsmith.standalone.harness import export_as

PASS = Path(__file__).parents[2] / "corpus" / "passes" / "faulty.py:drop_copies_fixed"


def trials_a_second(folder: Path, dialect: str, subject: str, runs: int) -> float:
    out = folder / dialect
    run_command("fuzz", subject, "--dialect", dialect, "--runs", runs, "--seed", 1, "--out", out)
    report = json.loads((out / "report.json").read_text(encoding="utf-8"))
    return report["programs"] / report["seconds"]


def exports_a_second(models: list[Path], dialect: str) -> float:
    seconds = []
    for model in models:
        source = runpy.run_path(str(model))
        start = time.perf_counter()
        export_as(dialect, source["Model"](), *source["example_inputs"](), source["DYNAMIC_SHAPES"])
        seconds.append(time.perf_counter() - start)
    return len(seconds[1:]) / sum(seconds[1:])  # The first one warms PyTorch up.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--exports", type=int, default=20)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        # The generator's programs have 1 to 8 calls.
        run_command(
            "gen",
            "--seed",
            1,
            "--count",
            options.exports + 1,
            "--calls",
            4,
            "--format",
            "py",
            "-o",
            folder,
        )
        models = sorted(folder.glob("*.py"))
        exports = exports_a_second(models, "core")
        trials = trials_a_second(folder, "core", str(PASS), options.runs)
    print(f"export and run_decompositions  {exports:7.1f} a second")
    print(f"whole trials                   {trials:7.1f} a second")
    print(f"ratio                          {trials / exports:7.1f}")


if __name__ == "__main__":
    main()
