"""Copies functions into a script, with the others that they call and the imports that they need."""

from __future__ import annotations

import ast
import inspect
import re
import textwrap
from typing import Any

from fxsmith.declarations import declaration_of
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
STANDALONE = {name: value for module in _MODULES for name, value in vars(module).items()}
WRITTEN_BY_WATCH = "A call that a watched script made, as a subject."  # The docstring of its file.
_DECLARATION = re.compile(r"(fxsmith\.)?declare\(|declared_")
_LINTERS_NOTE = re.compile(r"  # (noqa|type: ignore).*")


class Excerpts:
    def __init__(self) -> None:
        self.imports: set[str] = set()
        self.functions: dict[str, str] = {}

    def add_those_named_in(self, source: str) -> None:
        tree = ast.parse(source)
        defined = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        defined |= set(names_in(tree, ast.Store))
        for name in names_in(tree):
            if name in STANDALONE and name not in defined:
                self.add(name, STANDALONE[name])

    def add_function(self, function: Any) -> None:
        function = inspect.unwrap(function)
        if function.__name__ in self.functions:
            return
        self.functions[function.__name__] = ""
        source = source_of(function)
        for name in names_in(ast.parse(source)):
            if name in function.__globals__:
                self.add(name, function.__globals__[name])
        del self.functions[function.__name__]  # So that it follows what it calls.
        self.functions[function.__name__] = source

    def add(self, name: str, value: Any) -> None:
        if inspect.ismodule(value):
            self.imports.add(_import_of(name, value.__name__))
        elif is_ours(value):
            self.add_function(value)
        elif inspect.isclass(value):
            self.imports.add(f"from {value.__module__.partition('._')[0]} import {name}")


def is_standalone(value: Any) -> bool:
    if not inspect.isfunction(value):
        return False
    is_watched = getattr(inspect.getmodule(value), "__doc__", "") == WRITTEN_BY_WATCH
    return is_watched or declaration_of(value).get("standalone", False)


def is_ours(value: Any) -> bool:
    """Whether a script must hold the source of this function."""
    value = inspect.unwrap(value)
    is_of_fxsmith = inspect.isfunction(value) and value.__module__.startswith("fxsmith.")
    return is_of_fxsmith or is_standalone(value)


def _import_of(name: str, module: str) -> str:
    package, _, last = module.rpartition(".")
    if package and last == name:
        return f"from {package} import {name}"
    return "import importlib.util" if name == "importlib" else f"import {name}"


def names_in(tree: ast.AST, use: type[ast.expr_context] = ast.expr_context) -> list[str]:
    return [n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, use)]


def source_of(function: Any) -> str:
    return _without_decoration(textwrap.dedent(inspect.getsource(function)))


def _without_decoration(source: str) -> str:
    """Annotations, notes for linters and fxsmith's declarations would only be in a reader's way."""
    lines = _LINTERS_NOTE.sub("", source).splitlines()
    tree = ast.parse(source)
    for node in sorted(ast.walk(tree), key=lambda each: -getattr(each, "lineno", 0)):
        if isinstance(node, ast.FunctionDef):
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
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
