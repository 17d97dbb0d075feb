"""How far a program's results move when a backend gets some of its values slightly wrong."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch

from fxsmith.standalone.behaviour import inputs_of, observe

Error = Callable[[torch.fx.Node, torch.Tensor], torch.Tensor | None]
_DRAWS = 8


class _Inexact(torch.fx.Interpreter):
    def __init__(self, module: Any, error_of: Error) -> None:
        super().__init__(module)
        self._error_of = error_of

    def run_node(self, node: torch.fx.Node) -> Any:
        value = super().run_node(node)
        if not torch.is_tensor(value) or not value.is_floating_point() or value.numel() == 0:
            return value
        error = self._error_of(node, value)
        # In place, so that a later write still reaches whatever shares the storage.
        return value if error is None or 0 in value.stride() else value.add_(error)


def largest_magnitude(value: torch.Tensor) -> torch.Tensor:
    return value.abs().nan_to_num(0, 0, 0).max()


def results_stay_within(share: float, program: Any, error_of: Error) -> bool:
    """Within `share` of their largest magnitude, as a declared tolerance is measured."""
    inputs, state = inputs_of(program), list(program.graph_signature.buffers)
    expected = observe(program, inputs, state)
    for seed in range(1, _DRAWS + 1):
        try:
            moved = observe(
                program, inputs, state, seed, _Inexact(program.graph_module, error_of).run
            )
        except (RuntimeError, IndexError):
            return False
        for what, value in expected.items():
            if not torch.is_tensor(value) or value.numel() == 0:
                continue
            if moved[what].shape != value.shape:
                return False
            exact, inexact = value.to(torch.cdouble), moved[what].to(torch.cdouble)
            is_near = (inexact - exact).abs() <= share * largest_magnitude(exact)
            if not is_near[exact.isfinite()].all():
                return False
    return True
