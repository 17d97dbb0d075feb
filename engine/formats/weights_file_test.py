"""Large tensors lie beside a case or a script, and reach PyTorch as they were."""

import os
import runpy

import pytest
import safetensors.torch
import torch

from .models_testing import stored_layout

pytestmark = pytest.mark.filterwarnings("ignore:No complete tensor")  # `top` and `bottom`.


class Large(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = torch.nn.Sequential(*(torch.nn.Linear(128, 128) for _ in range(12)))
        self.layers[1].weight = self.layers[0].weight
        self.conv = torch.nn.Conv2d(64, 64, 3).to(memory_format=torch.channels_last)
        both = torch.randn(256, 128)
        self.register_buffer("top", both[:128])
        self.register_buffer("bottom", both[128:].t())
        self.register_buffer("total", torch.randn(128, 128))

    def forward(self, x):
        self.total.add_(x)
        y = self.layers(self.total) + self.top + self.bottom
        return self.conv(y.view(1, 64, 16, 16))


@pytest.fixture(scope="module")
def program():
    torch.manual_seed(0)
    return torch.export.export(Large(), (torch.randn(128, 128),))


@pytest.fixture
def archive(program, tmp_path):
    torch.export.save(program, tmp_path / "large.pt2")
    return tmp_path / "large.pt2"


def test_a_case_keeps_its_weights_in_safetensors(fxsmith, program, archive, tmp_path):
    fxsmith("opt", archive, "-o", tmp_path / "case.yaml")
    assert (tmp_path / "case.yaml").stat().st_size < 150_000
    stored = safetensors.torch.load_file(tmp_path / "case.safetensors")
    assert torch.equal(stored["layers.5.weight"], program.state_dict["layers.5.weight"])

    fxsmith("opt", tmp_path / "case.yaml", "-o", tmp_path / "again.pt2")
    again = torch.export.load(tmp_path / "again.pt2")
    assert stored_layout(again) == stored_layout(torch.export.load(archive))
    torch.testing.assert_close(again.state_dict, dict(program.state_dict), rtol=0, atol=0)


def test_a_script_maps_its_weights_from_beside_it(fxsmith, program, archive, tmp_path):
    fxsmith("opt", archive, "-o", tmp_path / "first/model.py")
    moved = (tmp_path / "first").rename(tmp_path / "moved")
    before = (moved / "model.safetensors").read_bytes()
    source = runpy.run_path(str(moved / "model.py"))
    descriptors = len(os.listdir("/proc/self/fd"))
    model = source["Model"]()
    assert len(os.listdir("/proc/self/fd")) <= descriptors + 1

    args, _ = source["example_inputs"]()
    again = torch.export.export(model, args)
    assert stored_layout(again) == stored_layout(program)
    expected = torch.export.load(archive).module()(*args)
    torch.testing.assert_close(model(*args), expected)
    torch.testing.assert_close(source["Model"]()(*args), expected)  # The first has written `total`.
    assert (moved / "model.safetensors").read_bytes() == before
