"""Runs the function that a flow has given. It has no bytes, so a recipe stands for it."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import Any

from fxsmith.errors import Refusal, Unsupported
from fxsmith.executors import executorch
from fxsmith.executors.effects import draws_random_numbers
from fxsmith.standalone.errors import error_text, is_refusal

FORMAT = NAME = "callable"
# It may run on any runtime, and the TOSA reference model marks its own complaints.
_LOG = executorch.LOG | {"log_mark": executorch.LOG["log_mark"] + r"|ERROR_IF|REQUIRE\(|ASSERT"}


def is_result(result: Any) -> bool:
    """Only calling it tells it from a pass."""
    return False


def as_shipped(program: Any, method: str) -> dict[str, Any]:
    if draws_random_numbers(program):
        raise Unsupported("the runtime draws its own random numbers")
    return dict(_LOG)


def calls_of(call: Any, inputs: list[Any], refusals: list[str]) -> Iterator[Any]:
    try:
        yield from map(call, itertools.repeat(inputs))
    except Exception as error:
        if is_refusal(error, refusals):
            raise Refusal(error_text(error)) from error
        raise
