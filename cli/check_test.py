"""`check` and `run` on files as users have them."""

import json

import pytest
import safetensors.torch
import torch
from torch.export.pt2_archive._package import package_pt2


def exported(function, *inputs):
    model = type("Model", (torch.nn.Module,), {"forward": lambda _, *given: function(*given)})()
    return torch.export.export(model, inputs)


@pytest.mark.parametrize("first", ["model", "prefill"])
def test_each_model_of_an_archive_is_checked(fxsmith, tmp_path, first):
    path, x = tmp_path / "both.pt2", torch.ones(2)
    programs = {first: exported(torch.sin, x), "decode": exported(torch.cos, x)}
    package_pt2(str(path), exported_programs=programs)
    assert "ok, 2 calls" in fxsmith("check", path).stdout
    assert "aten.sin" not in fxsmith("show", path, "--model", "decode").stdout

    (cosine,) = (node for node in programs["decode"].graph.nodes if node.name == "cos")
    cosine.meta["val"] = cosine.meta["val"].double()
    package_pt2(str(path), exported_programs=programs)
    (checked,) = json.loads(fxsmith("check", "--json", path, status=1).stdout)["files"]
    assert [(it["rule"], it["node"]) for it in checked["diagnostics"]] == [
        ("meta/dtype", "decode.cos")
    ]


def test_a_file_of_unknown_calls_is_not_called_ok(fxsmith, case):
    file = case("x: f32[2] = input\ny: f32[2] = vendor.fused.default(x)\nreturn y")
    assert ": only its structure was checked, 1 calls, 1 unchecked" in fxsmith("check", file).stdout


def test_run_takes_the_example_inputs_of_an_archive(fxsmith, tmp_path):
    x, index = torch.randn(3, 4).T, torch.tensor([2, 0])
    torch.export.save(exported(lambda x, index: x[index] * 2, x, index), tmp_path / "m.pt2")
    fxsmith("run", tmp_path / "m.pt2", "-o", tmp_path / "out.safetensors")
    found = safetensors.torch.load_file(tmp_path / "out.safetensors")["output.0"]
    assert torch.equal(found, x[index] * 2)


def test_an_integer_past_int64_leaves_only_its_call_unchecked(fxsmith, tmp_path):
    def fill(x):
        return x.sin(), torch.full((2,), 2**64 - 1, dtype=torch.uint64)

    torch.export.save(exported(fill, torch.ones(2)), tmp_path / "m.pt2")
    assert "ok, 2 calls, 1 unchecked" in fxsmith("check", tmp_path / "m.pt2").stdout


@pytest.mark.parametrize(
    ("name", "mark", "said"),
    [("m.bpte", b"BP08", "a bundled program"), ("m.ptd", b"FT01", "only the weights")],
)
def test_the_other_files_of_executorch_are_named(fxsmith, tmp_path, name, mark, said):
    (tmp_path / name).write_bytes(bytes(4) + mark + bytes(64))
    assert said in fxsmith("check", tmp_path / name, status=2).stderr


def test_a_rule_can_be_waived(fxsmith, root):
    file = root / "corpus/pte/two_conds.pte"
    assert "1 waived" in fxsmith("check", file, "--waive", "memory/overwritten").stdout
    fxsmith("check", file, "--waive", "memory/overlap", status=1)
    assert "memory/overlap" in fxsmith("check", "--waive", "memory/overlop", file, status=2).stderr


def test_a_baseline_excuses_only_what_it_holds(fxsmith, root, tmp_path):
    known, other = root / "corpus/pte/two_conds.pte", root / "corpus/pte/view_of_cond.pte"
    (tmp_path / "known.json").write_text(fxsmith("check", "--json", known, status=1).stdout)
    fxsmith("check", "--baseline", tmp_path / "known.json", known)
    fxsmith("check", "--baseline", tmp_path / "known.json", known, other, status=1)


def test_a_file_of_another_kind_is_told_what_check_takes(fxsmith, tmp_path):
    (tmp_path / "model.txt").write_text("words")
    said = fxsmith("check", tmp_path / "model.txt", status=2).stderr
    assert all(ending in said for ending in (".pt2", ".pte", ".yaml"))


def test_reduce_gives_no_all_clear_for_what_it_could_not_test(fxsmith, case, tmp_path):
    graph = "w: f32[2] = parameter(w)\ny: f32[2] = vendor.secret.default(w)\nreturn y"
    file = case(graph, "dialect: core")
    said = fxsmith("reduce", file, "unlift", "-o", tmp_path / "small.yaml", status=3).stdout
    assert "it could not be tested: unchecked" in said and "no failure" not in said
