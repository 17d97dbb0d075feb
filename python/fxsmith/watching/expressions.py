"""Writes a pass, as the script configured it, as Python source.

An object is written as a call of its class with the attributes that its parameters name. That is a
guess, and the engine uses it only where it shows the same fault as the object itself.
"""

from __future__ import annotations

import ast
import dataclasses
import enum
import functools
import inspect
import math
import os
import re
import sys
from typing import Any

import torch

from fxsmith.convert.targets import is_edge_operator, is_operator, target_name
from fxsmith.probes.holders import form_of
from fxsmith.scripts.references import line_that_searches

PROGRAM = "exported_program"
_MOST_ITEMS, _DEEPEST = 200, 8
_REGISTERS_OPERATORS = re.compile(r"torch\.library|custom_op\(|register_fake|\.define\(|\.impl\(")


class Unwritable(Exception):
    pass


class Expressions:
    """For the fork of the script, in which any object can be had by name."""

    def __init__(self) -> None:
        self.imports: dict[str, None] = {}
        self.objects: dict[str, Any] = {}

    def of(self, value: Any, depth: int = 0) -> str:
        if depth > _DEEPEST:
            return self._object(value, depth)
        if form_of(value):
            return {"program": PROGRAM, "graph": f"{PROGRAM}.graph"}.get(
                form_of(value), f"{PROGRAM}.graph_module"
            )
        if type(value) is float and not math.isfinite(value):
            return f"float('{value}')"
        if type(value) in (type(None), bool, int, float, str, bytes):
            return repr(value)
        if type(value) in (list, tuple, set, frozenset) and len(value) <= _MOST_ITEMS:
            items = f"[{', '.join(self.of(item, depth + 1) for item in value)}]"
            return items if type(value) is list else f"{type(value).__name__}({items})"
        if type(value) is dict and len(value) <= _MOST_ITEMS:
            pairs = [f"{self.of(k, depth + 1)}: {self.of(v, depth + 1)}" for k, v in value.items()]
            return f"{{{', '.join(pairs)}}}"
        return self._object(value, depth)

    def imported(self, module: str, name: str) -> str:
        self.imports[f"import {module}"] = None
        return f"{module}.{name}"

    def _object(self, value: Any, depth: int) -> str:
        name = f"object_{len(self.objects)}"
        self.objects[name] = value
        if inspect.isroutine(value) or not any(
            map(form_of, getattr(value, "__dict__", {}).values())
        ):
            return name
        return f"{self.imported(__name__, 'bound_to')}({name}, {PROGRAM})"


def bound_to(the_pass: Any, program: Any) -> Any:
    """A copy of a pass that was made for another program."""
    parts = {"program": program, "module": program.graph_module, "graph": program.graph}
    copy = object.__new__(type(the_pass))
    vars(copy).update({k: parts.get(form_of(v), v) for k, v in vars(the_pass).items()})
    return copy


class PortableExpressions(Expressions):
    """For a file that any process can import. What the script itself defines is copied."""

    def __init__(self, script_module: str) -> None:
        """`script_module` is the name under which those copies can be imported."""
        super().__init__()
        self.script_module = script_module
        self.from_script: set[str] = set()
        self.defining: dict[str, str] = {}  # By expression, the `file.py:name` that it stands for.

    def _object(self, value: Any, depth: int) -> str:
        if depth > _DEEPEST:
            raise Unwritable
        if is_operator(value):
            if is_edge_operator(value):
                return self.imported("executorch.exir.dialects._ops", f"ops.{target_name(value)}")
            return self.imported("torch", f"ops.{target_name(value)}")
        if isinstance(value, torch.dtype | torch.memory_format | torch.qscheme):
            return self.imported("torch", str(value).removeprefix("torch."))
        if isinstance(value, enum.Enum):
            return f"{self._named(type(value))}.{value.name}"
        if isinstance(value, functools.partial):
            given = self._arguments((value.func, *value.args), value.keywords, depth)
            return f"{self.imported('functools', 'partial')}({given})"
        if inspect.ismethod(value):
            return f"{self.of(value.__self__, depth + 1)}.{value.__name__}"
        if inspect.isclass(value) or inspect.isroutine(value):
            return self._named(value)
        if isinstance(value, torch.Tensor) and value.numel() <= _MOST_ITEMS:
            given = self._arguments((value.tolist(),), {"dtype": value.dtype}, depth)
            return f"{self.imported('torch', 'tensor')}({given})"
        return f"{self._named(type(value))}({', '.join(self._settings(value, depth))})"

    def _arguments(self, args: Any, kwargs: dict[str, Any], depth: int) -> str:
        named = [f"{key}={self.of(value, depth + 1)}" for key, value in kwargs.items()]
        return ", ".join([*(self.of(value, depth + 1) for value in args), *named])

    def _settings(self, value: Any, depth: int) -> list[str]:
        if isinstance(value, torch.Tensor | torch.nn.Module) or not hasattr(value, "__dict__"):
            raise Unwritable
        factories = {
            each.name: each.default_factory()
            for each in (dataclasses.fields(value) if dataclasses.is_dataclass(value) else ())
            if callable(each.default_factory)
        }
        held = {key.lstrip("_"): item for key, item in vars(value).items()}
        programs = [item for item in held.values() if form_of(item) == "program"]
        settings = []
        for name, parameter in inspect.signature(type(value)).parameters.items():
            default = factories.get(name, parameter.default)
            if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
                continue
            try:
                if name.lstrip("_") in held:
                    given = held[name.lstrip("_")]
                elif default is parameter.empty and programs:
                    given = programs[0]
                else:
                    raise Unwritable
                if given is not default and repr(given) != repr(default):
                    settings.append(f"{name}={self.of(given, depth + 1)}")
            except Unwritable:
                if default is parameter.empty:
                    raise
        return settings

    def _named(self, value: Any) -> str:
        module, name = sys.modules.get(value.__module__), value.__qualname__
        found: Any = functools.reduce(
            lambda at, part: getattr(at, part, None), name.split("."), module
        )
        if module is None or found is None or inspect.unwrap(found) is not inspect.unwrap(value):
            raise Unwritable
        if module.__name__ == "__main__":
            self.from_script.add(name.partition(".")[0])
            text = self.imported(self.script_module, name)
            self.defining[text] = f"{self.script_module}.py:{name}"
            return text
        text = f"{self.module(module)}.{name}"
        self.defining[text] = f"{module.__name__}:{name}"
        return text

    def module(self, module: Any) -> str:
        name, file = module.__name__, getattr(module, "__file__", None) or ""
        if not all(part.isidentifier() for part in name.split(".")):
            raise Unwritable
        root = os.path.dirname(file.removesuffix("/__init__.py"))
        for _ in range(name.count(".")):
            root = os.path.dirname(root)
        is_installed = name.partition(".")[0] in sys.stdlib_module_names or "-packages" in root
        if file and not is_installed:
            lines = "import sys", "from pathlib import Path", line_that_searches(root)
            self.imports |= dict.fromkeys(lines)
        self.imports[f"import {name}"] = None
        return name


def definitions_from_script(names: set[str]) -> str:
    """The script's own functions and classes with all that they use, and none of what it does."""
    script = sys.modules["__main__"]
    try:
        lines = inspect.getsource(script).splitlines(keepends=True)
    except (OSError, TypeError):
        raise Unwritable from None
    statements = ast.parse("".join(lines)).body

    def text_of(node: Any) -> str:
        first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
        return "".join(lines[first - 1 : node.end_lineno])

    kinds = (ast.FunctionDef, ast.ClassDef)
    defined = {node.name: node for node in statements if isinstance(node, kinds)}
    taken = [node for node in statements if _REGISTERS_OPERATORS.search(text_of(node))]
    taken = [node for node in taken if not isinstance(node, ast.If | ast.Import | ast.ImportFrom)]
    taken += [defined[name] for name in names if name in defined and defined[name] not in taken]
    writer, values = PortableExpressions("__main__"), {}
    for node in taken:
        for name in sorted({each.id for each in ast.walk(node) if isinstance(each, ast.Name)}):
            if name in defined:
                taken += [] if defined[name] in taken else [defined[name]]
            elif name in vars(script) and name not in values and not _is_set_by(name, taken):
                values[name] = _global_text(writer, vars(script)[name])
    if writer.from_script or not names <= defined.keys():
        raise Unwritable
    head = [*writer.imports, *(f"{k} = {v}" for k, v in values.items() if k != v)]
    body = [text_of(node) for node in statements if node in taken]
    return "\n\n".join(["from __future__ import annotations\n\n" + "\n".join(head) + "\n", *body])


def _is_set_by(name: str, statements: list[Any]) -> bool:
    """By one that is copied, or else inside a function, whose own variable it then is."""
    nodes = [each for statement in statements for each in ast.walk(statement)]
    is_stored = any(
        isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store)
        for node in nodes
    )
    return is_stored or any(isinstance(node, ast.arg) and node.arg == name for node in nodes)


def _global_text(writer: PortableExpressions, value: Any) -> str:
    home = type(value).__module__
    if home == "torch._ops" and inspect.ismodule(value):
        return writer.imported("torch", value.__name__.removeprefix("torch."))
    if home == "executorch.exir.dialects._ops":
        parts = [vars(value).get(key) for key in ("_dialect", "_dialect_name", "_name")]
        return writer.imported(home, ".".join(["ops", *filter(None, parts)]))
    if form_of(value):
        raise Unwritable
    return writer.module(value) if inspect.ismodule(value) else writer.of(value)
