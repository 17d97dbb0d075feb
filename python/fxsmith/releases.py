"""The releases of PyTorch that fxsmith works with, and all that differs between them."""

from __future__ import annotations

import itertools
from typing import Any

import torch

OLDEST, NEWEST = (2, 9), (2, 14)
INSTALLED = tuple(int(number) for number in torch.__version__.split(".")[:2])
_RANGE = "{}.{} to {}.{}".format(*OLDEST, *NEWEST)
# Each is a line for the user, or empty.
TOO_OLD = f"fxsmith needs PyTorch {_RANGE}, not {torch.__version__}" * (INSTALLED < OLDEST)
TOO_NEW = f"fxsmith is tested with PyTorch {_RANGE}, not {torch.__version__}" * (INSTALLED > NEWEST)


def children_of(tree: Any) -> list[Any]:
    return tree.children() if hasattr(tree, "children") else tree.children_specs


def example_sizes(shape_env: Any) -> dict[Any, Any]:
    """By symbol."""
    return getattr(shape_env, "backed_var_to_val" if INSTALLED >= (2, 11) else "var_to_val")


def add_example_size(shape_env: Any, symbol: Any, size: int) -> None:
    add = "add_backed_var_to_val" if INSTALLED >= (2, 11) else "add_var_to_val"
    getattr(shape_env, add)(symbol, size)


def reserve_number(shape_env: Any, counter: str, number: int) -> None:
    """So that the `counter` of unbacked symbols gives only higher ones."""
    count = getattr(shape_env, counter)
    if isinstance(count, int):
        setattr(shape_env, counter, max(count, number + 1))
    else:
        setattr(shape_env, counter, itertools.count(max(next(count), number + 1)))
