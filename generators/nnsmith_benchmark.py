"""Generation of ten operators, against NNSmith in the same run.

python3 -m venv nnsmith-env && nnsmith-env/bin/pip install nnsmith torch
nnsmith-env/bin/python generators/nnsmith_benchmark.py build/release/benchmarks
"""

import argparse
import json
import subprocess
import time

from nnsmith.graph_gen import model_gen
from nnsmith.materialize.torch import TorchModelCPU


def nnsmith_seconds(programs: int) -> float:
    """Its symbolic generation alone: no concrete model, no weights, no run."""
    operators = TorchModelCPU.operators()
    start = time.process_time()
    for seed in range(programs):
        model_gen(opset=operators, max_nodes=10, seed=seed, timeout_ms=10_000)
    return (time.process_time() - start) / programs


def fxsmith_seconds(benchmarks: str) -> float:
    """A whole program, with its weights and the value of every node."""
    command = [benchmarks, "--benchmark_filter=^generate$", "--benchmark_format=json"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return report["benchmarks"][0]["cpu_time"] / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmarks", help="the program that `make benchmarks` builds")
    parser.add_argument("--programs", type=int, default=200)
    options = parser.parse_args()
    theirs, ours = nnsmith_seconds(options.programs), fxsmith_seconds(options.benchmarks)
    print(f"NNSmith {theirs * 1e3:.1f} ms, fxsmith {ours * 1e3:.3f} ms: {theirs / ours:.0f} times")


if __name__ == "__main__":
    main()
