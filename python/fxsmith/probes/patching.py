"""Wraps other packages' functions, without importing a package before its user does."""

from __future__ import annotations

import functools
import importlib.abc
import sys
from collections.abc import Callable
from typing import Any

# Gets the original, then the arguments of a call.
Wrapper = Callable[..., Any]


class _Finder(importlib.abc.MetaPathFinder):
    def __init__(self) -> None:
        self.waiting: dict[str, list[Callable[[Any], None]]] = {}

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name not in self.waiting:
            return None
        others = (finder for finder in sys.meta_path if finder is not self)
        spec: Any = next(filter(None, (f.find_spec(name, path, target) for f in others)), None)
        if spec is not None:
            execute = spec.loader.exec_module

            def execute_and_tell(module: Any) -> None:
                del spec.loader.exec_module
                execute(module)
                for callback in self.waiting.pop(name, []):
                    callback(module)

            spec.loader.exec_module = execute_and_tell
        return spec


_finder = _Finder()


def when_imported(name: str, callback: Callable[[Any], None]) -> None:
    if name in sys.modules:
        callback(sys.modules[name])
        return
    if _finder not in sys.meta_path:
        sys.meta_path.insert(0, _finder)
    _finder.waiting.setdefault(name, []).append(callback)


def wrap(owner: Any, name: str, wrapper: Wrapper) -> None:
    """In a class, or in a module and wherever it has been imported by name."""
    original = getattr(owner, name)

    @functools.wraps(original)
    def wrapped(*args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        return wrapper(original, *args, **kwargs)

    if isinstance(owner, type):
        is_static = isinstance(vars(owner).get(name), staticmethod)
        setattr(owner, name, staticmethod(wrapped) if is_static else wrapped)
        return
    for module in list(sys.modules.values()):
        scope = object.__getattribute__(module, "__dict__") if type(module) is type(sys) else {}
        for alias in [key for key, value in scope.items() if value is original]:
            scope[alias] = wrapped
    setattr(owner, name, wrapped)


def for_each_subclass(base: Any, callback: Callable[[type], None]) -> None:
    """For `base`, the subclasses that it has, and those that it will get."""
    classes: list[Any] = [base]
    for kind in classes:
        subclasses: list[type] = type.__subclasses__(kind)
        classes += [each for each in subclasses if each not in classes]
        callback(kind)
    own = vars(base).get("__init_subclass__")

    def on_subclass(kind: Any, /, **options: Any) -> None:
        inherited: Any = super(base, kind)
        (own.__get__(None, kind) if own else inherited.__init_subclass__)(**options)
        callback(kind)

    base.__init_subclass__ = classmethod(on_subclass)
