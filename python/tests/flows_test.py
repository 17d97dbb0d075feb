"""Whole flows: ours on their real runtimes, and a user's own."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import fxsmith as package
import pytest
import torch
from fxsmith.flows import registry
from fxsmith.standalone.errors import error_text

ROOT = Path(__file__).parents[2]
OWN = f"{Path(__file__).with_name('flows_testing.py')}"
OPENVINO = f"{ROOT}/examples/flows/openvino.py:flow"
SAMPLE = [f"aten.{name}" for name in ("linear.default 1", "conv2d.default 1", "sort.stable 1")]
SIN = "x: f32[3] = input\ny = aten.relu.default(x)\nz = aten.sin.default(y)\nreturn z"


@pytest.fixture(scope="module", autouse=True)
def imported_once():
    import executorch.backends.arm.quantizer
    import executorch.backends.arm.test.runner_utils
    import executorch.backends.xnnpack.partition.xnnpack_partitioner  # noqa: F401


def report_in(folder):
    return json.loads((folder / "report.json").read_text())


def grades_in(folder):
    return {case["name"]: case["grade"] for case in report_in(folder)["cases"]}


def names(*cases):
    return [word for case in cases for word in ("--name", case)]


@pytest.fixture
def reduced(hosted, case, tmp_path):
    """What `reduce` prints of a confirmed finding."""

    def run(flow, graph, extra=""):
        file = case(graph, f"dialect: aten\n  {extra}")
        return hosted("reduce", file, flow, "-o", tmp_path / "small.yaml", status=1)

    return run


@pytest.mark.parametrize("flow", [*registry.named_flows(), "openvino"])
def test_a_sample_gets_the_grades_that_are_expected(hosted, tmp_path, flow):
    expectations = ROOT / f"conformance/expectations/{flow}.yaml"
    subject = OPENVINO if flow == "openvino" else flow
    options = ["--expectations", expectations, "--out", tmp_path]
    hosted("conform", "--impl", subject, *names(*SAMPLE), *options)
    assert grades_in(tmp_path)[SAMPLE[0]] == "right"


def test_the_suite_has_each_operator_that_computes_tensors(fxsmith):
    listed = {line.split("(")[0].strip() for line in fxsmith("list", "ops").stdout.splitlines()}
    files = {file.stem for file in (ROOT / "conformance/operators").glob("*.yaml")}
    functional = {
        name
        for name in listed
        if name.startswith("aten.")
        and not re.search(r"_copy\.|empty|\.sym_|_assert|\.item\.|_local_scalar", name)
        and not getattr(
            getattr(torch.ops.aten, name.split(".")[1]), name.split(".")[2]
        )._schema.is_mutable
    }
    assert len(functional) > 400 and functional - files == set()
    passed = re.search(
        r"^operators +(\d+) +0 +0", fxsmith("conform", "--tag", "operators").stdout, re.M
    )
    assert int(passed[1]) >= 1000


def test_a_kernel_that_fails_is_named_with_its_own_words(reduced):
    text = reduced(
        "portable",
        """
        x: f32[3,5] = input
        y = aten.relu.default(x)
        z = aten.constant_pad_nd.default(y, [-2, 1])
        return z
        """,
    )
    assert "executorch-runtime breaks result/fails-to-run" in text
    assert "in aten::constant_pad_nd" in text and "must be non-negative" in text
    assert "relu" not in text


def test_a_fault_of_two_passes_is_found_by_leaving_one_out(reduced):
    text = reduced(
        "tosa-int",
        """
        x: f32[8] = input
        a = aten.elu.default(x, 0.25)
        b = aten.elu.default(x, 3.0)
        y = aten.cat.default([a, b])
        return y
        """,
    )
    assert re.search(r"(ConvertELUParamsPass|FuseDuplicateUsersPass) breaks result/values", text)


def test_a_users_pass_inside_a_flow_is_blamed(reduced):
    graph = "x: f32[3] = input\ny: f32[3] = input\nz = aten.add.Tensor(x, y)\nreturn z"
    assert "SubtractForAdd breaks result/values" in reduced(f"{OWN}:with_own_passes", graph)


def test_a_converted_graph_is_held_to_what_its_scales_allow(hosted, case):
    graph = "x: f32[4,4] = input\ny: f32[4,4] = input\nz = aten.add.Tensor(x, y)\nreturn z"
    file = case(graph, "dialect: aten")
    text = hosted("repro", file, "--subject", f"{OWN}:wrongly_quantised", status=1)
    assert "breaks result/values" in text and "dequantize_per_tensor" in text.partition("after:")[2]


def test_the_errors_of_two_quantised_factors_are_allowed_though_they_can_cancel(hosted, case):
    graph = """
        b: f32[18,1] = buffer(cache)
        x: f32[4,1] = input
        a = aten.tanh.default(b)
        y = aten.linear.default(a, x)
        return y
        """
    keys = [
        "annotations: {option dynamic: '', option per_channel: ''}",
        "examples: {x: 'f32[4,1](-0.875, 0.9375, 1.1875, 0.875)'}",
        "state: {cache: 'f32[18,1](0.471, -1.222, -0.251, 1.973, 1.388, -1.709, 1.545, -0.842, "
        "-0.844, 1.625, -1.858, 0.124, -1.057, -0.09, -0.411, -1.751, -1.042, -1.403)'}",
    ]
    file = case(graph, "\n  ".join(keys))
    assert "held" in hosted("repro", file, "--subject", f"{OWN}:only_quantised")


def test_a_zero_point_that_is_chosen_on_a_tie_may_round_either_way(hosted, case):
    graph = """
        p: f32[64,2,2,1] requires_grad = parameter(layers.1.7)
        x: f32[1,1] = input
        y = aten.linear.default(p, x)
        return y
        """
    file = case(graph, "annotations: {option dynamic: ''}")
    assert "held" in hosted("repro", file, "--subject", "xnnpack-int8")


@pytest.mark.parametrize(
    ("flow", "lines", "words"),
    [
        (
            "xnnpack-int8",
            ["x: bf16[2] = input", "w: bf16[1,2] = input", "y = aten.linear.default(x, w)"],
            "Unhandled input dtype",
        ),
        (
            "onnxruntime",
            [
                "x: f16[2] = input",
                "s: f16[1] = input",
                "i: i64[1] = input",
                "y = aten.index_add.default(x, 0, i, s)",
            ],
            "data type is not supported",
        ),
    ],
)
def test_a_dtype_that_a_kernel_lacks_is_a_refusal(hosted, case, flow, lines, words):
    file = case("\n".join([*lines, "return y"]), "dialect: aten")
    text = hosted("repro", file, "--subject", flow, status=None)
    assert "refused" in text and words in text


def test_a_backend_that_takes_nothing_has_shown_nothing(hosted, tmp_path):
    cases = names("aten.cumsum.default 1", "aten.sigmoid.default 1")
    hosted("conform", "--impl", f"{OWN}:delegating", *cases, "--out", tmp_path)
    assert list(grades_in(tmp_path).values()) == ["fell back", "right"]


def test_state_is_compared_in_a_second_lowering(hosted, case):
    graph = """
        total: f32[2] = buffer(total)
        x: f32[2] = input
        sum = aten.add_.Tensor(total, x)
        y = aten.relu.default(sum)
        return y
        """
    file = case(graph, "dialect: aten")
    assert hosted("repro", file, "--subject", "portable").endswith(": held\n")
    assert hosted("repro", file, "--subject", f"{OWN}:eager").endswith(": held\n")


def test_a_campaign_finds_the_option_that_matters_and_drops_the_other(hosted, tmp_path):
    options = ["--runs", 400, "--seed", 1, "--max-findings", 1, "--out", tmp_path]
    hosted("fuzz", f"{OWN}:wrong_when_fast", *options, status=1)
    (finding,) = (each for each in report_in(tmp_path)["findings"] if each["confirmed"])
    assert (finding["pass"], finding["calls"]) == ("my-runtime", 1)
    assert "aten.sin" in finding["before"]
    script = (tmp_path / finding["script"]).read_text()
    assert "fast=True" in script and "small=True" not in script


def test_an_approximation_is_a_finding_unless_it_is_declared(hosted, case):
    file = case(SIN, "dialect: aten")
    hosted("repro", file, "--subject", f"{OWN}:approximate_sin", status=1)
    hosted("repro", file, "--subject", f"{OWN}:declared_approximate_sin")


def test_a_skipped_cast_is_a_finding_unless_it_is_declared_and_only_rounds(hosted, case):
    def through(dtype):
        lines = [
            "x: f32[2] = input",
            f"narrow = aten._to_copy.default(x, dtype={dtype})",
            "wide = aten._to_copy.default(narrow, dtype=f32)",
            "return wide",
        ]
        return case("\n".join(lines), "examples: {x: 'f32[2](1.843, -0.655)'}")

    hosted("repro", through("f16"), "--subject", f"{OWN}:without_casts", status=1)
    hosted("repro", through("f16"), "--subject", f"{OWN}:declared_without_casts")
    hosted("repro", through("i32"), "--subject", f"{OWN}:declared_without_casts", status=1)


def test_expectations_gate_a_flow_and_two_runs_show_what_changed(hosted, fxsmith, tmp_path):
    cases = names("aten.sin.default 1", "aten.tanh.default 1", "aten.abs.default 1")
    old, new, gate = tmp_path / "old", tmp_path / "new", tmp_path / "gate.yaml"
    hosted("conform", "--impl", f"{OWN}:eager", *cases, "--out", old)
    broken = ["conform", "--impl", f"{OWN}:cos_for_sin", *cases]
    hosted(*broken, "--write-expectations", gate, "--out", new, status=1)
    assert list(grades_in(new).values()) == ["right", "wrong", "refused"]
    hosted(*broken, "--expectations", gate)
    mended = hosted("conform", "--impl", f"{OWN}:eager", *cases, "--expectations", gate, status=1)
    assert "expected wrong, found right" in mended

    worse = fxsmith("report", new, "--against", old, "--out", tmp_path / "worse", status=1).stdout
    assert re.search(r"^broke: .*aten.sin.default 1: wrong, was right$", worse, re.M)
    better = fxsmith("report", old, "--against", new, "--out", tmp_path / "better").stdout
    assert better.count("mended: ") == 2

    text = fxsmith("report", old, new, "--out", tmp_path / "both", status=1).stdout
    assert "100.0%" in text and "33.3%" in text
    page = (tmp_path / "both/index.html").read_text()
    cells = re.findall(r'href="#(cell\d+)"', page)
    assert len(cells) == 6 and all(f'id="{cell}"' in page for cell in cells)
    assert "no tanh here" in page


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version: 2", "reads version 1"),
        ("grades: {wrnog: [a]}", "wrong"),
        ("grades: {wrong: [a], fails: [a]}", "listed twice"),
    ],
)
def test_bad_expectations_are_refused_with_their_line(fxsmith, tmp_path, text, cause):
    (tmp_path / "gate.yaml").write_text(text)
    options = ["--impl", "portable", "--expectations", tmp_path / "gate.yaml"]
    said = fxsmith("conform", *options, status=2).stderr
    assert "gate.yaml:1" in said and cause in said


def test_the_short_cuts_change_no_grade(hosted, tmp_path):
    hosted(
        "gen", "--seed", 3, "--count", 6, "--calls", 4, "--dialect", "aten", "-o", tmp_path / "in"
    )
    for out, route in ("fast", []), ("plain", ["--through-export"]):
        options = ["--impl", "xnnpack", "--out", tmp_path / out, *route]
        hosted("conform", tmp_path / "in", *options, status=None)
    assert grades_in(tmp_path / "fast") == grades_in(tmp_path / "plain")
    assert "right" in grades_in(tmp_path / "fast").values()


def test_a_package_offers_a_flow_and_a_missing_one_is_named(fxsmith, tmp_path):
    (tmp_path / "vendor-1.0.dist-info").mkdir()
    (tmp_path / "vendor-1.0.dist-info/METADATA").write_text("Name: vendor\nVersion: 1.0\n")
    (tmp_path / "vendor-1.0.dist-info/entry_points.txt").write_text(
        "[fxsmith.flows]\nvendor-npu = vendor:flow\n"
    )
    (tmp_path / "vendor.py").write_text("def flow(program):\n    return program.module().forward\n")
    offered = os.environ | {"PYTHONPATH": str(tmp_path)}
    assert fxsmith("list", "flows", env=offered).stdout.splitlines()[-1].startswith("vendor-npu ")
    assert (
        "100.0%"
        in fxsmith("conform", "--impl", "vendor-npu", *names(SAMPLE[0]), env=offered).stdout
    )

    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    bare = ["--python", tmp_path / "bare/bin/python"]
    lines = fxsmith("list", "flows", *bare).stdout.splitlines()
    assert len(lines) == 7 and all("it needs `pip install torch" in line for line in lines)
    said = fxsmith("fuzz", "onnxruntime", *bare, "--out", tmp_path / "out", status=2).stderr
    assert "pip install torch onnxscript onnxruntime" in said


def test_check_takes_a_flow(tmp_path):
    inputs = (torch.ones(1, 1, 4, 4),)
    package.check("onnxruntime", torch.nn.AvgPool2d(2), inputs, findings=tmp_path)
    with pytest.raises(AssertionError, match="onnxruntime breaks result/values"):
        model = torch.nn.AvgPool2d(2, divisor_override=3)
        package.check("onnxruntime", model, inputs, findings=tmp_path)


def test_an_error_that_only_announces_its_cause_is_given_with_it():
    error = RuntimeError("backend='inductor' raised:\nTypeError: no alpha\n\nSet TORCH_LOGS")
    assert error_text(error) == "RuntimeError: backend='inductor' raised: TypeError: no alpha"
    assert error_text(ValueError("at a:\nat b:\nwhy\nmore")) == "ValueError: at a: at b: why"
    assert error_text(ValueError("first\nsecond:\nthird")) == "ValueError: first"


def test_rounding_is_allowed_for_after_a_stage_that_only_renames(hosted, case):
    graph = "x: f32[3,4] = input\nodd_name = aten.special_expit.default(x)\nreturn odd_name"
    said = hosted("repro", case(graph, "dialect: aten"), "--subject", "xnnpack-int8", status=None)
    assert ": held" in said


def test_a_backend_may_choose_dynamic_scales_in_its_own_way(hosted, case):
    graph = (
        "w: f32[1,2] = parameter(w)\nx: f32[2,2,2] = input\ny = aten.linear.default(x, w)\nreturn y"
    )
    options = "annotations: {option dynamic: '', option per_channel: ''}"
    said = hosted("repro", case(graph, f"dialect: aten\n  {options}"), "--subject", "xnnpack-int8")
    assert said.endswith(": held\n")


def test_onnx_takes_operators_that_are_defined_after_its_first_export(fxsmith, tmp_path):
    cases = names("aten.abs.default 1", "quantized_decomposed.quantize_per_tensor.default 1")
    fxsmith("conform", "--impl", "onnxruntime", *cases, "--out", tmp_path)
    assert list(grades_in(tmp_path).values()) == ["right", "right"]


def test_errors_from_one_line_of_a_flow_are_told_apart_by_their_operator(hosted, case):
    said = hosted(
        "repro", case(SIN, "dialect: aten"), "--subject", f"{OWN}:rejects_every_call", status=1
    )
    assert re.search(r"raised in rejects_every_call .* on aten\.relu\)", said)


def test_the_script_of_a_standalone_flow_needs_neither_its_file_nor_fxsmith(reduced, tmp_path):
    reduced(OPENVINO, "x: f32[2] = input\ny = aten.softplus.default(x, 2)\nreturn y")
    script = (tmp_path / "small_repro.py").read_text()
    assert script.index("openvino_telemetry") < script.index("import openvino")
    assert not re.search(r"fxsmith|sys\.path", script)
