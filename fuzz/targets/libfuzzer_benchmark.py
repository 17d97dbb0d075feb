"""Runs for each CPU second of libFuzzer under ASan and UBSan, against an optimised campaign."""

import argparse
import json
import os
import re
import resource
import subprocess
import tempfile
from pathlib import Path

BUILD = Path(__file__).parents[2] / "build"
SUBJECTS = {
    "fuzz_pass": "lift-constants",
    "fuzz_pipeline": "lift-constants,fold-constants,to-out-variant",
}


def timed(*command, **options):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run(command, check=True, capture_output=True, text=True, **options)
    return done.stderr, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--time", default="20")
    seconds = parser.parse_args().time
    for target, subject in SUBJECTS.items():
        with tempfile.TemporaryDirectory() as out:
            options = ["--time", seconds, "--seed", "1", "--out", out]
            spent = timed(BUILD / "fxsmith", "fuzz", subject, *options)[1]
            trials = json.loads((Path(out) / "report.json").read_text())["programs"] / spent
            fixed = os.environ | {"FXSMITH_SUBJECT": subject}
            options = [f"-max_total_time={seconds}", "-seed=1"]
            log, spent = timed(BUILD / "fuzz" / target, *options, env=fixed, cwd=out)
        runs = int(re.search(r"Done (\d+) runs", log)[1]) / spent
        print(f"{target} on {subject}: {runs:.0f} against {trials:.0f}, 1/{trials / runs:.1f}")


if __name__ == "__main__":
    main()
