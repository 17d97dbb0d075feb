"""Whole flows, from a program down to a runtime. docs/flows.md describes them."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fxsmith.flows.configured import executorch, tosa
    from fxsmith.flows.flow import Flow

__all__ = ["Flow", "executorch", "tosa"]


def __getattr__(name: str) -> Any:
    """`fxsmith list flows` must work without PyTorch."""
    homes = {"Flow": "flow", "executorch": "configured", "tosa": "configured"}
    if name in homes:
        return getattr(importlib.import_module(f"fxsmith.flows.{homes[name]}"), name)
    raise AttributeError(f"module 'fxsmith.flows' has no attribute '{name}'")
