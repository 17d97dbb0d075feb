"""Finds what the catalogue of upstream's passes says about one pass. The engine reads the YAML."""

from __future__ import annotations

import inspect
from dataclasses import dataclass, replace
from typing import Any

from fxsmith.subject.forms import parameters_of
from fxsmith.subject.loading import Located
from fxsmith.subject.reach import Reach


@dataclass(frozen=True)
class Entry:
    """A declaration as it stands in a file."""

    key: str
    file: str
    declared: Any
    lines: dict[str, int]  # By the path of each key.
    built_on: bool = False  # The key is a package, and this is for every pass that uses it.


def entries_for(located: Located, reach: Reach, catalogue: list[Entry]) -> list[Entry]:
    """The most general first: those of backends, of packages, of base classes, and its own."""
    subject = located.value
    home = getattr(subject, "__module__", None) or located.module
    by_key = sorted(catalogue, key=lambda entry: len(entry.key))
    defaults = [entry for entry in by_key if entry.built_on and reach.uses(entry.key)]
    defaults += [e for e in by_key if e.key.endswith(".*") and f"{home}.".startswith(e.key[:-1])]
    bases = [_key_of(base) for base in getattr(subject, "__mro__", ())[:0:-1]]
    inherited = [entry for base in bases for entry in catalogue if entry.key == base]
    own_keys = (_key_of(subject), f"{located.module}:{located.attribute}")
    return [
        *(_fitted(entry, subject) for entry in defaults),
        *(_inherited(entry) for entry in inherited),
        *(entry for entry in catalogue if entry.key in own_keys),
    ]


def _key_of(value: Any) -> str:
    return f"{getattr(value, '__module__', '')}:{getattr(value, '__qualname__', '')}"


def _fitted(default: Entry, subject: Any) -> Entry:
    """It offers every argument that some pass of its backend takes, and an adapter for classes."""
    declared = dict(default.declared)
    if "arguments" in declared:
        needed = [parameter.name for parameter in parameters_of(subject)[0]]
        declared["arguments"] = {k: v for k, v in declared["arguments"].items() if k in needed}
    if inspect.isfunction(subject):
        declared.pop("adapter", None)
    return replace(default, declared=declared)


def _inherited(entry: Entry) -> Entry:
    """A subclass does what its base does, but has a constructor and a pipeline of its own."""
    return replace(
        entry,
        declared={k: v for k, v in dict(entry.declared).items() if k in ("changes", "adapter")},
    )
