"""Fills in the test of a rule, which stands beside that rule in engine/checks/rules.cpp.

It is the body of `problems(run_pass)`, which yields what is wrong. A script calls that first with a
pass that does nothing, so that a fault of the program or of PyTorch is not the pass's.
"""

from __future__ import annotations

import textwrap

from fxsmith.executors.runtimes import RUNTIMES
from fxsmith.protocol.requests import Difference, Kind, Place, WriteScript
from fxsmith.subject.stage import Stage

_PARTS = {Kind.OUTPUT: "outputs", Kind.INPUT: "inputs", Kind.STATE: "state"}


def test_body(finding: WriteScript, stage: Stage) -> str:
    if finding.test.isidentifier():
        return f"yield from {finding.test}(run_pass(export()))\n"
    runtime = RUNTIMES.get(stage.form.artifact_format)
    on_runtime = f"_on_{runtime.NAME}" if runtime else ""
    blanks = {
        "operators": stage.declaration.get("promises", {}).get("no_operators"),
        "error": finding.site.partition(" in ")[0],
        "seconds": finding.seconds,
        "megabytes": finding.megabytes,
        "on_runtime": on_runtime,
    }
    if difference := finding.difference:
        inputs = "inputs_of(program)"
        if difference.shapes:
            inputs = f"resized({inputs}, {dict(difference.shapes)})"
        calls = max(difference.place[0], (difference.tied_to or [0])[0]) + 1
        blanks["inputs"] = f"program = export()\ninputs = {inputs}"
        blanks["calls"] = f", calls={calls}" if calls > 1 else ""
        look = f"results{on_runtime}" if on_runtime else "results_of"
        blanks["results"] = f"{blanks['inputs']}\n{_results(difference, look)}"
        blanks["comparison"] = comparison_of(difference)
    return textwrap.dedent(finding.test).strip().format(**blanks) + "\n"


def _results(difference: Difference, look: str) -> str:
    def seen(program: str, place: Place) -> str:
        call, kind, key = place
        settings = (f", calls={call + 1}" if call else "") + (
            ", seed=seed" * bool(difference.seeds)
        )
        return f"{look}({program}, inputs{settings}).{_PARTS[Kind(kind)]}" + (
            f".get({key!r})" if kind == Kind.STATE else f"[{key}]"
        )

    if not difference.seeds:
        expected, actual = (seen(p, difference.place) for p in ("program", "run_pass(program)"))
        return f"expected = {expected}\nactual = {actual}"
    drawn = seen("program", difference.place)
    if difference.tied_to:
        drawn = f"({drawn}, {seen('program', difference.tied_to)})"
    drawn = f"[{drawn} for seed in range(1, {difference.seeds + 1})]"
    return f"expected = {drawn}\nprogram = run_pass(program)\nactual = {drawn}"


def comparison_of(difference: Difference) -> str:
    if difference.summary:
        settings = f"{difference.summary!r}, {difference.threshold!r}"
        return f"other_distribution(expected, actual, {settings})"
    if difference.seeds:
        return f"{'tied' if difference.tied_to else 'fixed'}_draws(expected, actual)"
    if difference.drifts:
        return f"other_scale(expected, actual, {difference.allowed!r})"
    settings = f", atol={difference.allowed!r}" if difference.allowed else ""
    settings += f", element={difference.element}" if difference.element is not None else ""
    if difference.allowed is None:
        return "(*other_dtype(expected, actual), *other_values(expected, actual))"
    return f"other_values(expected, actual{settings})"
