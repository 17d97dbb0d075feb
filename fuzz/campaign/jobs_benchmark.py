"""Trials a second with two jobs against one, in one run. Run it with `python` on PYTHONPATH."""

import argparse
import json
import tempfile
from pathlib import Path

import torch._dynamo  # noqa: F401  Once here, and not for each run.
from fxsmith.host import run_command

PASSES = Path(__file__).parents[2] / "corpus" / "passes" / "faulty.py"
SUBJECTS = ["lift-constants", f"{PASSES}:fuse_addmm_fixed"]


def trials_a_second(subject: str, jobs: int, seconds: float) -> float:
    with tempfile.TemporaryDirectory() as out:
        run_command("fuzz", subject, "--jobs", jobs, "--time", seconds, "--seed", 1, "--out", out)
        report = json.loads((Path(out) / "report.json").read_text())
    return report["programs"] / report["seconds"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subjects", nargs="*", default=SUBJECTS)
    parser.add_argument("--time", type=float, default=20)
    options = parser.parse_args()
    for subject in options.subjects:
        one, two = (trials_a_second(subject, jobs, options.time) for jobs in (1, 2))
        print(f"{subject}: {one:.1f} and {two:.1f} trials a second, {two / one:.2f} times as many")


if __name__ == "__main__":
    main()
