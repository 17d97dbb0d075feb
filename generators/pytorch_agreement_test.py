"""PyTorch loads, validates and runs generated programs, and gets the interpreter's results.

FXSMITH_AGREEMENT_COUNT sets how many archives are tried, and FXSMITH_AGREEMENT_SEED which. One in
a thousand may fail, so a short run allows none. `pytest -s` prints the counts.
"""

import os
import runpy

import pytest
import safetensors.torch
import torch
import torch.ao.quantization.fx._decomposed
from torch.utils import _pytree as pytree

DIALECTS = ["aten", "core"]
COUNT = int(os.environ.get("FXSMITH_AGREEMENT_COUNT", "200")) // len(DIALECTS)
SEED = int(os.environ.get("FXSMITH_AGREEMENT_SEED", "1"))
TOLERANCES = {torch.bfloat16: 6e-2, torch.float16: 8e-3, torch.float32: 2e-4, torch.complex64: 2e-4}


def generate(fxsmith, folder, dialect, count, extension):
    options = ["--seed", SEED, "--count", count, "--calls", 10, "--dialect", dialect]
    fxsmith("gen", *options, "--format", extension, "-o", folder)
    paths = sorted(folder.glob(f"*.{extension}"))
    assert len(paths) == count
    return paths


def tolerance(program):
    """That of the coarsest dtype through which a result can have come."""
    nodes = [node for graph in program.graph_module.modules() for node in graph.graph.nodes]
    values = pytree.tree_leaves([node.meta.get("val") for node in nodes])
    dtypes = {value.dtype for value in values if isinstance(value, torch.Tensor)}
    return max((TOLERANCES[dtype] for dtype in dtypes & TOLERANCES.keys()), default=1e-9)


def arguments(program, stored):
    """The stored inputs, laid out as the placeholders record."""
    values = {node.name: node.meta["val"] for node in program.graph.find_nodes(op="placeholder")}
    specs = [spec for spec in program.graph_signature.input_specs if spec.kind.name == "USER_INPUT"]
    leaves = []
    for number, spec in enumerate(specs):
        recorded = values[spec.arg.name]
        if isinstance(recorded, torch.Tensor):
            leaves.append(
                with_strides(stored[f"input.{number}"], list(map(int, recorded.stride())))
            )
        else:
            leaves.append(int(recorded) if isinstance(recorded, torch.SymInt) else recorded)
    return program.call_spec.in_spec.unflatten(leaves)


def with_strides(tensor, strides):
    laid_out = torch.empty_strided(tensor.shape, strides, dtype=tensor.dtype)
    distinct = tuple(slice(0, 1) if stride == 0 else slice(None) for stride in strides)
    laid_out[distinct] = tensor[distinct]
    return laid_out


def assert_agrees(program, archive):
    program.validate()
    stored = safetensors.torch.load_file(archive.with_suffix(".io.safetensors"))
    args, kwargs = arguments(program, stored)
    results = pytree.tree_leaves(program.module()(*args, **kwargs))
    actual = {f"output.{i}": leaf for i, leaf in enumerate(results) if torch.is_tensor(leaf)}
    expected = {key: value for key, value in stored.items() if key.startswith("output.")}
    slack = tolerance(program)
    torch.testing.assert_close(actual, expected, rtol=slack, atol=slack, equal_nan=True)


def assert_nearly_all(paths, check):
    failures = []
    for path in paths:
        try:
            check(path)
        except Exception as error:
            failures.append(f"{path}: {type(error).__name__}: {error}")
    print(f"{len(paths) - len(failures)} of {len(paths)} agree", *failures, sep="\n")
    assert len(failures) <= len(paths) // 1000, failures[0]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_pytorch_runs_generated_archives_with_our_results(fxsmith, tmp_path, dialect):
    archives = generate(fxsmith, tmp_path, dialect, COUNT, "pt2")
    assert_nearly_all(archives, lambda path: assert_agrees(torch.export.load(path), path))


@pytest.mark.parametrize("dialect", DIALECTS)
def test_generated_source_exports_with_our_results(fxsmith, tmp_path, dialect):
    def check(path):
        source = runpy.run_path(str(path))
        model, shapes = source["Model"](), source["DYNAMIC_SHAPES"]
        program = torch.export.export(model, *source["example_inputs"](), dynamic_shapes=shapes)
        assert_agrees(program, path)

    count = max(COUNT // 20, 1)
    generate(fxsmith, tmp_path, dialect, count, "pt2")  # For the results.
    assert_nearly_all(generate(fxsmith, tmp_path, dialect, count, "py"), check)
