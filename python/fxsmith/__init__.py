"""fxsmith finds what is wrong with a torch.export or ExecuTorch graph pass."""

import importlib
from typing import TYPE_CHECKING, Any

from fxsmith.declarations import declare

if TYPE_CHECKING:
    from fxsmith.testing import check, fuzz

__all__ = ["check", "declare", "fuzz"]


def __getattr__(name: str) -> Any:
    """These two import PyTorch, whose absence launch.py must be able to report."""
    if name in ("check", "fuzz"):
        return getattr(importlib.import_module("fxsmith.testing"), name)
    raise AttributeError(f"module 'fxsmith' has no attribute '{name}'")
