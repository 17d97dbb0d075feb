"""fxsmith finds what is wrong with a torch.export or ExecuTorch graph pass."""

import importlib
from typing import TYPE_CHECKING, Any

from fxsmith.declarations import declare
from fxsmith.errors import Refusal

if TYPE_CHECKING:
    from fxsmith.testing import check, fuzz
    from fxsmith.watching.block import watch

__all__ = ["Refusal", "check", "declare", "fuzz", "watch"]


def __getattr__(name: str) -> Any:
    """These import PyTorch, whose absence launch.py must be able to report."""
    homes = {"check": "testing", "fuzz": "testing", "watch": "watching.block"}
    if name in homes:
        if too_old := importlib.import_module("fxsmith.releases").TOO_OLD:
            raise ImportError(too_old)
        return getattr(importlib.import_module(f"fxsmith.{homes[name]}"), name)
    raise AttributeError(f"module 'fxsmith' has no attribute '{name}'")
