"""Compares `fxsmith check` with torch.export.load plus validate(), in time and in peak memory.

Each side runs in a process of its own. Times are processor times, which a busy machine changes
least. PyTorch's leaves out its imports; ours includes start-up. Exits 1 if a target is missed.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

CALLS = 4000
WEIGHT_MEGABYTES = 450
LEAST_SPEEDUP = 50
MOST_MEGABYTES = 150


@dataclass
class Cost:
    seconds: float
    megabytes: float


# PyTorch is imported only in children: a child's peak memory starts from that of its parent.
def export_model(path: Path) -> None:
    import torch

    if path.stem == "long":
        width, blocks = 16, CALLS // 4
    else:
        width = 1024
        blocks = -(-WEIGHT_MEGABYTES * 10**6 // (4 * width * width))
    layers = [(torch.nn.Linear(width, width), torch.nn.LayerNorm(width)) for _ in range(blocks)]
    model = torch.nn.Sequential(
        *(torch.nn.Sequential(fc, torch.nn.ReLU(), norm, torch.nn.Tanh()) for fc, norm in layers)
    )
    draft = path.with_suffix(".part.pt2")
    torch.export.save(torch.export.export(model, (torch.randn(2, width),)), draft)
    draft.rename(path)


def load_with_pytorch(path: Path) -> None:
    import torch._inductor.cpp_builder  # `load` would import these while it is timed.
    import torch.export.pt2_archive._package

    start = time.process_time()
    torch.export.load(path).validate()
    print(time.process_time() - start)


def measure(*command: str | Path) -> tuple[Cost, str]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout is not None
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{output}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 10**6), output


def compare(fxsmith: Path, model: Path, title: str) -> tuple[Cost, Cost]:
    if not model.exists():
        print(f"exporting {model}", file=sys.stderr)
        measure(sys.executable, __file__, "--export", model)
    runs = [measure(fxsmith, "check", model)[0] for _ in range(5)]
    ours = Cost(statistics.median(run.seconds for run in runs), max(run.megabytes for run in runs))
    process, seconds = measure(sys.executable, __file__, "--load", model)
    theirs = Cost(float(seconds), process.megabytes)
    print(f"{title} ({model.stat().st_size / 10**6:.0f} MB)")
    for name, cost in (("fxsmith check", ours), ("load + validate()", theirs)):
        print(f"  {name:<18} {cost.seconds:8.3f} s {cost.megabytes:6.0f} MB")
    return ours, theirs


def run_benchmark(fxsmith: Path, folder: Path) -> bool:
    folder.mkdir(parents=True, exist_ok=True)
    ours, theirs = compare(fxsmith, folder / "long.pt2", f"{CALLS} calls")
    speedup = theirs.seconds / ours.seconds
    megabytes = compare(fxsmith, folder / "heavy.pt2", "Large weights")[0].megabytes
    print(f"speed:  {speedup:.0f} times PyTorch's (target: at least {LEAST_SPEEDUP})")
    print(f"memory: {megabytes:.0f} MB (target: under {MOST_MEGABYTES})")
    return speedup >= LEAST_SPEEDUP and megabytes < MOST_MEGABYTES


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, metavar="FOLDER", help="keeps the models between runs")
    parser.add_argument("--fxsmith", type=Path, default=Path(__file__).parents[2] / "build/fxsmith")
    for flag, step in (("--export", export_model), ("--load", load_with_pytorch)):
        parser.add_argument(
            flag, dest="step", action="store_const", const=step, help=argparse.SUPPRESS
        )
    options = parser.parse_args()
    if options.step:
        options.step(options.path)
        return 0
    return 0 if run_benchmark(options.fxsmith, options.path) else 1


if __name__ == "__main__":
    sys.exit(main())
