"""A backend's passes are spared the programs that its quantiser never makes."""

import pytest
import torch
from arm_test import exported
from fxsmith.backends import pt2e, xnnpack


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
