"""Writes out calls of fxsmith's own functions in place, as far as they run straight through."""

from __future__ import annotations

import ast
import copy
import inspect
import re
from collections.abc import Callable, Container, Mapping
from typing import Any

from fxsmith.scripts.excerpts import Excerpts, is_ours, names_in, source_of

_SINGLE_QUOTED = re.compile(r"""("(?:[^"\\]|\\.)*")|'((?:[^'\\]|\\.)*)'""")


def inlined(
    source: str,
    scope: Mapping[str, Any],
    stand_ins: Mapping[Any, Any],
    kept: Container[str],
    excerpts: Excerpts,
) -> str:
    """A function among `stand_ins` is replaced. None is inlined that would set a `kept` name.

    Imports, and the functions that stay, go to `excerpts`.
    """
    tree = _Inliner(scope, stand_ins, kept, excerpts).visit(ast.parse(source))
    return _SINGLE_QUOTED.sub(_double_quoted, ast.unparse(_Folder().visit(tree)))


def _double_quoted(literal: re.Match[str]) -> str:
    return literal[0] if literal[1] or '"' in literal[2] else f'"{literal[2]}"'


class _Inliner(ast.NodeTransformer):
    def __init__(
        self,
        scope: Mapping[str, Any],
        stand_ins: Mapping[Any, Any],
        kept: Container[str],
        excerpts: Excerpts,
    ) -> None:
        self._scope, self._stand_ins, self._kept, self._excerpts = scope, stand_ins, kept, excerpts

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> None:
        self._excerpts.imports.add(ast.unparse(node))

    visit_ImportFrom = visit_Import

    def visit_Name(self, node: ast.Name) -> ast.Name:
        if node.id in self._scope and isinstance(node.ctx, ast.Load):
            self._excerpts.add(node.id, self._scope[node.id])
        return node

    def visit_Assign(self, node: ast.Assign | ast.Expr | ast.Return) -> Any:
        body = self._body_of(node.value, lambda _: True)
        if body is None:
            return self.generic_visit(node)
        last = body[-1]
        if not isinstance(last, ast.Return) or last.value is None:
            return body
        node.value = last.value
        is_idle = isinstance(node, ast.Assign) and _same(node.targets[0], last.value)
        return body[:-1] if is_idle else [*body[:-1], node]

    visit_Expr = visit_Return = visit_Assign

    def visit_Call(self, node: ast.Call) -> Any:
        body: Any = self._body_of(node, lambda lines: len(lines) == 1)
        return body[0].value if body else self.generic_visit(_without_partial(node))

    def _body_of(self, call: Any, fits: Callable[[list[ast.stmt]], bool]) -> list[ast.stmt] | None:
        call = _without_partial(call) if isinstance(call, ast.Call) else None
        function = self._scope.get(getattr(getattr(call, "func", None), "id", ""))
        if not is_ours(function):
            return None
        function = self._stand_ins.get(function, function)
        definition: Any = ast.parse(source_of(function)).body[0]
        lines = definition.body[bool(ast.get_docstring(definition)) :]
        if definition.decorator_list or not self._runs_straight_through(lines, definition):
            return None
        own = {*inspect.signature(function).parameters, *names_in(definition, ast.Store)}
        scope = {name: value for name, value in function.__globals__.items() if name not in own}
        excerpts = Excerpts()
        inner = _Inliner(scope, self._stand_ins, self._kept, excerpts)
        lines = inner.visit(ast.Module(lines, [])).body
        if not fits(lines):
            return None
        self._excerpts.imports |= excerpts.imports
        self._excerpts.functions |= excerpts.functions
        return self._with_arguments(lines, function, call)

    def _runs_straight_through(self, lines: list[ast.stmt], definition: ast.FunctionDef) -> bool:
        outer = [line for line in lines[:-1] if not isinstance(line, ast.FunctionDef)]
        outer += [] if isinstance(lines[-1], ast.Return) else lines[-1:]
        leaves = ast.Return | ast.Yield | ast.YieldFrom
        if any(isinstance(node, leaves) for line in outer for node in ast.walk(line)):
            return False
        return not any(name in self._kept for name in names_in(definition, ast.Store))

    def _with_arguments(self, lines: list[ast.stmt], function: Any, call: ast.Call) -> Any:
        named = {str(keyword.arg): keyword.value for keyword in call.keywords}
        bound = inspect.signature(function).bind(*call.args, **named)
        bound.apply_defaults()
        body, given = ast.Module(lines, []), {}
        assignments: list[ast.stmt] = []
        for name, value in bound.arguments.items():
            if name not in names_in(body):
                continue
            value = self.visit(value) if isinstance(value, ast.AST) else ast.Constant(value)
            is_simple = isinstance(value, ast.Name | ast.Constant) or len(lines) == 1
            if is_simple and name not in names_in(body, ast.Store):
                given[name] = value
            elif ast.unparse(value) != name:
                assignments += ast.parse(f"{name} = {ast.unparse(value)}").body
        return [*assignments, *_Substituter(given).visit(body).body]


def _same(one: ast.expr, other: ast.expr) -> bool:
    return ast.unparse(one) == ast.unparse(other)


def _without_partial(call: ast.Call) -> ast.Call:
    maker = call.func
    if isinstance(maker, ast.Call) and ast.unparse(maker.func) == "functools.partial":
        return ast.Call(
            maker.args[0], [*maker.args[1:], *call.args], maker.keywords + call.keywords
        )
    return call


class _Substituter(ast.NodeTransformer):
    def __init__(self, given: dict[str, ast.expr]) -> None:
        self._given = given

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return copy.deepcopy(self._given.get(node.id, node))


class _Folder(ast.NodeTransformer):
    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        parts = [getattr(part, "value", None) for part in node.values]
        texts = [part.value if isinstance(part, ast.Constant) else part for part in parts]
        is_known = all(isinstance(text, str) for text in texts)
        return ast.Constant("".join(map(str, texts))) if is_known else node
