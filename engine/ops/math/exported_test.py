"""Layers exported with dynamic sizes check clean, and run right at other sizes."""

import json

import pytest
import torch
import torch.nn.functional as F
from safetensors.torch import load_file, save_file

from ..calls_testing import difference

quantized = torch.ops.quantized_decomposed


class Vision(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.down = torch.nn.Conv2d(4, 6, 3, stride=2, padding=1, groups=2)
        self.up = torch.nn.ConvTranspose2d(6, 2, 3, stride=2, output_padding=1)
        self.norm = torch.nn.BatchNorm2d(6).eval()

    def forward(self, x):
        y = F.hardswish(self.norm(self.down(x.contiguous(memory_format=torch.channels_last))))
        return (
            self.up(y),
            F.max_pool2d(y, 2, ceil_mode=True),
            F.avg_pool2d(x, 3, 2, 1),
            F.adaptive_avg_pool2d(y, 1),
            F.interpolate(y, scale_factor=2.0, mode="bilinear"),
            F.group_norm(x, 2),
        )


class Sequences(torch.nn.Module):
    def forward(self, x):
        heads = x.transpose(1, 2)
        mixed = F.scaled_dot_product_attention(heads, heads, heads, is_causal=True)
        return (
            F.layer_norm(mixed, [x.shape[-1]]) @ heads.mT,
            (1 - x) / x.shape[0] + x.amax(2, keepdim=True),
            x.cumsum(2).softmax(0).var((0, 2)),
            x.topk(2, 2).values,
            torch.fft.rfft(x, dim=2).abs(),
            x[x > 0].relu().sum(),
        )


class Quantization(torch.nn.Module):
    def forward(self, x):
        whole = (0.013, -3, -128, 127, torch.int8)
        scales, zero_points = torch.tensor([0.1, 0.02, 0.5, 0.003]), torch.tensor([0, 7, 128, 255])
        by_channel = (scales, zero_points, 1, 0, 255, torch.uint8)
        steps = quantized.quantize_per_tensor(x, *whole)
        channel_steps = quantized.quantize_per_channel(x, *by_channel)
        chosen = quantized.choose_qparams.tensor(x, -128, 127, 1e-6, torch.int8)
        return (
            *chosen,
            quantized.quantize_per_tensor.tensor(x, *chosen, -128, 127, torch.int8),
            steps,
            channel_steps,
            quantized.dequantize_per_tensor(steps, *whole),
            quantized.dequantize_per_channel(channel_steps, *by_channel),
        )


@pytest.mark.parametrize("layers", [Vision, Sequences, Quantization])
def test_checks_clean_and_runs_at_other_sizes(fxsmith, layers, tmp_path):
    torch.manual_seed(0)
    model = layers()
    dynamic = ({0: torch.export.Dim.AUTO, 2: torch.export.Dim.AUTO},)
    aten = torch.export.export(model, (torch.randn(3, 4, 9, 8),), dynamic_shapes=dynamic)
    x = torch.randn(2, 4, 13, 8)
    save_file({"input.0": x}, tmp_path / "in")
    for program in (aten, aten.run_decompositions()):
        torch.export.save(program, path := tmp_path / "layers.pt2")
        assert json.loads(fxsmith("check", path, "--json").stdout)["files"][0]["unchecked"] == 0
        fxsmith("run", path, "--inputs", tmp_path / "in", "-o", tmp_path / "out")
        found = load_file(tmp_path / "out")
        for number, expected in enumerate(model(x)):
            assert difference(found[f"output.{number}"], expected) is None, number
