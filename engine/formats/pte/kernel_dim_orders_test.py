"""`memory/kernel-dim-order` fires exactly where the real runtime fails a call."""

import json
import re
from pathlib import Path

import pytest
import torch
from executorch import exir
from executorch.extension.pybindings import portable_lib

aten = torch.ops.aten
# The first operand is channels-last, and the second is not.
ON_TWO = "add atan2 div eq fmod ge gt le logical_and logical_or logical_xor lt maximum minimum mul"
CALLS = {
    **{name: getattr(torch, name) for name in f"{ON_TWO} ne pow remainder sub".split()},
    "cat": lambda x, y: torch.cat([x, y]),
    "where": lambda x, y: torch.where(x > 0.5, x, y),
    "_softmax": lambda x, y: x.softmax(1),
    "amax": lambda x, y: x.amax(1),
    "amin": lambda x, y: x.amin(1),
    "any": lambda x, y: x.any(1),
    "argmax": lambda x, y: x.argmax(1),
    "argmin": lambda x, y: x.argmin(1),
    "cumsum": lambda x, y: x.cumsum(1),
    "index": lambda x, y: x[torch.zeros(3, 2, dtype=torch.long)],
    "index_select": lambda x, y: x.index_select(1, torch.zeros(2, dtype=torch.long)),
    "permute_copy": lambda x, y: x.permute(0, 2, 3, 1),
    "repeat": lambda x, y: x.repeat(1, 2, 1, 1),
    "scatter_add": lambda x, y: x.scatter_add(1, torch.zeros(y.shape, dtype=torch.long), y),
    "select_copy": lambda x, y: x[0],
    "slice_copy": lambda x, y: x[:, 1:],
    "split_with_sizes_copy": lambda x, y: x.split([1, 2], 1),
    "_native_batch_norm_legit_no_training": lambda x, y: torch.nn.functional.batch_norm(
        x, torch.zeros(3), torch.ones(3)
    ),
    "full_like": lambda x, y: torch.full_like(x, 2),
    "native_group_norm": lambda x, y: aten.native_group_norm(x, None, None, 2, 3, 20, 1, 1e-5)[0],
    "add alike": lambda x, y: x + x,
    "sin": lambda x, y: x.sin(),
}
INPUTS = torch.rand(2, 3, 4, 5).to(memory_format=torch.channels_last), torch.rand(2, 3, 4, 5)


def test_each_kernel_of_the_table_has_a_call():
    source = Path(__file__).with_name("kernel_dim_orders.cpp").read_text()
    table = source[source.index("add(Accepts::Alike,") : source.index("return demands")]
    assert set() < set(re.findall(r'"(\w+)"', table)) <= CALLS.keys()


@pytest.mark.parametrize("name", CALLS)
def test_the_rule_agrees_with_the_runtime(fxsmith, tmp_path, name):
    model = type("Model", (torch.nn.Module,), {"forward": lambda _, x, y: CALLS[name](x, y)})()
    data = exir.to_edge(torch.export.export(model, INPUTS)).to_executorch().buffer
    (tmp_path / "model.pte").write_bytes(data)
    checked = json.loads(fxsmith("check", "--json", tmp_path / "model.pte", status=None).stdout)
    rules = {found["rule"] for found in checked["files"][0]["diagnostics"]}
    try:
        portable_lib._load_for_executorch_from_buffer(data)(INPUTS)
    except RuntimeError:
        assert rules == {"memory/kernel-dim-order"}
    else:
        assert rules == set()
