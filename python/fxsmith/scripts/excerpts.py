"""Copies functions into a script, with the others that they call and the imports that they need."""

from __future__ import annotations

import ast
import inspect
import re
import textwrap
from typing import Any

from fxsmith.standalone import (
    behaviour,
    callables,
    draws,
    emitted,
    errors,
    harness,
    hygiene,
    identity,
    other_runtimes,
    plans,
    structure,
    survival,
)
from fxsmith.subject.sources import first_line

_MODULES = (
    behaviour,
    callables,
    draws,
    emitted,
    errors,
    harness,
    hygiene,
    identity,
    other_runtimes,
    plans,
    structure,
    survival,
)
_DECLARATION = re.compile(r"declare\(|declared_")
_LINTERS_NOTE = re.compile(r"  # (noqa|type: ignore).*")


class Excerpts:
    def __init__(self) -> None:
        self.imports: set[str] = set()
        self.functions: dict[str, str] = {}

    def add_those_named_in(self, source: str) -> None:
        known = {name: value for module in _MODULES for name, value in vars(module).items()}
        tree = ast.parse(source)
        defined = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        for name in _names_in(tree):
            if name in known and name not in defined:
                self._add(name, known[name])

    def add_function(self, function: Any) -> None:
        function = inspect.unwrap(function)
        if function.__name__ in self.functions:
            return
        self.functions[function.__name__] = ""
        source = _without_decoration(textwrap.dedent(inspect.getsource(function)))
        for name in _names_in(ast.parse(source)):
            if name in function.__globals__:
                self._add(name, function.__globals__[name])
        del self.functions[function.__name__]  # So that it follows what it calls.
        self.functions[function.__name__] = source

    def _add(self, name: str, value: Any) -> None:
        if inspect.ismodule(value):
            self.imports.add(_import_of(name, value.__name__))
        elif getattr(value, "__module__", "").startswith("fxsmith."):
            self.add_function(value)
        elif inspect.isclass(value):
            self.imports.add(f"from {value.__module__.partition('._')[0]} import {name}")


def _import_of(name: str, module: str) -> str:
    package, _, last = module.rpartition(".")
    if package and last == name:
        return f"from {package} import {name}"
    return "import importlib.util" if name == "importlib" else f"import {name}"


def _names_in(tree: ast.AST) -> list[str]:
    return [node.id for node in ast.walk(tree) if isinstance(node, ast.Name)]


def _without_decoration(source: str) -> str:
    """Annotations, notes for linters and fxsmith's declarations would only be in a reader's way."""
    lines = _LINTERS_NOTE.sub("", source).splitlines()
    tree = ast.parse(source)
    for node in sorted(ast.walk(tree), key=lambda each: -getattr(each, "lineno", 0)):
        if isinstance(node, ast.FunctionDef):
            for argument in node.args.args:
                argument.annotation = None
            kept = [d for d in node.decorator_list if not _DECLARATION.match(ast.unparse(d))]
            indent = " " * node.col_offset
            header = [f"{indent}@{ast.unparse(decorator)}" for decorator in kept]
            header.append(f"{indent}def {node.name}({ast.unparse(node.args)}):")
            first = first_line(node)
            lines[first - 1 : node.returns.end_lineno if node.returns else node.lineno] = header
        elif isinstance(node, ast.AnnAssign):
            annotation = f": {ast.get_source_segment(source, node.annotation)}"
            lines[node.lineno - 1] = lines[node.lineno - 1].replace(annotation, "", 1)
    return "\n".join(lines) + "\n"
