"""Fuzzes faulty passes from their names alone, and says whether their own mistakes are found.

A finding is the pass's mistake if the fixed pass does not fail on its case. Seconds run to its
first hit, and leave out the import of PyTorch. Run it with `python` on PYTHONPATH.
"""

import argparse
import json
import statistics
import tempfile
from pathlib import Path

import executorch.exir  # noqa: F401  Once here, and not for each run.
from fxsmith.host import run_command

FUSIONS = Path(__file__).parents[2] / "corpus" / "fusions"


def fuzzed(subject, out, *options):
    run_command("fuzz", subject, *options, "--out", out)
    return json.loads((Path(out) / "report.json").read_text())


def seconds_to_the_mistake(faulty, fixed, *options):
    """Another fault may come first, so the run is made again with room for more."""
    for most in 1, 3, 100:
        with tempfile.TemporaryDirectory() as out:
            findings = fuzzed(faulty, out, "--max-findings", most, *options)["findings"]
            for finding in filter(lambda it: it["confirmed"], findings):
                case = Path(out) / finding["case"]
                if run_command("repro", case, "--subject", fixed).returncode in (0, 3):
                    return finding["seconds"]
        if len(findings) < most:
            break
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="*", help="file.py:faulty=fixed; by default corpus/fusions")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--time", type=float, default=50)
    parser.add_argument("--fixed-runs", type=int, default=400)
    parser.add_argument("--no-hindsight", action="store_true")
    options = parser.parse_args()
    own = json.loads((FUSIONS / "index.json").read_text())
    pairs = [pair.split("=") for pair in options.pairs] or [(f"{FUSIONS / k}", own[k]) for k in own]
    flags = ["--no-hindsight"] * options.no_hindsight
    print("| Pass | Found | Median seconds | Worst | The fixed one fired | Its findings |")
    print("|---|---|---|---|---|---|")
    for faulty, name in pairs:
        fixed = f"{faulty.rpartition(':')[0]}:{name}"
        runs = [
            seconds_to_the_mistake(
                faulty, fixed, "--seed", seed + 1, "--time", options.time, *flags
            )
            for seed in range(options.seeds)
        ]
        found = [seconds for seconds in runs if seconds is not None]
        times = f"{statistics.median(found):.1f} | {max(found):.1f}" if found else " | "
        with tempfile.TemporaryDirectory() as out:
            report = fuzzed(fixed, out, "--seed", 1, "--runs", options.fixed_runs, *flags)
        alarms = ", ".join(sorted({it["rule"] for it in report["findings"] if it["confirmed"]}))
        print(
            f"| `{faulty.rpartition(':')[2]}` | {len(found)} of {len(runs)} | {times} |"
            f" {report['changed'] / max(report['programs'], 1):.0%} | {alarms} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
