"""Arm's passes are given what their pipelines would give them."""

import pytest
import torch
from executorch.backends.arm._passes import DecomposeRoundPass, DecomposeSqrtPass
from fxsmith.backends import arm

from .exports_testing import exported


@pytest.mark.parametrize(
    ("function", "dtype", "is_supported", "is_within_limits"),
    [
        (torch.tanh, torch.float32, True, True),
        (torch.tanh, torch.float64, False, False),
        (torch.abs, torch.uint8, False, False),
        (torch.log2, torch.float32, False, True),
    ],
)
def test_a_users_pass_may_take_an_operator_that_arm_lacks(
    function, dtype, is_supported, is_within_limits
):
    program = exported(function, torch.ones(2, dtype=dtype))
    assert bool(arm.supported_nodes(program)) == is_supported
    assert bool(arm.nodes_within_limits(program)) == is_within_limits


def test_a_scalar_output_keeps_its_shape_at_the_border_of_a_partition():
    x = torch.tensor(1.25)
    result = arm.as_arms_manager(DecomposeRoundPass(), exported(torch.round, x))
    program = result.exported_program
    program.graph_module.recompile()
    assert result.modified
    assert program.graph_signature.user_outputs == (program.graph.output_node().args[0][0].name,)
    torch.testing.assert_close(program.graph_module(x)[0], torch.round(x))


def test_an_aten_program_goes_the_way_of_annotation():
    the_pass, program = DecomposeSqrtPass(), exported(torch.sqrt, torch.ones(2), "aten")
    assert arm.as_arms_manager(the_pass, program).modified
    assert the_pass.is_tfa_pass


def test_only_the_backend_is_spared_symbolic_sizes():
    x, shapes = torch.ones(3), ({0: torch.export.Dim("n", max=8)},)
    assert arm.unlike_a_partition(exported(torch.tanh, x)) is None
    assert arm.unlike_a_partition(exported(torch.tanh, x, "aten", shapes)) is None
    assert "symbolic" in arm.unlike_a_partition(exported(torch.tanh, x, "edge", shapes))


@pytest.mark.parametrize(
    ("function", "is_magnified"),
    [
        (torch.asin, False),
        (lambda x: torch.asin(4 * x), False),
        (lambda x: 3 * torch.asin(x), False),
        (lambda x: x * x, False),
        (lambda x: torch.asin(x) ** 2, True),
        (lambda x: torch.atan(x) - x, True),
    ],
)
def test_an_approximation_is_judged_only_where_its_error_stays_small(function, is_magnified):
    program = exported(function, torch.tensor([0.125, 0.5]))
    assert bool(arm.magnifies_an_approximation(program)) == is_magnified
