"""Which lines of a pass ran.

A trace function would slow down every call inside PyTorch. So the pass's own functions are compiled
again with a probe before each statement, and nothing else pays.
"""

from __future__ import annotations

import ast
import types
from collections.abc import Iterable, Iterator

from fxsmith.subject.sources import definitions_in, parse_file

_PROBES = "__fxsmith_lines__"
_SILENT = (ast.Global, ast.Nonlocal, ast.Pass)


class Coverage:
    def __init__(self, functions: Iterable[types.FunctionType]) -> None:
        self.lines: list[tuple[str, int]] = []  # Files and line numbers.
        self._numbers: dict[tuple[str, int], int] = {}
        self._reached: dict[int, None] = {}
        by_file: dict[str, list[types.FunctionType]] = {}
        for function in functions:
            by_file.setdefault(function.__code__.co_filename, []).append(function)
        for file, in_file in by_file.items():
            self._instrument(file, in_file)

    def take(self) -> list[int]:
        """The indices in `lines` of those that ran since the last call."""
        reached = sorted(self._reached)
        self._reached.clear()
        return reached

    def _instrument(self, file: str, functions: list[types.FunctionType]) -> None:
        tree = parse_file(file)
        if tree is None:
            return
        definitions = definitions_in(tree)
        keys = [(f.__code__.co_name, f.__code__.co_firstlineno) for f in functions]
        wanted = [definitions[key] for key in keys if key in definitions]
        for node in {inner: None for definition in wanted for inner in ast.walk(definition)}:
            for field in "body", "orelse", "finalbody":
                if isinstance(block := getattr(node, field, None), list):
                    setattr(node, field, list(self._with_probes(file, block)))
        module = compile(tree, file, "exec", dont_inherit=True)
        compiled = {(code.co_name, code.co_firstlineno): code for code in _code_within(module)}
        for function, key in zip(functions, keys, strict=True):
            code = compiled.get(key)
            is_def = isinstance(definitions.get(key), ast.FunctionDef)
            if code and is_def and code.co_freevars == function.__code__.co_freevars:
                function.__globals__[_PROBES] = self._reached
                function.__code__ = code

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


def _code_within(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _code_within(constant)
