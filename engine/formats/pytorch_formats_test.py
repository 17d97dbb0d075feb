"""What PyTorch saves, fxsmith reads; what fxsmith writes, PyTorch takes for the same program."""

import functools
import runpy
import zipfile

import pytest
import safetensors.torch
import torch
from torch.utils import _pytree as pytree

from .models_testing import (
    SAMPLES,
    assert_identical,
    behaviour,
    calls,
    in_dialect,
    stored_layout,
)

CASES = [(make, dialect) for make in SAMPLES for dialect in ("aten", "core")]


def case_id(value):
    return getattr(value, "__name__", value)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """Gives a sample, its program, and the archive in which PyTorch saved that."""

    @functools.cache
    def save(make, dialect):
        torch.manual_seed(0)
        sample = make()
        program = sample.export(dialect)
        path = tmp_path_factory.mktemp("modèle") / "as saved.pt2"
        program.example_inputs = (
            None  # PyTorch cannot load those of the user's own classes quietly.
        )
        torch.export.save(program, path)
        return sample, program, path

    return save


def module_paths(program):
    nodes = [node for node in program.graph.nodes if isinstance(node.target, torch._ops.OpOverload)]
    stacks = [node.meta.get("nn_module_stack") for node in nodes]
    return {list(stack.values())[-1][0] for stack in stacks if stack} - {""}


@pytest.mark.parametrize(("make", "dialect"), CASES, ids=case_id)
def test_an_archive_passes_the_rules_and_survives_the_writer(fxsmith, saved, make, dialect):
    sample, program, path = saved(make, dialect)
    fxsmith("check", path)
    fxsmith("opt", path, "-o", path.with_name("written.pt2"))
    original = torch.export.load(path)
    written = torch.export.load(path.with_name("written.pt2"))
    written.validate()

    assert written.graph_module.print_readable(False) == original.graph_module.print_readable(False)
    assert written.graph_signature == original.graph_signature
    assert written.range_constraints == original.range_constraints
    assert written.dialect == program.dialect
    assert written.module_call_graph == original.module_call_graph
    assert stored_layout(written) == stored_layout(original)
    assert module_paths(written) == module_paths(original)
    assert_identical(
        behaviour(written.module(), sample.inputs()), behaviour(original.module(), sample.inputs())
    )


@pytest.mark.parametrize(("make", "dialect"), CASES, ids=case_id)
def test_python_source_exports_as_the_same_program(fxsmith, saved, make, dialect):
    sample, program, path = saved(make, dialect)
    fxsmith("opt", path, "-o", path.with_suffix(".py"))
    source = runpy.run_path(str(path.with_suffix(".py")))
    inputs = source["example_inputs"]
    again = torch.export.export(
        source["Model"](), *inputs(), dynamic_shapes=source["DYNAMIC_SHAPES"]
    )
    again = in_dialect(again, dialect)

    assert calls(again) == calls(program)
    assert stored_layout(again) == stored_layout(program)
    assert module_paths(again) == module_paths(program)
    assert sorted(map(str, again.range_constraints.values())) == sorted(
        map(str, program.range_constraints.values())
    )
    ours = pytree.tree_structure(inputs())
    same_inputs = ours.unflatten(pytree.tree_leaves(sample.inputs()))
    expected = behaviour(torch.export.load(path).module(), sample.inputs())
    assert_identical(behaviour(again.module(), same_inputs), expected)


def test_a_deflated_archive_gives_the_same_program(fxsmith, root, tmp_path):
    stored, deflated = root / "corpus/seeds/mlp.core.pt2", tmp_path / "DEFLATED.PT2"
    with (
        zipfile.ZipFile(stored) as old,
        zipfile.ZipFile(deflated, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name))
    fxsmith("opt", stored, "-o", tmp_path / "stored.pt2")
    fxsmith("opt", deflated, "-o", tmp_path / "inflated.pt2")
    assert (tmp_path / "inflated.pt2").read_bytes() == (tmp_path / "stored.pt2").read_bytes()


@pytest.mark.parametrize("passes", ["unlift,lift-constants", "write-back", "fold-constants"])
@pytest.mark.parametrize("seed", ["every_input_kind", "buffer_mutation", "tied_weights", "cond"])
def test_pytorch_runs_a_program_after_our_passes(fxsmith, root, tmp_path, seed, passes):
    seeds = root / "corpus/seeds"
    fxsmith("opt", seeds / f"{seed}.core.pt2", "--passes", passes, "-o", tmp_path / "after.pt2")
    program = torch.export.load(tmp_path / "after.pt2")
    program.validate()
    stored = safetensors.torch.load_file(seeds / f"{seed}.io.safetensors")
    torch.testing.assert_close(program.module()(stored["input.0"]), stored["output.0"])


def test_a_model_on_the_meta_device_passes_the_rules(fxsmith, tmp_path):
    model, inputs = torch.nn.Linear(2, 2, device="meta"), (torch.empty(2, device="meta"),)
    torch.export.save(torch.export.export(model, inputs), tmp_path / "meta.pt2")
    assert "ok" in fxsmith("check", tmp_path / "meta.pt2").stdout
