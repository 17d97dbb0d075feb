"""Rewrites a pass's code so that it tells a Tracer what it reads and what it compares."""

from __future__ import annotations

import ast
from dataclasses import dataclass
from typing import Any

from fxsmith.subject.sources import Definition

TRACER = "__fxsmith_tracer__"


@dataclass(frozen=True)
class Site:
    file: str
    line: int
    text: str
    is_literal: tuple[bool, ...] = ()  # For each operand of a comparison.


class Rewriter(ast.NodeTransformer):
    def __init__(self, attributes: set[str], functions: set[str]) -> None:
        """It reports reads of these attributes, and calls of functions and methods so named."""
        self.sites: list[Site] = []
        self._attributes, self._functions = attributes, functions
        self._file = ""

    def edit(self, file: str, definitions: list[Definition]) -> None:
        self._file = file
        inner = {node for each in definitions for node in ast.walk(each) if node is not each}
        for definition in definitions:
            if definition not in inner:
                self.generic_visit(definition)

    def visit(self, node: Any) -> Any:
        if isinstance(node, ast.pattern):  # It may hold names and literals only.
            return node
        if isinstance(node, ast.If | ast.IfExp | ast.While | ast.Assert):
            node.test = self._tested(node.test)
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            node.operand = self._tested(node.operand)
        elif isinstance(node, ast.BoolOp):
            node.values = [self._tested(value) for value in node.values]
        elif isinstance(node, ast.comprehension):
            node.ifs = [self._tested(test) for test in node.ifs]
        scans = isinstance(node, ast.For) or (
            isinstance(node, ast.comprehension) and "nodes" in ast.unparse(node.iter)
        )
        if scans:
            node.iter = _hook("each", node.iter, node.iter)
        return super().visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load) and node.attr in self._attributes:
            return _hook("read", node, node.value, ast.Constant(node.attr))
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        owner = getattr(node.func, "value", None)
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        if name not in self._functions or getattr(owner, "id", None) == TRACER:
            self.generic_visit(node)
            return node
        site = self._site(node)
        self.generic_visit(node)
        call = _hook("call", node, site, ast.Constant(name), node.func, *node.args)
        call.keywords = node.keywords
        return call

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        site = self._site(node, tuple(map(_is_literal, [node.left, *node.comparators])))
        self.generic_visit(node)
        relations = ast.Constant(" ".join(type(relation).__name__ for relation in node.ops))
        operands = [node.left, *node.comparators]
        return _hook("compare", node, site, _hook("mark", node), relations, *operands)

    def visit_Match(self, node: ast.Match) -> ast.Match:
        patterns = [
            p for case in node.cases for p in getattr(case.pattern, "patterns", [case.pattern])
        ]
        values = [pattern.value for pattern in patterns if isinstance(pattern, ast.MatchValue)]
        site = self._site(node.subject, (False, True))
        self.generic_visit(node)
        node.subject = _hook("matched", node.subject, site, node.subject, *values)
        return node

    def _tested(self, test: ast.expr) -> ast.expr:
        """What else is tested is a comparison already, or the outcome of some."""
        is_value = isinstance(test, ast.Name | ast.Attribute | ast.Subscript | ast.BinOp)
        if is_value or getattr(getattr(test, "func", None), "attr", "") == "get":
            return _hook("truth", test, self._site(test), test)
        return test

    def _site(self, node: ast.expr, is_literal: tuple[bool, ...] = ()) -> ast.expr:
        self.sites.append(Site(self._file, node.lineno, ast.unparse(node), is_literal))
        return ast.Constant(len(self.sites) - 1)


def _hook(name: str, place: ast.AST, *arguments: ast.expr) -> ast.Call:
    method = ast.Attribute(ast.Name(TRACER, ast.Load()), name, ast.Load())
    return ast.copy_location(ast.Call(method, list(arguments), []), place)


def _is_literal(node: ast.AST) -> bool:
    return not any(isinstance(inner, ast.Name) for inner in ast.walk(node))
