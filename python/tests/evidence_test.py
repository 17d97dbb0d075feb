"""Wrong passes that only a careful comparison shows, and passes that have shown nothing."""

import json
import re
import subprocess
import sys
from pathlib import Path

import executorch.exir  # noqa: F401  Once here, and not in every fork.
import fxsmith
import pytest
import torch

SUBTLE = Path(__file__).with_name("subtle_testing.py")
PRODUCT = """
    w: {0}[8,8] = parameter(w)
    x: {0}[8,8] = input
    y = aten.mm.default(x, w)
    return y
"""
COUNTING = """
    steps: f32[1] = buffer(steps)
    more = aten.add.Tensor(steps, 1)
    return more as buffer_mutation(steps), more
"""
DYNAMIC = "x: f32[s0,3] = input\ny = aten.relu.default(x)\nreturn y"
BOUNDED = "symbols: {s0: {min: 1, max: 40, hint: 4}}"


def finding_of(hosted, file, subject, *options):
    output = file.with_name("reduced.yaml")
    arguments = ["--dialect", "core", "--time", 1e-9, "-o", output, *options]
    text = hosted("reduce", file, subject, *arguments, status=1)
    return re.search(r"^FINDING: (.*)", text, re.MULTILINE)[1]


@pytest.mark.parametrize(
    ("name", "graph", "keys", "said"),
    [
        ("scales_products", PRODUCT.format("f16"), "", "result/values"),
        ("scales_products", PRODUCT.format("bf16"), "", "result/values"),
        ("saturates_at_six", COUNTING, "state: {steps: 'f32[1](0)'}", "result/"),
        ("squeezes_rows", DYNAMIC, BOUNDED, "with input sizes [1,3]"),
        ("keeps_32_rows", DYNAMIC, BOUNDED, "with input sizes [40,3]"),
        ("draws_from_a_normal", "y = aten.rand.default([8])\nreturn y", "", "result/random"),
    ],
)
def test_a_subtle_fault_is_confirmed(hosted, case, name, graph, keys, said):
    assert said in finding_of(hosted, case(graph, keys), f"{SUBTLE}:{name}")


def test_a_mask_does_not_excuse_what_it_does_not_reach(tmp_path):
    def forward(_, x):
        future = torch.ones(4, 4, dtype=torch.bool).triu(1)
        return (x @ x.T).masked_fill(future, -torch.inf).softmax(-1) @ x

    model = type("Attention", (torch.nn.Module,), {"forward": forward})()
    with pytest.raises(AssertionError, match=r"FINDING: \S+ breaks result/values"):
        fxsmith.check(f"{SUBTLE}:scales_products", model, (torch.randn(4, 8),), findings=tmp_path)


def test_writing_into_a_weight_fails_only_under_strict(hosted, case):
    file, subject = case(PRODUCT.format("f32")), f"{SUBTLE}:moves_a_factor_into_the_weight"
    text = hosted("repro", file, "--subject", subject, "--dialect", "core")
    assert "hygiene" in text and "contract/writes-weights" in text
    assert "contract/writes-weights" in finding_of(hosted, file, subject, "--strict")


def test_a_campaign_ties_the_weight_that_a_pass_writes_into(hosted, tmp_path):
    options = ["--runs", 400, "--seed", 1, "--max-findings", 1, "--dialect", "core"]
    hosted(
        "fuzz", f"{SUBTLE}:moves_a_factor_into_the_weight", *options, "--out", tmp_path, status=1
    )
    (finding,) = json.loads((tmp_path / "report.json").read_text())["findings"]
    assert finding["confirmed"] and finding["rule"].startswith("result/")


def test_an_idle_pass_changes_nothing_on_the_real_route_either(hosted, tmp_path):
    options = ["--through-export", "--runs", 12, "--seed", 1, "--out", tmp_path]
    assert "never changed a program" in hosted("fuzz", f"{SUBTLE}:idles", *options, status=3)


def test_a_change_of_which_only_nan_is_seen_has_not_held(hosted, case):
    file = case(PRODUCT.format("f32"), "examples: {x: 'f32[8,8](" + "nan, " * 63 + "nan)'}")
    options = ["--subject", f"{SUBTLE}:scales_products", "--dialect", "core"]
    assert "unchecked" in hosted("repro", file, *options, status=3)


def test_the_reducer_drops_the_passes_that_do_not_matter(hosted, case, tmp_path):
    pipeline = ",".join(f"{SUBTLE}:{name}" for name in ("idles", "scales_products", "idles"))
    options = ["--dialect", "core", "-o", tmp_path / "small.yaml"]
    hosted("reduce", case(PRODUCT.format("f32")), pipeline, *options, status=1)
    assert "idles" not in (tmp_path / "small.yaml").read_text()
    assert "idles" not in (tmp_path / "small_repro.py").read_text()


def test_reduction_keeps_a_large_error_large(tmp_path):
    torch.manual_seed(0)
    x = torch.randn(2, 3, 4, 5).to(memory_format=torch.channels_last)
    with pytest.raises(AssertionError, match="result/values") as failure:
        fxsmith.check(
            "fxsmith.upstream:to_executorch", torch.nn.LayerNorm(5), (x,), findings=tmp_path
        )
    expected, found = re.search(r"to have (\S+) at .* found (\S+);", str(failure.value)).groups()
    assert abs(float(expected) - float(found)) > 0.03


def test_a_script_says_gone_once_the_pass_refuses(hosted, case, tmp_path):
    own = tmp_path / "own.py"
    declared = "import fxsmith\n@fxsmith.declare(refusals=[NotImplementedError])\ndef f(gm):\n"
    own.write_text(declared + "    gm.graph.nodes[0]\n")
    assert "crash/exception" in finding_of(hosted, case(DYNAMIC, BOUNDED), f"{own}:f")
    own.write_text(declared + "    raise NotImplementedError\n")
    script = [sys.executable, tmp_path / "reduced_repro.py"]
    environment = {"PYTHONPATH": str(Path(fxsmith.__file__).parents[1])}
    done = subprocess.run(script, capture_output=True, text=True, check=False, env=environment)
    assert (done.returncode, "gone" in done.stdout) == (0, True), done.stderr


def test_a_compiled_model_is_run_and_compared(hosted, case):
    options = ["--subject", f"{SUBTLE}:compiles"]
    lines = hosted("repro", case(DYNAMIC, BOUNDED), *options).splitlines(keepends=True)
    # An older release says which short cuts it lacks.
    assert [line for line in lines if not line.startswith("the short cut ")][-1].endswith(
        ": held\n"
    )


def test_a_pass_of_inductor_gets_its_fake_mode(hosted, case):
    subject = "torch._inductor.fx_passes.joint_graph:joint_graph_passes"
    options = ["--subject", subject, "--dialect", "core"]
    assert ": held" in hosted("repro", case(PRODUCT.format("f32")), *options)
