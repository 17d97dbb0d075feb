"""Trials of a Python pass that change the program and are compared, against the public route.

The peer exports and decomposes a model of 6 calls, and runs it twice. Both sides are in CPU
seconds. The campaign's start counts, with its import of PyTorch; the peer's does not.
"""

import argparse
import json
import runpy
import tempfile
import time
from pathlib import Path

import torch
from model_benchmark import COMMAND, measured

PASSES = Path(__file__).parents[2] / "corpus" / "passes" / "faulty.py"


def trials_a_second(subject, seconds, out):
    spent = measured(COMMAND, "fuzz", subject, "--time", seconds, "--seed=1", "--out", out)[1]
    (tally,) = json.loads((out / "report.json").read_text(encoding="utf-8"))["subjects"]
    return tally["changed_and_held"] / spent


def exports_a_second(models):
    seconds = []
    for model in models:
        source = runpy.run_path(str(model))
        start = time.process_time()
        args, kwargs = source["example_inputs"]()
        shapes = source["DYNAMIC_SHAPES"]
        program = torch.export.export(source["Model"](), args, kwargs, dynamic_shapes=shapes)
        for runner in source["Model"](), program.run_decompositions().module():
            with torch.no_grad():
                runner(*args, **kwargs)
        seconds.append(time.process_time() - start)
    return len(seconds[1:]) / sum(seconds[1:])  # The first one warms PyTorch up.


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("passes", nargs="*", default=["drop_copies_fixed", "fuse_addmm_fixed"])
    parser.add_argument("--time", default="60")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        measured(COMMAND, "gen", "--seed=1", "--count=41", "--calls=6", "--format=py", "-o", folder)
        peer = exports_a_second(sorted(folder.glob("*.py")))
        for name in options.passes:
            ours = trials_a_second(f"{PASSES}:{name}", options.time, folder / name)
            print(f"{name}: {ours:.1f} against {peer:.1f} a second, {ours / peer:.1f} times")


if __name__ == "__main__":
    main()
