"""Each family of rules fires on a Python pass, and the finding's own script confirms it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

PLANTED = Path(__file__).with_name("planted_testing.py")
GRAPH = """
    weight: f32[2,3] = parameter(weight)
    total: f32[2,3] = buffer(total)
    x: f32[2,3] = input
    y = aten.add.Tensor(total, x)
    z = aten.mul.Tensor(x, weight)
    w = aten.neg.default(z)
    return y, w
"""
MUTATING = GRAPH.replace("return y,", "return y as buffer_mutation(total),")
# The others are confirmed in the aten dialect, where an export is twenty times as quick.
NEED_CORE = ("leaves_core", "mutates_a_stranger", "subtracts_from_the_buffer")
TRANSPOSED = """
    x: f32[2,3] = input
    t = aten.permute.default(x, [1, 0])
    y = aten.clone.default(t, memory_format=contiguous_format)
    return y
"""
DYNAMIC = """
    x: f32[s0,3] = input
    n = aten.sym_size.int(x, 0)
    y = aten.div.Tensor(x, n)
    return y
"""
OTHER_GRAPHS = {
    **dict.fromkeys(NEED_CORE, (MUTATING,)),
    "freezes_a_draw": ("y = aten.rand.default([3])\nreturn y",),
    "transposes_in_memory": (TRANSPOSED,),
    "forgets_ranges": (DYNAMIC, "symbols: {s0: {min: 2, max: 9, hint: 4}}"),
    "takes_the_example_for_the_size": (DYNAMIC, "symbols: {s0: {min: 2, max: 9, hint: 4}}"),
}
RULES = {
    "repeats_a_name": "graph/duplicate-name",
    "drops_an_argument": "op/missing-argument",
    "leaves_an_attribute": "attr/not-lifted",
    "renames_an_input_spec": "signature/input-name",
    "stores_a_fake": "state/fake",
    "mutates_a_stranger": "mutation/unknown-target",
    "records_another_dtype": "meta/dtype",
    "forgets_metadata": "meta/missing",
    "leaves_core": "dialect/not-core",
    "forgets_ranges": "symbol/no-range",
    "flattens_the_call_spec": "interface/output-tree",
    "narrows_the_output": "result/dtype",
    "subtracts_from_the_buffer": "result/state",
    "takes_the_example_for_the_size": "result/values",
    "freezes_a_draw": "result/random",
    "transposes_in_memory": "layout/dim-order",
    "makes_a_parameter_a_tensor": "contract/verifier",
    "denies_its_change": "contract/modified-flag",
    "WorksOnce": "contract/state-carried",
    "RemembersWeights": "contract/state-carried",
    "counts_its_runs": "contract/nondeterministic",
    "swaps_back": "contract/not-idempotent",
    "keeps_neg": "contract/operator-left",
    "does_not_shrink": "contract/user-check",
    "exits": "crash/exception",
    "aborts": "crash/signal",
    "hangs": "crash/timeout",
}


def confirm(hosted, file, subject, *options):
    """With no time to shrink, `reduce` only confirms."""
    output = file.with_name("reduced.yaml")
    if not subject.endswith(NEED_CORE):
        file.write_text(file.read_text().replace("program:\n", "program:\n  dialect: aten\n"))
        options = ("--dialect", "aten", *options)
    text = hosted("reduce", file, subject, "--time", 1e-9, "-o", output, *options, status=1)
    return text, next(file.parent.glob("reduced*.py"))


@pytest.mark.parametrize("name", RULES)
def test_the_rule_fires_and_is_confirmed(hosted, case, name):
    file = case(*OTHER_GRAPHS.get(name, (GRAPH,)))
    options = ["--time-limit", 1] if name == "hangs" else []
    text, _ = confirm(hosted, file, f"{PLANTED}:{name}", *options)
    assert f"{name} breaks {RULES[name]}" in text


def test_a_memory_blow_up_is_a_finding(hosted, case):
    subject = f"{PLANTED}:eats_memory"
    text = hosted("repro", case(GRAPH), "--subject", subject, "--time-limit", 120, status=1)
    assert "crash/memory" in text


def test_an_error_of_the_program_itself_is_no_finding(hosted, case, root):
    graph = """
        x: i8[2] = input
        big = aten.full.default([2], 300, dtype=i8)
        y = aten.add.Tensor(x, big)
        return y
    """
    subject = f"{root}/corpus/passes/faulty.py:fold_constants"
    text = hosted("repro", case(graph), "--subject", subject, status=3)
    assert "it does not run without the pass" in text


def test_the_worker_restarts_after_each_abort(hosted, tmp_path):
    text = hosted(
        "fuzz", f"{PLANTED}:aborts", "--runs", 4, "--seed", 1, "--out", tmp_path, status=1
    )
    assert "4 failed" in text and "last words" in text


def test_printing_disturbs_nothing(hosted, case):
    assert hosted("repro", case(GRAPH), "--subject", f"{PLANTED}:is_noisy").endswith(": held\n")


def test_a_pipeline_names_the_guilty_pass(hosted, case):
    pipeline = ",".join(
        f"{PLANTED}:{n}" for n in ("swaps_operands", "narrows_the_output", "aborts")
    )
    text, _ = confirm(hosted, case(GRAPH), pipeline)
    assert "narrows_the_output breaks result/dtype" in text


def test_a_script_stands_alone_and_tells_its_three_outcomes(hosted, case, tmp_path):
    folder = tmp_path / "my pässes"
    folder.mkdir()
    source = folder / "wrong-sign.py"
    body = "import torch\ndef run(ep):\n    n = ep.graph.output_node().args[0][1]\n    {}\n"
    source.write_text(body.format("n.target = torch.ops.aten.abs.default"))
    _, script = confirm(hosted, case(GRAPH), f"{source}:run")
    assert "fxsmith" not in script.read_text().replace(str(tmp_path), "")

    settings = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"}
    done = subprocess.run(
        [sys.executable, script], capture_output=True, text=True, cwd="/", env=settings
    )
    assert (done.returncode, done.stdout.splitlines()[0]) == (1, "FAULT result/values")

    source.write_text(body.format("pass"))
    assert status_in_a_fork(script) == 0
    source.unlink()
    assert status_in_a_fork(script) == 2


def status_in_a_fork(script):
    from fxsmith.worker.processes import finish_fork
    from fxsmith.worker.script_runner import run_as_main

    pid = os.fork()
    if pid == 0:
        finish_fork(lambda: run_as_main(script.read_text(), str(script)))
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
