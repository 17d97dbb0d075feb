"""What a probe reports: a call that was given a program."""

from __future__ import annotations

import enum
import functools
import inspect
import os
import sys
from dataclasses import dataclass, field
from typing import Any, Protocol

from fxsmith.probes.holders import Held
from fxsmith.probes.snapshots import Snapshot

_UPSTREAM = ("torch", "torchao", "executorch", "onnxscript", "fxsmith")


class Kind(str, enum.Enum):
    """See fuzz/watch/events.h."""

    PASS = "pass"
    FUNCTION = "function"  # A plain one, which may be a pass or only call some.
    EDIT = "edit"  # What changed a graph between two other steps.
    STAGE = "stage"
    BACKEND = "backend"  # The `preprocess` of one partition.
    LOWERING = "lowering"  # A stage that gives a file.
    UNJUDGED = "unjudged"  # It makes a program, or changes one on purpose.


@dataclass(eq=False)
class Step:
    kind: Kind
    callee: Any  # A function, a pass object, or the code of a function.
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    name: str
    file: str = ""
    is_own: bool = False  # It is not upstream's.
    holder: Any = None  # What holds its program: one of its arguments, if it can be called again.
    is_opaque: bool = False  # What it runs sees graphs that are not finished.
    quantises: bool = False  # It gives its program's observers their meaning.

    number: int = 0
    held: dict[str, Held] = field(default_factory=dict)  # These three by method.
    before: dict[str, Snapshot] = field(default_factory=dict)
    after: dict[str, Snapshot] = field(default_factory=dict)
    result: Any = None
    error: BaseException | None = None
    seconds: float = 0
    latest: Held | None = None  # What the last step inside it gave.
    has_stage: bool = False


class Listener(Protocol):
    def began(self, step: Step, enclosing: list[Step]) -> None: ...
    def ended(self, step: Step, enclosing: list[Step]) -> None: ...


def is_upstream(module: str) -> bool:
    return module.partition(".")[0] in _UPSTREAM


def name_in_file(file: str, name: str) -> str:
    nearer = os.path.relpath(file)
    return f"{file if nearer.startswith('..') else nearer}:{name}"


def step_of_pass(the_pass: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Step:
    named = inspect.unwrap(the_pass)
    while isinstance(named, functools.partial):
        named = named.func
    named = named if inspect.isroutine(named) else type(named)
    module, name = named.__module__ or "", named.__qualname__.rpartition("<locals>.")[2]
    if is_upstream(module):
        return Step(Kind.PASS, the_pass, args, kwargs, f"{module}:{name}")
    file = getattr(sys.modules.get(module), "__file__", None) or ""
    where = name_in_file(file, name) if file else f"{module}:{name}"
    return Step(Kind.PASS, the_pass, args, kwargs, where, file, is_own=True)
