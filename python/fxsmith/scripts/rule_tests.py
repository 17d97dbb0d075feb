"""For each rule, the lines of a script that test it.

They are the body of `problems(run_pass)`, which yields what is wrong. A script calls that first
with a pass that does nothing, so that a fault of the program or of PyTorch is not the pass's.
"""

from __future__ import annotations

import textwrap
from typing import TYPE_CHECKING

from fxsmith.errors import Unsupported

if TYPE_CHECKING:
    from fxsmith.scripts.script import Finding
    from fxsmith.subject.stage import Stage
    from fxsmith.worker.comparison import Difference

# Functions of fxsmith.standalone, by rule or else by family.
_STRUCTURE_TESTS = {
    "graph/duplicate-name": "repeated_names",
    "graph/placeholder-order": "late_placeholders",
    "graph/output": "misplaced_outputs",
    "graph": "undefined_uses",
    "attr/dangling": "dangling_attributes",
    "attr/not-lifted": "unlifted_constants",
    "signature/input-count": "stale_input_specs",
    "signature/input-name": "stale_input_specs",
    "signature/input-kind": "wrong_input_kinds",
    "signature/input-order": "misordered_specs",
    "signature/output-order": "misordered_specs",
    "signature/module-call": "rejected_by_verifier",
    "signature": "stale_output_specs",
    "state/missing": "misplaced_state",
    "state/wrong-table": "misplaced_state",
    "state": "wrongly_stored_state",
    "mutation": "wrong_mutations",
    "meta/missing": "missing_metadata",
    "meta/operand": "rejected_calls",
    "meta": "stale_metadata",
    "pytree": "wrong_trees",
    "symbol": "unexplained_symbols",
    "dialect/not-core": "operators_not_core",
    "dialect/not-edge": "operators_not_edge",
    "dialect/edge-operator": "edge_operators",
    "quant": "wrong_quantisation",
    "alloc": "wrong_allocs",
    "memory/overwritten": "wrong_reads",
    "memory/unwritten": "wrong_reads",
    "memory/overlap": "wrong_reads",
    "memory/unplanned": "unplanned_results",
    "memory/arena-bounds": "misplaced_tensors",
    "memory/alignment": "misplaced_tensors",
    "memory/size": "short_data",
    "memory/state-not-written": "unwritten_state",
    "memory/dim-order": "shuffled_views",
    "contract/verifier": "rejected_by_verifier",
    "contract/not-lifted": "unlifted_constants",
    "contract/view-left": "views_left",
    "contract/not-out-variant": "functional_calls_left",
    "contract/dead-code": "dead_nodes",
}
# A program may well break these before the pass.
PROMISES = {
    f"contract/{name}"
    for name in (
        "operator-left",
        "not-lifted",
        "view-left",
        "not-out-variant",
        "dead-code",
        "user-check",
    )
}
_OTHER_TESTS = {
    "op": """
        after = run_pass(export())
        yield from rejected_calls(after)
        yield from fails_to_run(after, inputs_of(after))
    """,
    "interface": "yield from changed_interface(export(), run_pass(export()))",
    "result/fails-to-run": """
        program = export()
        inputs = {inputs}
        yield from fails_to_run(run_pass(program), inputs)
    """,
    "contract/operator-left": "yield from operators_left(run_pass(export()), {operators})",
    "contract/modified-flag": """
        program = export()
        untouched = describe(program)
        if describe(run_pass(program)) != untouched and said_modified(RESULTS[-1]) is False:
            yield "the pass changed the program, and said that it had not"
    """,
    "contract/not-idempotent": """
        program = run_pass(export())
        once = describe(program)
        if describe(run_pass(program)) != once:
            yield "the pass changes its own result"
    """,
    "contract/nondeterministic": """
        first = describe(run_pass(export()), with_targets=False)
        for run in range(2, 8 if RESULTS else 3):
            try:
                if describe(run_pass(export()), with_targets=False) != first:
                    yield f"run {{run}} gives another program than the first"
            except Exception as error:
                yield f"run {{run}} raises {{error!r}}, and the first did not"
    """,
    "contract/state-carried": """
        first = describe(run_pass(export()), with_targets=False)
        for earlier in export(), with_other_weights(export()):
            PASS[0] = new_pass()
            run_pass(earlier)
            try:
                if describe(run_pass(export()), with_targets=False) != first:
                    yield "a pass object that has run before gives another program"
            except Exception as error:
                yield f"a pass object that has run before raises {{error!r}}"
    """,
    "contract/user-check": """
        before, after = export(), run_pass(export())
        for check in CHECKS:
            try:
                outcome = check(before, after)
            except Exception as error:
                outcome = repr(error)
            if outcome is False or (outcome and isinstance(outcome, str)):
                yield f"{{check.__name__}}: {{outcome}}"
    """,
    "crash/exception": """
        program = export()
        try:
            run_pass(program)
        except BaseException as error:
            traceback.print_exc()
            while error.__cause__:
                error = error.__cause__
            if type(error).__name__ != {error!r}:
                raise
            yield repr(error)
    """,
    "crash": """
        program = export()
        yield from does_not_survive(lambda: run_pass(program), {seconds:g}, {megabytes})
    """,
}

_OBSERVED = """
    program = export()
    inputs, what = {inputs}, {what!r}
    expected = {look}(program, inputs{watched}){pick}
    actual = {look}(run_pass(program), inputs{watched}){pick}
    if {condition}:
        yield f"{{what}}: {report}"
"""
_COMPARISONS = {
    "result/dtype": "dtype_of",
    "result/shape": "shape_of",
}


def test_body(finding: Finding, stage: Stage) -> str:
    rule, difference = finding.rule, finding.difference
    family = rule.partition("/")[0]
    if structure_test := _STRUCTURE_TESTS.get(rule, _STRUCTURE_TESTS.get(family)):
        return f"yield from {structure_test}(run_pass(export()))\n"
    inputs = "inputs_of(program)"
    if difference and difference.shapes:
        inputs = f"resized({inputs}, {difference.shapes})"
    if difference and difference.what:
        return _tidy(_behaviour_test(difference, inputs, stage.form.emits))
    template = _OTHER_TESTS.get(rule, _OTHER_TESTS.get(family))
    if finding.site.startswith("MemoryError"):
        template = _OTHER_TESTS["crash/exception"]
    if template is None:
        raise Unsupported(f"there is no standalone test of {rule}")
    operators = stage.declaration.get("promises", {}).get("no_operators")
    error = finding.site.partition(" in ")[0]
    return _tidy(template.format(inputs=inputs, operators=operators, error=error, **finding.limits))


def _behaviour_test(difference: Difference, inputs: str, emits: bool) -> str:
    kind, _, name = difference.what.rpartition(" after call ")[0].partition(" ")
    other = difference.other.rpartition(" after call ")[0].partition("state ")[2]
    names = [each for each in (name if kind == "state" else "", other) if each]
    parts = {
        "look": "observe_emitted" if emits else "observe",
        "pick": "[what]",
        "watched": f", {names}" if names else "",
    }
    if difference.rule == "result/random":
        parts = {"look": "draws", "pick": "", "watched": f", {names}"}
        condition = "count_different(expected, what) > 1 == count_different(actual, what)"
        report = "it no longer depends on the seed"
        if difference.other:
            equal = f"what, {difference.other!r})"
            condition = f"count_equal(expected, {equal} == 0 < count_equal(actual, {equal}"
            report = "it is no longer a draw of its own"
    elif difference.rule == "layout/dim-order":
        condition = "orders_differ(expected, actual)"
        report = "expected strides {expected.stride()}, found {actual.stride()}"
    elif aspect := _COMPARISONS.get(difference.rule):
        condition = f"{aspect}(expected) != {aspect}(actual)"
        report = f"expected {{{aspect}(expected)}}, found {{{aspect}(actual)}}"
    else:
        allowed = "".join(f", {k}={v!r}" for k, v in vars(difference.tolerance).items() if v)
        condition = f"values_differ(expected, actual{allowed})"
        report = "expected {expected}, found {actual}"
    return _OBSERVED.format(
        inputs=inputs, what=difference.what, condition=condition, report=report, **parts
    )


def _tidy(body: str) -> str:
    return textwrap.dedent(body).strip() + "\n"
