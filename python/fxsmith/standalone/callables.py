"""Runs what a flow has given in place of a file."""

from __future__ import annotations

import itertools
import types
from collections.abc import Iterator
from typing import Any

import torch

from fxsmith.standalone.behaviour import copied, results_of
from fxsmith.standalone.survival import fails_or_aborts


def on_flat_inputs(program: Any, lowered: Any) -> Any:
    """It is called as the model was, and may give NumPy's arrays."""
    tree = torch.utils._pytree

    @torch.no_grad()
    def call(inputs: list[Any]) -> Any:
        given = list(copied(dict(enumerate(inputs))).values())
        args, kwargs = tree.tree_unflatten(given, program.call_spec.in_spec)
        results = tree.tree_leaves(lowered(*args, **kwargs))
        outputs = [torch.as_tensor(it) if hasattr(it, "dtype") else it for it in results]
        return types.SimpleNamespace(outputs=outputs, inputs=given, state={})

    return call


def results_on_callable(call: Any, inputs: list[Any], calls: int = 1) -> Any:
    if isinstance(call, torch.export.ExportedProgram):
        return results_of(call, inputs, calls)
    return list(map(call, itertools.repeat(inputs, calls)))[-1]


def fails_to_run_on_callable(call: Any, inputs: list[Any], calls: int = 1) -> Iterator[str]:
    yield from fails_or_aborts(lambda: results_on_callable(call, inputs, calls))
