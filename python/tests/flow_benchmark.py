"""Programs of 7 calls judged by each flow, against the plain public route, and whether both agree.

The peer exports each model, lowers it and runs it once, with no cache and no comparison. Both sides
are in CPU seconds, and leave out their start: what they take for the first few programs alone.
A short campaign then shows what a finding costs, in plain lowerings.
"""

import argparse
import json
import os
import runpy
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

from model_benchmark import COMMAND, measured

FLOWS = ["xnnpack-int8", "tosa-fp", "xnnpack", "onnxruntime", "portable"]  # The slowest first.
FIRST, MOST_TIMED = 2, 60


def run_plainly(name, script):
    import torch
    from fxsmith.standalone import callables, emitted, other_runtimes
    from fxsmith.standalone.behaviour import inputs_of
    from fxsmith.subject.loading import locate

    model = runpy.run_path(script)
    args, kwargs = model["example_inputs"]()
    shapes = model["DYNAMIC_SHAPES"]
    program = torch.export.export(model["Model"](), args, kwargs, dynamic_shapes=shapes)
    lowered, inputs = locate(name, Path()).value(program), inputs_of(program)
    if name == "onnxruntime":
        other_runtimes.results_on_onnxruntime(lowered, inputs)
    elif name.startswith("tosa"):
        callables.on_flat_inputs(program, lowered)(inputs)
    else:
        emitted.results_on_runtime(lowered, inputs)


def silence():
    for stream in 1, 2:  # Upstream warns of much.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)


def time_plainly(name, scripts):
    for number, script in enumerate(scripts):
        if number == FIRST:
            start = time.process_time()
        run_plainly(name, script)
    return (time.process_time() - start) / (len(scripts) - FIRST)


def plain_seconds(name, scripts):
    """For each, in a process of its own that has run the first few."""
    with ProcessPoolExecutor(1, initializer=silence) as process:
        return process.submit(time_plainly, name, scripts).result()


def conform(name, cases, out, *options):
    _, seconds, _ = measured(COMMAND, "conform", *cases, "--impl", name, "--out", out, *options)
    report = json.loads((out / "report.json").read_text())
    return seconds, {Path(case["file"]): case["grade"] for case in report["cases"]}


def seconds_to_confirm(name, out, seconds):
    budget = f"--time={seconds}", "--max-findings=7", "--seed=1"
    measured(COMMAND, "fuzz", name, *budget, "--out", out)
    findings = json.loads((out / "report.json").read_text())["findings"]
    return [each["seconds_to_confirm"] for each in findings if each["confirmed"]]


def row_of(name, options):
    """Its cells, and whether it meets the target."""
    folder = Path(tempfile.mkdtemp())
    wanted = "--calls=7", f"--count={options.count}", "--dialect=aten", "--seed=1"
    measured(COMMAND, "gen", *wanted, "-o", folder)
    cases, out = sorted(folder.glob("*.yaml")), folder / "out"
    grades = conform(name, cases, out)[1]
    plain_grades = conform(name, cases, out, "--through-export")[1]
    others = [case for case in cases if grades[case] != plain_grades[case]]
    for case in others:
        print(
            f"{name} on {case}: {grades[case]}, and plainly {plain_grades[case]}", file=sys.stderr
        )
    # Only a program that goes the whole way costs both sides the whole work.
    whole = [it for it in cases if it not in others and grades[it] in ("right", "fell back")]
    timed = whole[: FIRST + MOST_TIMED]
    start = conform(name, timed[:FIRST], out)[0]
    judged = (conform(name, timed, out)[0] - start) / (len(timed) - FIRST)
    for case in timed:
        subprocess.run([COMMAND, "opt", case, "-o", case.with_suffix(".py")], check=True)
    plain = plain_seconds(name, [case.with_suffix(".py") for case in timed])
    costs = [each / plain for each in seconds_to_confirm(name, folder / name, options.time)]
    cells = [name, f"{plain:.2f}", f"{judged:.3f}", f"{plain / judged:.1f}"]
    cells.append(f"{len(cases) - len(others)} of {len(cases)}")
    cells.append(f"{statistics.median(costs):.1f}, of {len(costs)}" if costs else "")
    return cells, plain >= 5 * judged and not others


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("flows", nargs="*", default=FLOWS)
    parser.add_argument("--count", type=int, default=300, help="programs")
    parser.add_argument("--time", type=int, default=90, help="seconds of each campaign")
    parser.add_argument("--jobs", type=int, default=1, help="flows at once")
    options = parser.parse_args()
    sys.path.insert(0, str(Path(__file__).parents[1]))
    print(
        "| Flow | Plain s | Judged s | Times as many | Same grade | Lowerings for a finding |",
        flush=True,
    )
    misses = 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for row in as_completed(pool.submit(row_of, name, options) for name in options.flows):
            cells, is_met = row.result()
            print("|", " | ".join(cells), "|", flush=True)
            misses += not is_met
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
