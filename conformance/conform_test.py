import json
import textwrap

import pytest

LIFT = """\
name: no
tags: [null, 1e3]
program:
  attributes: {null: "f32[2](1, 2)"}
  graph: |
    1e3: f32[2] = input
    no = get_attr(null)
    y = aten.add.Tensor(1e3, no)
    return y
passes: [lift-constants]
expect:
  inputs: [constant lifted_tensor_0, user 1e3]
"""


def cases_in(folder):
    return json.loads((folder / "report.json").read_text())["cases"]


def test_a_case_as_people_save_it(fxsmith, tmp_path):
    folder = tmp_path / "mes cas é"
    folder.mkdir()
    (folder / "a b.YML").write_bytes(b"\xef\xbb\xbf" + LIFT.replace("\n", "\r\n").encode())
    (folder / "fxsmith.yaml").write_text("passes: {}\n")
    fxsmith("conform", folder, "--tag", "1e3", "--name", "no", "--out", tmp_path / "out")
    assert [(c["name"], c["status"]) for c in cases_in(tmp_path / "out")] == [("no", "passed")]


def test_exit_statuses(fxsmith, tmp_path):
    assert "no case ran" in fxsmith("conform", tmp_path, status=3).stdout
    fxsmith("conform", "--tag", "none such", status=3)
    assert "gone.yaml" in fxsmith("conform", tmp_path / "gone.yaml", status=2).stderr
    case = tmp_path / "a.yaml"
    case.write_text(LIFT.replace("lifted_tensor_0", "table"))
    shown = fxsmith("conform", case, status=1).stdout
    assert f"{case}:1: FAILED: no\n  line 12: the inputs" in shown
    assert "- constant table\n    + constant lifted_tensor_0\n" in shown
    known = tmp_path / "known.txt"
    known.write_text("differences: [{case: no, reason: named otherwise}]")
    fxsmith("conform", case, "--expectations", known)
    case.write_text(LIFT)
    assert "it passes" in fxsmith("conform", case, "--expectations", known, status=1).stdout
    case.write_text(LIFT.replace("aten.add", "aten.addd"))
    error = fxsmith("conform", case, status=2).stderr
    assert "a.yaml:8: unknown operator 'aten.addd.Tensor'; did you mean 'aten.add.Tensor'?" in error


def test_a_users_cases_on_their_own_pass(fxsmith, tmp_path):
    (tmp_path / "my_pass.py").write_text(
        textwrap.dedent("""
        import torch

        def double_by_mul(ep):
            for node in ep.graph.find_nodes(op="call_function", target=torch.ops.aten.add.Tensor):
                node.target = torch.ops.aten.mul.Tensor
                node.args, node.kwargs = (node.args[0], 2), {}
            return ep
        """)
    )
    (tmp_path / "cases.yaml").write_text(
        textwrap.dedent("""
        name: alpha <alpha>
        program: |
          x: f32[2] = input
          y = aten.add.Tensor(x, x, alpha=<alpha>)
          return y
        expect: {nodes: {aten.mul: 1}, no_nodes: [aten.add]}
        table: [{alpha: 1}, {alpha: 3}]
        """)
    )
    out = tmp_path / "out"
    fxsmith("conform", tmp_path, "--subject", "my_pass.py:double_by_mul", "--out", out, status=1)
    right, wrong = cases_in(out)
    assert right["status"] == "passed"
    assert "extra diagnostic result/values" in wrong["detail"]


def test_the_rules_that_only_python_passes_break(hosted, tmp_path):
    hosted("conform", "--tag", "needs-pytorch", "--out", tmp_path)
    assert {case["status"] for case in cases_in(tmp_path)} == {"passed"}


@pytest.mark.parametrize("command", [["conform", "--impl", "torch"], ["differ"]])
def test_without_python(fxsmith, tmp_path, command):
    error = fxsmith(*command, "--python", tmp_path / "no-python", status=2).stderr
    assert "upstream cannot be loaded" in error


def test_the_suite_on_upstream(fxsmith, tmp_path):
    shown = fxsmith("conform", "--impl", "torch", "--out", tmp_path).stdout
    assert "the q node carries its anchor's float metadata" in shown
    cases = cases_in(tmp_path)
    passed = [case for case in cases if case["status"] == "passed"]
    assert len(passed) >= 120
    systems = {"lifting", "fake", "allocation", "utilities", "adapters"}
    assert {case["system"] for case in passed} == systems
    assert all(case["detail"] for case in cases if case["status"] == "skipped")


def test_differential_fuzzing(fxsmith, tmp_path):
    fxsmith("differ", "--runs", 30, "--out", tmp_path)
    agreed = {case["system"] for case in cases_in(tmp_path) if case["status"] == "passed"}
    assert agreed == {"lift-constants", "unlift", "to-out-variant"}
