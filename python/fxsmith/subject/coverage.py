"""Which lines of a pass ran.

A trace function would slow down every call inside PyTorch. So the pass's own functions are compiled
again with a probe before each statement, and nothing else pays.
"""

from __future__ import annotations

import ast
import types
from collections.abc import Iterable, Iterator

from fxsmith.subject.recompiling import recompile
from fxsmith.subject.sources import Definition

_PROBES = "__fxsmith_lines__"
_SILENT = (ast.Global, ast.Nonlocal, ast.Pass)


class Coverage:
    def __init__(self, functions: Iterable[types.FunctionType]) -> None:
        self.lines: list[tuple[str, int]] = []  # Files and line numbers.
        self._numbers: dict[tuple[str, int], int] = {}
        self._reached: dict[int, None] = {}
        recompile(functions, self._add_probes, {_PROBES: self._reached})

    def take(self) -> list[int]:
        """The indices in `lines` of those that ran since the last call."""
        reached = sorted(self._reached)
        self._reached.clear()
        return reached

    def _add_probes(self, file: str, definitions: list[Definition]) -> None:
        for node in {inner: None for definition in definitions for inner in ast.walk(definition)}:
            for field in "body", "orelse", "finalbody":
                if isinstance(block := getattr(node, field, None), list):
                    setattr(node, field, list(self._with_probes(file, block)))

    def _with_probes(self, file: str, block: list[ast.stmt]) -> Iterator[ast.stmt]:
        for statement in block:
            is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
            if not is_text and not isinstance(statement, _SILENT):
                line = (file, statement.lineno)
                if line not in self._numbers:
                    self._numbers[line] = len(self.lines)
                    self.lines.append(line)
                probe = ast.parse(f"{_PROBES}[{self._numbers[line]}] = None").body[0]
                for node in ast.walk(probe):
                    ast.copy_location(node, statement)
                yield probe
            yield statement
