"""Seconds to the first finding on each faulty pass of corpus/passes, aimed against blind.

PyTorch is imported once, and that is not counted. Run it with `python` on PYTHONPATH.
"""

import argparse
import json
import statistics
import tempfile
from pathlib import Path

import executorch.exir  # noqa: F401  Once here, and not for each run.
from fxsmith.host import run_command

ROOT = Path(__file__).parents[2]
PASSES = ROOT / "corpus" / "passes"


def first_finding(name: str, seed: int, limit: float, flags: list[str]) -> tuple[float, int, int]:
    """Seconds, trials and calls. With no confirmed finding: the limit, the trials, and -1."""
    with tempfile.TemporaryDirectory() as out:
        command = ["fuzz", f"{PASSES / 'faulty.py'}:{name}"]
        command += ["--seed", str(seed), "--time", str(limit), "--max-findings", "1", *flags]
        run_command(*command, "--out", out)
        report = json.loads((Path(out) / "report.json").read_text())
    confirmed = [finding for finding in report["findings"] if finding["confirmed"]]
    if not confirmed:
        return limit, report["programs"], -1
    return confirmed[0]["seconds"], report["programs"], confirmed[0]["calls"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("passes", nargs="*")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--blind-seeds", type=int, default=1)
    parser.add_argument("--time", type=float, default=60)
    options = parser.parse_args()
    print("pass, mode: found, median and worst seconds, median trials, most calls")
    for name in options.passes or json.loads((PASSES / "index.json").read_text()):
        for flags, seeds in (([], options.seeds), (["--blind"], options.blind_seeds)):
            runs = [first_finding(name, seed + 1, options.time, flags) for seed in range(seeds)]
            if runs:
                seconds, trials, calls = zip(*runs, strict=True)
                found = sum(count >= 0 for count in calls)
                print(
                    f"{name}, {'blind' if flags else 'aimed'}: {found}/{seeds},"
                    f" {statistics.median(seconds):.1f}, {max(seconds):.1f},"
                    f" {statistics.median(trials):.0f}, {max(calls)}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
