"""Tells the operators that a pass looks for from those that it only emits."""

from __future__ import annotations

import ast
import types
from collections.abc import Iterable, Iterator
from typing import Any

import torch

from fxsmith.convert.targets import is_operator, target_name
from fxsmith.subject.sources import definition_of


def sought_operators(subject: Any, functions: Iterable[types.FunctionType]) -> set[str]:
    """Those that `functions`, the code of `subject`, compare something with."""
    found, functions = set(), list(functions)
    members = _members_set_by(functions, subject)
    for function in functions:
        definition = definition_of(function.__code__)
        if definition is None:
            continue
        scope = {"self": members, "cls": subject}
        # A helper from elsewhere has tests of its own, which say little about this pass.
        if function.__module__ == getattr(subject, "__module__", None):
            scope = {**function.__globals__, **scope}
            scope |= _local_tables(definition, scope)
        for test in _tests_in(definition):
            found |= {target_name(operator) for operator in _operators_in(test, scope)}
    return found


def operators_in_text(functions: Iterable[types.FunctionType]) -> set[str]:
    """Those that a pass tells by a part of their name, as in `"linear" in str(node.target)`."""
    definitions = filter(None, (definition_of(function.__code__) for function in functions))
    tests = [
        test for each in definitions for test in _tests_in(each) if "target" in ast.unparse(test)
    ]
    texts = {
        node.value for test in tests for node in ast.walk(test) if isinstance(node, ast.Constant)
    }
    packets = {text.partition(".")[0] for text in texts if isinstance(text, str)}
    return {f"aten.{name}" for name in packets if is_operator(getattr(torch.ops.aten, name, None))}


class _Members:
    """A pass object as far as can be told without making one."""

    def __init__(self, subject: Any) -> None:
        self._subject = subject

    def __getattr__(self, name: str) -> Any:
        return getattr(self._subject, name)


def _members_set_by(functions: list[types.FunctionType], subject: Any) -> _Members:
    members = _Members(subject)
    for function in functions:
        definition = definition_of(function.__code__) if function.__name__ == "__init__" else None
        for node in ast.walk(definition) if definition else ():
            name = getattr(node.targets[0], "attr", "") if isinstance(node, ast.Assign) else ""
            if name and (operators := list(_operators_in(node, function.__globals__))):
                setattr(members, name, operators)
    return members


def _local_tables(definition: ast.AST, scope: dict[str, Any]) -> dict[str, list[Any]]:
    return {
        node.targets[0].id: list(_operators_in(node.value, scope))
        for node in ast.walk(definition)
        if isinstance(node, ast.Assign)
        and isinstance(node.targets[0], ast.Name)
        and isinstance(node.value, ast.List | ast.Tuple | ast.Set)
    }


def _tests_in(definition: ast.AST) -> Iterator[ast.AST]:
    for node in ast.walk(definition):
        if isinstance(node, ast.Compare | ast.MatchValue):
            yield node
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "find_nodes":
            yield from node.keywords


def _operators_in(tree: ast.AST, scope: dict[str, Any]) -> Iterator[Any]:
    if not isinstance(tree, ast.Name | ast.Attribute):
        for child in ast.iter_child_nodes(tree):
            yield from _operators_in(child, scope)
        return
    value = _value_of(tree, scope)
    is_table = isinstance(value, list | tuple | set | frozenset | dict)
    yield from filter(is_operator, value if is_table else [value])


def _value_of(tree: ast.AST, scope: dict[str, Any]) -> Any:
    if not isinstance(tree, ast.Attribute):
        return scope.get(tree.id) if isinstance(tree, ast.Name) else None
    try:
        return getattr(_value_of(tree.value, scope), tree.attr)
    except Exception:  # A property may raise anything.
        return None
