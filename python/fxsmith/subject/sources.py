"""Finds the syntax tree that a function was compiled from."""

from __future__ import annotations

import ast
import functools
import tokenize
import types

Definition = ast.FunctionDef | ast.Lambda


def parse_file(file: str) -> ast.Module | None:
    try:
        with tokenize.open(file) as source:
            return ast.parse(source.read(), file)
    except (OSError, SyntaxError, ValueError):
        return None


def first_line(function: ast.FunctionDef) -> int:
    return min([function.lineno, *(decorator.lineno for decorator in function.decorator_list)])


def definitions_in(tree: ast.AST) -> dict[tuple[str, int], Definition]:
    """By name and first line, as a code object has them."""
    found: dict[tuple[str, int], Definition] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            found[node.name, first_line(node)] = node
        elif isinstance(node, ast.Lambda):
            found["<lambda>", node.lineno] = node
    return found


@functools.cache
def _definitions_in_file(file: str) -> dict[tuple[str, int], Definition]:
    tree = parse_file(file)
    return definitions_in(tree) if tree else {}


def definition_of(code: types.CodeType) -> Definition | None:
    return _definitions_in_file(code.co_filename).get((code.co_name, code.co_firstlineno))
