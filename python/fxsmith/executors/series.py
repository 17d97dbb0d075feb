"""Makes the calls of a plan, and keeps what each gave and changed."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Any

import torch

from fxsmith import ir
from fxsmith.convert import ProgramReader, blocks
from fxsmith.errors import Refusal, Unsupported
from fxsmith.protocol.requests import Execution, Kind, RunPlan
from fxsmith.standalone.errors import error_text


def snapshots(blocks_file: str) -> ProgramReader:
    """It reads each tensor as it is when it first meets it."""
    return ProgramReader(functools.partial(blocks.content_of, file=blocks_file))


def observed(
    calls: Iterator[Any], plan: RunPlan, first: dict[tuple[Kind, Any], Any], blocks_file: str
) -> Execution:
    """`calls` is as `calls_of` gives. What is in `first` is left out while it still holds that."""
    execution = Execution()
    last = dict(first)
    least = plan.least_calls if plan.has_effects else 1
    while execution.calls < least or (execution.calls < plan.most_calls and not execution.settled):
        try:
            results = next(calls)
        except (Unsupported, Refusal):
            raise
        except Exception as error:
            return execution if execution.calls >= least else Execution(error_text(error))
        reader = snapshots(blocks_file)
        found = {(Kind.OUTPUT, number): value for number, value in enumerate(results.outputs)}
        if plan.has_effects:
            found |= {(Kind.INPUT, number): value for number, value in enumerate(results.inputs)}
            found |= {(Kind.STATE, name): value for name, value in results.state.items()}
        execution.settled = True
        for (kind, key), value in found.items():
            if kind == Kind.STATE and not _is_still(value, last.get((kind, key))):
                execution.settled, last[kind, key] = False, reader.value(value)
            if kind == Kind.OUTPUT or not _is_still(value, first.get((kind, key))):
                execution.seen.append((execution.calls, int(kind), key, reader.value(value)))
        execution.calls += 1
    return execution


def _is_still(value: Any, earlier: Any) -> bool:
    if not torch.is_tensor(value):
        return True
    if isinstance(earlier, torch.Tensor):
        earlier_storage = earlier.untyped_storage()
        return earlier.shape == value.shape and (
            blocks.bytes_of(earlier_storage) == blocks.bytes_of(value.untyped_storage())
        )
    return (
        isinstance(earlier, ir.Tensor)
        and earlier.storage is not None
        and blocks.holds(value.untyped_storage(), earlier.storage.data)
    )
