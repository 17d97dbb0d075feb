"""Finds the object that `file.py:name` or `package.module:name` names."""

from __future__ import annotations

import importlib
import sys
import traceback
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fxsmith import local
from fxsmith.declarations import nearest
from fxsmith.errors import InputError
from fxsmith.flows.registry import named_flows
from fxsmith.standalone.harness import load_file

INSTALL_EXECUTORCH = f"{sys.executable} -m pip install executorch"


@dataclass
class Located:
    """An object, and how a script gets at it."""

    value: Any
    attribute: str  # Dotted, within its module.
    module: str = ""  # Empty for a file that is in no package.
    file: str = ""
    root: str = ""  # What must be on sys.path to import the module, if that is not installed.


def import_for_dialect(dialect: str) -> None:
    if dialect == "edge" and "executorch.exir" not in sys.modules:
        try:
            importlib.import_module("executorch.exir")
        except ModuleNotFoundError as error:
            raise InputError(f"the edge dialect needs ExecuTorch: {INSTALL_EXECUTORCH}") from error


def locate(name: str, base: Path) -> Located:
    if flow := None if ":" in name else named_flows().get(name):
        if missing := flow.missing():
            raise InputError(f"the flow {name} needs {missing}")
        name = flow.subject
    where, _, attribute = name.rpartition(":")
    if not where or not all(part.isidentifier() for part in attribute.split(".")):
        raise InputError(f"'{name}' is neither file.py:name nor package.module:name")
    try:
        is_file = where.lower().endswith(".py") or "/" in where
        located = _in_file(where, base) if is_file else _in_module(where, base)
    except InputError:
        raise
    except BaseException as error:
        raise InputError(f"cannot import {where}: {_import_failure(error)}") from error
    located.attribute = attribute
    for part in attribute.split("."):
        if not hasattr(located.value, part):
            raise InputError(f"{where} has no '{attribute}'{nearest(part, dir(located.value))}")
        located.value = getattr(located.value, part)
    return located


def _import_failure(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name == "executorch":
        return f"it needs ExecuTorch, which is installed by `{INSTALL_EXECUTORCH}`"
    frames = traceback.extract_tb(error.__traceback__)
    in_module = [frame for frame in frames if frame.name == "<module>" and frame.filename[0] != "<"]
    place = f" ({in_module[-1].filename}, line {in_module[-1].lineno})" if in_module else ""
    return f"{type(error).__name__}: {error}{'' if isinstance(error, SyntaxError) else place}"


def _in_file(where: str, base: Path) -> Located:
    path = next((p.resolve() for p in (base / where, Path(where)) if p.is_file()), None)
    if path is None:
        raise InputError(f"there is no file {where}")
    root = path.parent
    while (root / "__init__.py").is_file():
        root = root.parent
    # An installed package need have no __init__.py.
    root = next((Path(p) for p in sys.path if _is_installed(p) and Path(p) in path.parents), root)
    parts = path.relative_to(root).with_suffix("").parts
    if len(parts) > 1 and all(part.isidentifier() for part in parts):
        return _in_module(".".join(parts).removesuffix(".__init__"), root)
    if path.suffix != ".py":
        raise InputError(f"Python imports only files that end in .py, and not {where}")
    loaded = [m for m in list(sys.modules.values()) if vars_of(m).get("__file__") == str(path)]
    return Located(loaded[0] if loaded else load_file(str(path)), "", file=str(path))


def _in_module(where: str, base: Path) -> Located:
    sys.path += [str(p) for p in (base.resolve(), Path.cwd()) if str(p) not in sys.path]
    module = importlib.import_module(where)
    file = vars(module).get("__file__") or ""
    depth = where.count(".") + file.endswith("__init__.py")
    root = str(Path(file).parents[depth]) if file and depth < len(Path(file).parents) else ""
    return Located(module, "", where, file, "" if _is_installed(root) else root)


def _is_installed(folder: str) -> bool:
    return Path(folder).name in ("site-packages", "dist-packages")


def vars_of(value: Any) -> dict[str, Any]:
    """Without the side effects that a lazy module's or a proxy's __getattr__ can have."""
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except (AttributeError, TypeError):
        return {}


def name_of_object(value: Any) -> Located:
    """How another process can get at `value`. If none can, it is kept in `fxsmith.local`."""
    module = sys.modules.get(getattr(value, "__module__", None) or "__main__")
    attribute, file = getattr(value, "__qualname__", ""), vars_of(module).get("__file__")
    if module and file and module.__name__ != "__main__" and vars(module).get(attribute) is value:
        in_fxsmith = module.__name__.startswith("fxsmith.")
        return locate(f"{module.__name__ if in_fxsmith else file}:{attribute}", Path())
    name = getattr(value, "__name__", type(value).__name__)
    name = f"local_{name}" if name.isidentifier() else "local_function"
    while vars(local).setdefault(name, value) is not value:
        name += "_"
    return Located(value, name, local.__name__)
