import fxsmith
import pytest
import torch
from user_passes import relu_by_clamping, subtract_by_adding


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.linear = torch.nn.Linear(3, 3)

    def forward(self, x):
        return torch.sub(self.linear(x).relu(), x, alpha=2)


def test_a_right_pass_on_generated_programs(tmp_path):
    report = fxsmith.fuzz(relu_by_clamping, runs=20, seed=1, dialect="core", findings=tmp_path)
    assert report["exit_status"] == 0 and report["changed_and_held"] > 0


def test_a_local_pass_on_a_model():
    def local(graph_module):
        relu_by_clamping(graph_module)

    shapes = ({0: torch.export.Dim("batch", max=8)},)
    fxsmith.check([local], Model(), (torch.ones(2, 3),), {}, dynamic_shapes=shapes, dialect="core")


def test_a_wrong_pass_on_a_model(tmp_path):
    with pytest.raises(AssertionError, match="result/values"):
        fxsmith.check(
            subtract_by_adding, Model(), (torch.ones(2, 3),), seconds=20, findings=tmp_path
        )


def test_a_saved_finding_is_replayed():
    with pytest.raises(AssertionError, match="a saved finding still stands"):
        fxsmith.fuzz(subtract_by_adding, runs=200, seed=1)
