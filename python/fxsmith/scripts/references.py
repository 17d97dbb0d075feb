"""How a script gets at a pass: the expression for it, and the lines that load it."""

from __future__ import annotations

import ast
import importlib.metadata
import inspect
import keyword
import sys
from collections.abc import Container
from pathlib import Path
from typing import Any

from fxsmith import local
from fxsmith.declarations import declaration_of
from fxsmith.scripts.excerpts import is_standalone, source_of
from fxsmith.subject.loading import Located, vars_of
from fxsmith.subject.stage import Stage

# As the engine's `quote` writes them, since it compares folders in that form.
_ESCAPES = {code: f"\\x{code:02x}" for code in (*range(32), 127)}
_ESCAPES |= str.maketrans({'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"})


def line_that_searches(folder: str) -> str:
    """The engine makes the folder relative on saving: see engine/formats/source_paths.h."""
    escaped = folder.translate(_ESCAPES)
    literal = f'"{escaped}"'
    return (
        f"sys.path += [str(up / {literal}) for up in (*Path(__file__).resolve().parents, Path())]"
    )


class References:
    def __init__(self, taken: Container[str], is_inlined: bool = False) -> None:
        """`taken` are the script's own names, which a pass must not hide."""
        self._taken, self._is_inlined = taken, is_inlined
        self._files: dict[str, str] = {}
        self.loading: dict[str, None] = {}
        self.own: dict[str, Any] = {}  # Functions of fxsmith, whose source the script needs.

    def to_pass(self, stage: Stage) -> str:
        """Ready to be called."""
        form, subject = stage.form, self.to(stage.located)
        arguments = [
            f"{name}={self.to(given)}(program)"
            if isinstance(given, Located)
            else f"{name}={given!r}"
            for name, given in stage.calling.arguments.items()
        ]
        if form.made_from:
            arguments.insert(0, f"{form.made_from}=program" if form.by_keyword else "program")
        if form.made:
            return f"{subject}({', '.join(arguments)})"
        return f"functools.partial({subject}, {', '.join(arguments)})" if arguments else subject

    def to(self, located: Located) -> str:
        name = located.attribute.partition(".")[0]
        if located.module == local.__name__:
            self._add(f"# {name} is local to a test. Define or import it here.")
            return located.attribute
        if located.module.startswith("fxsmith."):
            self.own[name] = located.value
            return located.attribute
        if self._is_inlined and (preamble := _preamble_if_copied(located)) is not None:
            self.loading |= dict.fromkeys(preamble)
            self.own[name] = located.value
            return located.attribute
        if _imports_fxsmith(located) and not any(importlib.metadata.distributions(name="fxsmith")):
            self._add(line_that_searches(str(Path(local.__file__).parents[1])))
        if root := located.root if located.module else str(Path(located.file).parent):
            self._add(line_that_searches(root))
        alias = f"{name}_under_test" if name in self._taken else name
        if module := located.module or _importable_as(located.file):
            self._add(f"from {module} import {name}" + f" as {alias}" * (alias != name))
        else:
            # Once for each file, since a pass may share state with its context or its checks.
            module = self._files.setdefault(located.file, f"file_{len(self._files) + 1}")
            self._add(f"{module} = load_from_path({Path(located.file).name!r})")
            self._add(f"{alias} = {module}.{name}")
        return alias + located.attribute.removeprefix(name)

    def _add(self, line: str) -> None:
        self.loading[line] = None


def _preamble_if_copied(located: Located) -> list[str] | None:
    """The lines of its file up to the last import, for a function that a script can hold itself."""
    if not is_standalone(located.value) or "fxsmith" in source_of(located.value):
        return None
    file = Path(located.file)
    tree = ast.parse(file.read_bytes())
    lines = [ast.unparse(line) for line in tree.body[bool(ast.get_docstring(tree)) :]]
    imports = [at for at, line in enumerate(lines) if line.startswith(("import ", "from "))]
    folder, plumbing = file.parent, ("import fxsmith", "import sys", "from pathlib", "sys.path")
    preamble = [it for it in lines[: max(imports, default=-1) + 1] if not it.startswith(plumbing)]
    siblings = {folder / f"{line.split()[-1]}.py" for line in preamble} - {file}
    is_beside = any(sibling.exists() for sibling in siblings)
    return [line_that_searches(str(folder))] * is_beside + preamble


def _importable_as(file: str) -> str:
    """Nothing for a file whose name is no identifier, or is that of another module."""
    name = Path(file).stem
    is_free = name.isidentifier() and not keyword.iskeyword(name)
    return name if is_free and vars_of(sys.modules.get(name)).get("__file__") == file else ""


def _imports_fxsmith(located: Located) -> bool:
    module = inspect.getmodule(located.value)
    values = vars(module).values() if module else ()
    names = [
        v.__name__ if inspect.ismodule(v) else v.__module__
        for v in values
        if inspect.ismodule(v) or inspect.isfunction(v)
    ]
    return bool(declaration_of(located.value)) or any(n.startswith("fxsmith") for n in names if n)
