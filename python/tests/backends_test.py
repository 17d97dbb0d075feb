"""A backend's passes are spared the programs that its pipeline never makes."""

import pytest
import torch
from fxsmith.backends import pt2e, pytorch, xnnpack

from .exports_testing import exported


@pytest.mark.parametrize(("second_scale", "is_refused"), [(0.5, False), (0.25, True)])
def test_the_operands_of_a_quantised_cat_share_their_scale(second_scale, is_refused):
    import torch.ao.quantization.fx._decomposed

    def joined(x):
        dequantize = torch.ops.quantized_decomposed.dequantize_per_tensor
        return torch.cat([dequantize(x, s, 0, -127, 127, torch.int8) for s in (0.5, second_scale)])

    program = exported(joined, torch.ones(2, dtype=torch.int8))
    assert bool(xnnpack.concatenates_different_scales(program)) == is_refused


@pytest.mark.parametrize(
    ("function", "is_refused"),
    [(lambda x: x + x, False), (lambda x: x - 1, True), (lambda x: x > 1.001, True)],
)
def test_eight_bits_are_not_asked_to_survive_a_cancellation_or_a_comparison(function, is_refused):
    program = exported(function, torch.tensor([1.0, 1.002]), "aten")
    assert bool(pt2e.is_too_sensitive(program)) == is_refused


class Weighted(torch.nn.Module):
    def __init__(self, weight, function):
        super().__init__()
        self.weight, self.function = torch.nn.Parameter(weight), function

    def forward(self, x):
        return self.function(x, self.weight)


@pytest.mark.parametrize(
    ("function", "is_refused"), [(torch.conv2d, False), (lambda x, w: torch.conv2d(w, x), True)]
)
def test_state_is_in_a_partition_only_as_a_weight(function, is_refused):
    image = torch.ones(1, 1, 2, 2)
    program = torch.export.export(Weighted(image.clone(), function), (image,))
    assert bool(xnnpack.computes_on_state(program)) == is_refused


@pytest.mark.parametrize(
    ("strides", "is_refused"), [((2, 1), False), ((1, 2), False), ((4, 1), True), ((1, 0), True)]
)
def test_a_copy_need_not_keep_the_gaps_or_overlaps_of_a_parameter(strides, is_refused):
    weight = torch.ones(8).as_strided((2, 2), strides)
    program = torch.export.export(Weighted(weight, torch.add), (torch.ones(2),))
    assert bool(pytorch.has_parameter_that_is_not_dense(program)) == is_refused
