"""How many passes of the backends that the catalogue lacks fire within 300 trials.

A pass counts if it imports here, can be made without arguments or from the program, and its source
edits a graph. Run it with `python` on PYTHONPATH.
"""

import argparse
import contextlib
import importlib
import inspect
import json
import random
import re
import tempfile
from pathlib import Path

import executorch.backends
from fxsmith.host import run_command
from fxsmith.subject.forms import parameters_of
from torch.fx.passes.infra.pass_base import PassBase

FOLDERS = [
    "qualcomm/_passes",
    "vulkan/_passes",
    "samsung/_passes",
    "nxp/aten_passes",
    "nxp/edge_passes",
    "cadence/aot",
]
EDITS = re.compile(
    r"create_node|\.call_function|replace_all_uses_with|replace_input_with|erase_node"
    r"|replace_pattern|super\(\)\.call_operator|\.(args|kwargs|target) = |update_arg"
)


def rewriting_passes():
    root = Path(next(iter(executorch.backends.__path__)))
    for file in (file for folder in FOLDERS for file in sorted((root / folder).glob("[a-z]*.py"))):
        name = ".".join(["executorch.backends", *file.relative_to(root).with_suffix("").parts])
        if not re.search(r"^class \w+\(.*Pass", file.read_text(), re.MULTILINE):
            continue
        with contextlib.suppress(Exception):
            for kind in vars(importlib.import_module(name)).values():
                is_own = inspect.isclass(kind) and kind.__module__ == name
                if not is_own or not issubclass(kind, PassBase) or inspect.isabstract(kind):
                    continue
                needs = [parameter.name for parameter in parameters_of(kind)[0]]
                if all("program" in n for n in needs) and EDITS.search(inspect.getsource(kind)):
                    yield f"{name}:{kind.__name__}"


def outcome(subject, seed):
    """Most fire at once, and the first trials of a longer run are those of a shorter one."""
    for runs, findings in (12, 1), (50, 100), (300, 100):
        with tempfile.TemporaryDirectory() as out:
            budget = ["--runs", runs, "--seed", seed, "--max-findings", findings]
            done = run_command("fuzz", subject, *budget, "--out", out)
            if done.returncode == 2:
                return False, done.stderr.strip().splitlines()[-1]
            report = json.loads((Path(out) / "report.json").read_text())
        if report["changed"]:
            return True, f"{report['changed']} of {report['programs']} trials"
    return False, done.stdout.rpartition(f"{subject}: ")[2].strip()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--match", default="")
    options = parser.parse_args()
    passes = list(rewriting_passes())
    sample = random.Random(options.seed).sample(passes, min(options.sample, len(passes)))
    fired = []
    for subject in filter(re.compile(options.match).search, sample):
        has_fired, detail = outcome(subject, options.seed)
        fired.append(has_fired)
        print(f"{'fired' if has_fired else 'SILENT'} {subject}: {detail}", flush=True)
    print(f"{sum(fired)} of {len(fired)} fired, from {len(passes)} passes")


if __name__ == "__main__":
    main()
