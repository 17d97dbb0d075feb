"""Faults that others planted or shipped, each on its trigger, through the pytest call."""

import json
import re
import sys
from pathlib import Path

import fxsmith
import pytest
import torch
from torch import nn

PASSES = Path(__file__).parents[2] / "corpus" / "passes"
INDEX = json.loads((PASSES / "index.json").read_text())
sys.path.append(str(PASSES))
from triggers import TRIGGERS  # noqa: E402


def reported_rule(subject, model, args, folder, **options):
    with pytest.raises(AssertionError) as failure:
        fxsmith.check(subject, model.eval(), args, findings=folder, **options)
    found = re.search(r"^FINDING: \S+ breaks (\w+/[\w-]+)", str(failure.value), re.MULTILINE)
    assert found, failure.value
    return found[1]


@pytest.mark.parametrize("name", INDEX)
def test_a_faulty_pass_is_reported_and_its_fixed_twin_is_not(name, tmp_path):
    torch.manual_seed(0)
    model, args, *dynamic = TRIGGERS[name]()
    shapes = {"dynamic_shapes": dynamic[0] if dynamic else None}
    rule = reported_rule(f"{PASSES}/faulty.py:{name}", model, args, tmp_path, **shapes)
    assert rule.partition("/")[0] in INDEX[name]["families"]
    # This replays the saved finding too.
    fixed = f"{PASSES}/faulty.py:{name}_fixed"
    fxsmith.check(fixed, model, args, must_change=False, findings=tmp_path, **shapes)


def module_of(forward, **members):
    module = type("Trigger", (nn.Module,), {"forward": forward})()
    for name, member in members.items():
        setattr(module, name, member)
    return module


def chained_copy(self, x):
    self.first.mul_(x)
    self.second.copy_(self.first)
    return x.cos()


def transposed_convolution():
    norm = nn.BatchNorm1d(3)
    norm.running_var.copy_(torch.tensor([1.0, 9.0, 64.0]))
    return nn.Sequential(nn.ConvTranspose1d(3, 3, 2), norm)


UPSTREAM = {
    "executorch.backends.transforms.fuse_batch_norm_with_conv:FuseBatchNormWithConvPass": (
        "result/values",
        transposed_convolution,
        torch.ones(1, 3, 2),
    ),
    "executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass": (
        "result/dtype",
        lambda: module_of(lambda self, x: torch.ops.aten.add.Scalar(x, 0.25)),
        torch.arange(3),
    ),
    "fxsmith.upstream:to_edge": (
        "result/dtype",
        lambda: module_of(lambda self, x: x + 3),
        torch.tensor(2, dtype=torch.int32),
    ),
    "fxsmith.upstream:decompose": (
        "crash/exception",
        lambda: module_of(
            chained_copy, first=nn.Buffer(torch.ones(3)), second=nn.Buffer(torch.ones(3))
        ),
        torch.ones(3),
    ),
}


@pytest.mark.parametrize("subject", UPSTREAM)
def test_a_fault_of_the_pinned_releases_is_reported(subject, tmp_path):
    import executorch.exir  # noqa: F401  Once here, and not in every fork.

    torch.manual_seed(0)
    rule, make_model, x = UPSTREAM[subject]
    assert reported_rule(subject, make_model(), (x,), tmp_path, seconds=1e-9) == rule


def test_saving_and_loading_holds(tmp_path):
    fxsmith.check(
        "fxsmith.upstream:save_load", nn.Linear(2, 3), (torch.ones(2),), findings=tmp_path
    )
