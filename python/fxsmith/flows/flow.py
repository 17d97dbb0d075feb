from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass
class Flow:
    """`quantise` gives the converted program, with which the lowered one is compared."""

    lower: Callable[..., Any]
    quantise: Callable[..., Any] | None = None

    def __call__(self, program: Any) -> Any:
        return self.lower(self.quantise(program) if self.quantise else program)
