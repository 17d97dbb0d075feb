"""ExecuTorch's own passes, called as the catalogue says."""

from pathlib import Path

import executorch.exir  # noqa: F401  Once here, and not in every fork.
import fxsmith
import pytest
import torch
from fxsmith.subject.loading import locate
from fxsmith.subject.reach import Reach
from torch import nn

WRITE_BACK = (
    "executorch.exir.passes.insert_write_back_for_buffers_pass:insert_write_back_for_buffers_pass"
)


class Total(nn.Module):
    def __init__(self):
        super().__init__()
        self.total = nn.Buffer(torch.ones(3))

    def forward(self, x):
        self.total.add_(x)
        return x * self.total


class Reset(Total):
    def __init__(self):
        super().__init__()
        self.start = nn.Buffer(torch.zeros(3))

    def forward(self, x):
        y = x * self.total
        self.total.copy_(self.start)
        return y


@pytest.mark.parametrize("subject", [WRITE_BACK, "executorch.exir.passes:ToOutVarPass"])
def test_a_graph_may_write_its_buffer_itself(subject, tmp_path):
    fxsmith.check(subject, Total(), (torch.ones(3),), findings=tmp_path, seconds=1e-9)


def test_a_write_back_that_is_left_out_is_reported(tmp_path):
    with pytest.raises(AssertionError, match="nothing writes to b_total"):
        fxsmith.check(WRITE_BACK, Reset(), (torch.ones(3),), findings=tmp_path, seconds=1e-9)


def test_a_whole_stage_is_aimed_at_the_operators_of_its_passes():
    reach = Reach(locate("fxsmith.upstream:to_edge", Path()).value, "fxsmith.upstream")
    assert {"aten.mul.Tensor", "aten.cat.default"} <= set(reach.operators)
