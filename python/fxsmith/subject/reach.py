"""Follows a pass to the code and the operators that it can reach, and no further.

A file may hold many passes, so what counts is what this one mentions: its helpers, base classes,
constants and closures. PyTorch, the standard library and other packages are not entered. A wrapper
of ours is followed, but its lines are not the pass's: it stands for what it imports by name.
"""

from __future__ import annotations

import ast
import collections
import contextlib
import functools
import inspect
import re
import sys
import sysconfig
import types
from collections.abc import Iterator
from typing import Any

from fxsmith.convert.targets import is_operator, target_name
from fxsmith.subject.loading import vars_of
from fxsmith.subject.sources import definition_of
from fxsmith.subject.targets import operators_in_text

_OPERATOR_IN_TEXT = re.compile(
    r"\b(aten|quantized_decomposed|dim_order_ops)(?:\.|::)(\w+(?:\.\w+)?)"
)
_LIBRARY_FOLDERS = tuple({sysconfig.get_path(k) for k in ("stdlib", "purelib", "platlib")})
# Arm's passes list those that must follow them.
_OTHER_PASSES = "_passes_required_after"
_WRAPPERS = ("fxsmith.upstream", "fxsmith.backends.")
_PATTERN_MATCHER = "torch._inductor.pattern_matcher"
_TABLE = 6  # So many operators side by side.
_LONGEST_TEXT = 200
_MOST_OBJECTS = 20_000


class Reach:
    def __init__(self, subject: Any, home: str) -> None:
        """`home` is the name of the module that the subject was found in."""
        # In order, the nearest first. True for one that is not only named in a table.
        self.operators: dict[str, bool] = {}
        self.functions: list[types.FunctionType] = []
        self.texts: set[str] = set()
        self.layers: list[str] = []  # The classes of `torch.nn`, as export names them.
        self.modules: set[str] = set()  # Of all that is mentioned, entered or not.
        self.has_manager = False
        owner = (
            subject if inspect.isclass(subject) or inspect.isfunction(subject) else type(subject)
        )
        homes = {home, owner.__module__} - {"functools", "builtins"}
        self._homes = {name for name in homes if not _is_upstreams_manager(name)}
        self._seen: dict[int, Any] = {}
        self._queue = collections.deque([subject])
        self._mentioned: set[str] = set()
        self._unmentioned: dict[str, list[Any]] = collections.defaultdict(list)
        while self._queue and len(self._seen) < _MOST_OBJECTS:
            value = self._queue.popleft()
            if id(value) not in self._seen:
                self._seen[id(value)] = value
                self._visit(value)
        self.operators |= dict.fromkeys(sorted(operators_in_text(self.functions)), True)

    def uses(self, package: str) -> bool:
        return any(f"{module}.".startswith(f"{package}.") for module in self.modules)

    def _is_own(self, module: str | None) -> bool:
        module = module or ""
        package = module.partition(".")[0]
        if package == "fxsmith":
            return module.startswith(_WRAPPERS)
        if module in self._homes:
            return True
        if package == "executorch":
            return module.startswith(("executorch.backends.", "executorch.exir.passes."))
        file = vars_of(sys.modules.get(module)).get("__file__") or ""
        same_package = any(home.partition(".")[0] == package for home in self._homes)
        if package == "torch":
            return False
        return same_package or (bool(file) and not file.startswith(_LIBRARY_FOLDERS))

    def _visit(self, value: Any) -> None:
        if is_operator(value):
            self.operators[target_name(value)] = True
        elif isinstance(value, str):
            self.texts.add(value[:_LONGEST_TEXT])
            for namespace, name in _OPERATOR_IN_TEXT.findall(value[:_LONGEST_TEXT]):
                self.operators[f"{namespace}.{name}"] = True
        elif isinstance(value, dict):
            self._visit_items([*value.keys(), *value.values()])
        elif isinstance(value, list | tuple | set | frozenset):
            self._visit_items(list(value))
        elif isinstance(value, functools.partial):
            self._queue += [value.func, value.args, value.keywords]
        elif isinstance(value, types.MethodType):
            self._queue += [value.__func__, value.__self__]
        elif isinstance(value, staticmethod | classmethod):
            self._queue.append(value.__func__)
        elif isinstance(value, property):
            self._queue.append(value.fget)
        elif inspect.isfunction(value):
            self._visit_function(value)
        elif inspect.isclass(value):
            self._visit_class(value)
        elif not inspect.ismodule(value):
            self._queue += [type(value), vars_of(value).get("__wrapped__")]
            kind = type(value)
            is_manager = any("PassManager" in base.__name__ for base in kind.__mro__)
            holds_passes = is_manager or kind.__module__ == _PATTERN_MATCHER
            if self._is_own(kind.__module__) or holds_passes:
                self._queue += vars_of(value).values()

    def _visit_items(self, items: list[Any]) -> None:
        operators = [item for item in items if is_operator(item)]
        if len(operators) >= _TABLE:
            for operator in operators:
                self.operators.setdefault(target_name(operator), False)
            items = [item for item in items if not is_operator(item)]
        self._queue += items

    def _visit_class(self, kind: type) -> None:
        self.modules.update(base.__module__ for base in kind.__mro__)
        self.has_manager |= any(base.__name__.endswith("PassManager") for base in kind.__mro__)
        if kind.__module__.startswith("torch.nn.modules."):
            self.layers.append(f"{kind.__module__}.{kind.__qualname__}")
        own = [base for base in kind.__mro__ if self._is_own(base.__module__)]
        # What a framework calls is an entry; any other member counts once something mentions it.
        entries = {name for base in kind.__mro__ if base not in own for name in vars(base)}
        for base in own:
            for name, member in vars(base).items():
                if name in ("__doc__", _OTHER_PASSES):
                    continue
                if (
                    name in entries
                    or name in self._mentioned
                    or name.startswith("__")
                    or (base is kind and not callable(member))
                ):
                    self._queue.append(member)
                else:
                    self._unmentioned[name].append(member)

    def _visit_function(self, function: types.FunctionType) -> None:
        self.modules.add(function.__module__ or "")
        self._queue.append(vars(function).get("__wrapped__"))
        module = function.__globals__.get("__name__") or ""
        if module == _PATTERN_MATCHER:  # Its closures hold the pass's checks and replacements.
            self._queue += _closure_of(function).values()
        if not self._is_own(module):
            return
        if not module.startswith(_WRAPPERS):
            self.functions.append(function)
        scope = function.__globals__ | _closure_of(function)
        self._queue += [function.__defaults__, function.__kwdefaults__]
        definition = definition_of(function.__code__)
        if definition is None:
            names = (*function.__code__.co_names, *function.__code__.co_freevars)
            self._queue += [scope.get(name) for name in names]
            return
        if module.startswith(_WRAPPERS):
            self._homes.update(_homes_of_imports(definition))
        for mention in _mentions(definition, scope):
            self._follow(mention, scope)

    def _follow(self, mention: list[str] | str, scope: dict[str, Any]) -> None:
        if isinstance(mention, str):
            self._queue.append(mention)
            return
        for name in mention[1:]:
            self._mentioned.add(name)
            self._queue += self._unmentioned.pop(name, [])
        *owners, value = _values_along(mention, scope)
        self.modules.update(owner.__name__ for owner in owners if inspect.ismodule(owner))
        self._queue.append(".".join(mention) if value is None else value)


def _is_upstreams_manager(module: str) -> bool:
    return module.startswith(("torch.", "executorch.exir.")) and module.endswith(".pass_manager")


def _closure_of(function: types.FunctionType) -> dict[str, Any]:
    values = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with contextlib.suppress(ValueError):  # It is not yet set.
            values[name] = cell.cell_contents
    return values


def _homes_of_imports(definition: ast.AST) -> Iterator[str]:
    """The modules that define what a function imports by name."""
    imported: dict[str, Any] = {}
    for node in ast.walk(definition):
        if isinstance(node, ast.ImportFrom):
            list(_mentions(node, imported))
    for value in imported.values():
        if inspect.isfunction(value) or inspect.isclass(value):
            yield value.__module__


def _values_along(chain: list[str], scope: dict[str, Any]) -> list[Any]:
    """What each start of a chain of attributes stands for, through modules and operators only."""
    values = [scope.get(chain[0])]
    for name in chain[1:]:
        if not inspect.ismodule(values[-1]) and not is_operator(values[-1]):
            break
        try:
            inner = getattr(values[-1], name)
        except Exception:
            break
        if is_operator(values[-1]) and not is_operator(inner):
            break
        values.append(inner)
    return values


def _mentions(tree: ast.AST, scope: dict[str, Any]) -> Iterator[list[str] | str]:
    """Each chain of attributes, whole, and each string. Imports inside `tree` go into `scope`."""
    if isinstance(tree, ast.Import | ast.ImportFrom):
        try:
            exec(compile(ast.Module([tree], []), "<import>", "exec"), scope)
        except Exception:
            return
    elif isinstance(tree, ast.Assign) and isinstance(tree.value, ast.Attribute):
        mentions = list(_mentions(tree.value, scope))
        yield from mentions
        value = _values_along(list(mentions[0]), scope)[-1]
        if isinstance(tree.targets[0], ast.Name) and inspect.ismodule(value):
            scope[tree.targets[0].id] = value  # An alias, as in `ops = exir_ops.edge`.
    elif isinstance(tree, ast.Constant) and isinstance(tree.value, str):
        yield tree.value
    elif isinstance(tree, ast.Name | ast.Attribute):
        chain: list[str] = []
        while isinstance(tree, ast.Attribute):
            chain, tree = [tree.attr, *chain], tree.value
        yield [tree.id if isinstance(tree, ast.Name) else "", *chain]
        if not isinstance(tree, ast.Name):
            yield from _mentions(tree, scope)
    elif not (isinstance(tree, ast.Expr) and isinstance(tree.value, ast.Constant)):
        for field, children in ast.iter_fields(tree):
            for child in children if isinstance(children, list) else [children]:
                if isinstance(child, ast.AST) and field not in (
                    "annotation",
                    "returns",
                    "decorator_list",
                ):
                    yield from _mentions(child, scope)
