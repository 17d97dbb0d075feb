"""How far a program's results move when a backend gets some of its values slightly wrong."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Any

import torch

from fxsmith.standalone.behaviour import calls_of, copied, inputs_of, values_differ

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


def _tensors_of_two_calls(program: Any, run: Any, seed: int) -> list[torch.Tensor]:
    state = copied({**program.constants, **program.state_dict})
    torch.default_generator.manual_seed(seed)
    seen = []
    for call in itertools.islice(calls_of(program, inputs_of(program), state, run), 2):
        buffers = [call.state[name] for name in program.graph_signature.buffers]
        seen += [v.clone() for v in (*call.outputs, *call.inputs, *buffers) if torch.is_tensor(v)]
    return seen


def results_stay_within(share: float, program: Any, error_of: Error) -> bool:
    """Within `share` of their largest magnitude, as a declared tolerance is measured."""
    expected = _tensors_of_two_calls(program, program.graph_module.forward, 0)
    for seed in range(1, _DRAWS + 1):
        try:
            moved = _tensors_of_two_calls(
                program, _Inexact(program.graph_module, error_of).run, seed
            )
        except (RuntimeError, IndexError):
            return False
        for was, now in zip(expected, moved, strict=True):
            largest = largest_magnitude(was.to(torch.cdouble)).item() if was.numel() else 0
            if values_differ(was, now, share * largest):
                return False
    return True
