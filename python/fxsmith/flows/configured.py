"""Flows with the user's own passes, partitioner, quantiser and configuration.

Each program gets its own copy of them, since they keep what they learn of a model.
"""

from __future__ import annotations

import copy
from collections.abc import Callable, Sequence
from typing import Any

from fxsmith.declarations import declare
from fxsmith.flows.arm import declared_for_tosa, lower_to_tosa
from fxsmith.flows.flow import Flow
from fxsmith.flows.quantising import load_quantised_kernels, quantised


def executorch(
    *,
    passes: Sequence[Any] = (),
    partitioner: Any = None,
    quantizer: Any = None,
    compile_config: Any = None,
    config: Any = None,
) -> Flow:
    """`config` is for `to_executorch`, and the rest for `to_edge_transform_and_lower`."""
    from executorch.exir import to_edge_transform_and_lower

    partitioners = partitioner if isinstance(partitioner, list | None) else [partitioner]

    @declare(artifact="pte")
    def lower(program: Any) -> Any:
        if quantizer is not None:
            load_quantised_kernels()
        own = _unused(list(passes) or None), _unused(partitioners), None, _unused(compile_config)
        return to_edge_transform_and_lower(program, *own).to_executorch(_unused(config))

    return Flow(lower, _quantising_with(quantizer))


def tosa(
    specification: str = "TOSA-1.0+FP", *, passes: Sequence[Any] = (), quantizer: Any = None
) -> Flow:
    @declared_for_tosa
    def lower(program: Any) -> Any:
        return lower_to_tosa(program, specification, _unused(list(passes) or None))

    return Flow(lower, _quantising_with(quantizer))


def _unused(given: Any) -> Any:
    try:
        return copy.deepcopy(given)
    except TypeError:  # An ExportPass holds a module of Python, and is made to be called again.
        return given


def _quantising_with(quantizer: Any) -> Callable[[Any], Any] | None:
    def quantise(program: Any) -> Any:
        return quantised(program, _unused(quantizer))

    return None if quantizer is None else quantise
