"""Gives functions new code, compiled from their own source after an edit."""

from __future__ import annotations

import ast
import collections
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from fxsmith.subject.sources import Definition, definitions_in, parse_file

# Changes these definitions of that file in place. One may lie within another.
Edit = Callable[[str, list[Definition]], None]


def recompile(functions: Iterable[types.FunctionType], edit: Edit, names: dict[str, Any]) -> None:
    """`names` become globals of the new code. A function without source stays as it is."""
    by_file = collections.defaultdict(list)
    for function in functions:
        by_file[function.__code__.co_filename].append(function)
    for file, in_file in by_file.items():
        if (tree := parse_file(file)) is None:
            continue
        definitions = definitions_in(tree)
        keys = [_key(function.__code__) for function in in_file]
        edit(file, [definitions[key] for key in dict.fromkeys(keys) if key in definitions])
        compiled = collections.defaultdict(list)
        module = compile(ast.fix_missing_locations(tree), file, "exec", dont_inherit=True)
        for code in _code_within(module):
            compiled[_key(code)].append(code)
        for function, key in zip(in_file, keys, strict=True):
            # Two lambdas on one line cannot be told apart.
            if [code.co_freevars for code in compiled[key]] == [function.__code__.co_freevars]:
                function.__globals__.update(names)
                function.__code__ = compiled[key][0]


def _key(code: types.CodeType) -> tuple[str, int]:
    return code.co_name, code.co_firstlineno


def _code_within(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _code_within(constant)
