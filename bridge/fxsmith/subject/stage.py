"""One pass of a pipeline, with all that is known about it."""

from __future__ import annotations

import contextlib
import traceback
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fxsmith import declarations
from fxsmith.declarations import Declaration, DeclarationError
from fxsmith.errors import InputError
from fxsmith.standalone import harness
from fxsmith.subject.dialects import likely_dialects
from fxsmith.subject.forms import Form
from fxsmith.subject.loading import Located, locate
from fxsmith.subject.reach import Reach

# After `to_executorch` the signature and the metadata are stale by design.
_LOWERING_CHANGES = {
    "dim_order": "free",
    "rules": ["signature", "state", "mutation", "meta", "symbol", "dialect", "contract/verifier"],
}
# What ExecuTorch says that it does not lower.
_EMITTERS_REFUSALS = [
    "RuntimeError: Missing out variants",
    "InternalError: does not fit in 64 bits",  # A size without an upper bound.
    "RuntimeError: is not supported for ExecuTorch",
    "InternalError: Unsupported control flow operator",
    "RuntimeError: Multiple outputs are not supported",
    "RuntimeError: Emitting map with more than one mapped args",
    "InternalError: is not yet supported in the emitter",
]

# What ExecuTorch's own passes change on purpose, and have no way to declare.
_UPSTREAM_CHANGES: dict[str, dict[str, Any]] = {
    "ChannelsLastTaggedReshapePass": {"dim_order": "free"},
    "ConvertDtypePass": {"dtypes": True},
    "FuseActivationPass": {"values": True},  # It moves the activation into the node's metadata.
    "Rank0ToRank1Pass": {"interface": True, "rules": ["meta", "state/type"]},
}


@dataclass
class Stage:
    name: str
    located: Located
    form: Form
    reach: Reach
    declaration: Declaration = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.form.takes == "out variants":
            self.declaration = {"dialect": ["edge"], "changes": _LOWERING_CHANGES}
        elif self.form.emits:
            self.declaration = {
                "dialect": ["edge" if self.form.takes == "emission" else "core"],
                "changes": {"dim_order": "free"},
                "refusals": _EMITTERS_REFUSALS,
            }
        elif self._reaches("executorch.backends."):
            # A backend's passes lead out of the dialect, to the operators that it has.
            self.declaration = {"changes": {"rules": ["dialect"]}}
            for kind in getattr(self.located.value, "__mro__", ()):
                if kind.__module__.startswith("executorch.backends."):
                    known = {"changes": _UPSTREAM_CHANGES.get(kind.__name__, {})}
                    self.declaration = declarations.merged(self.declaration, known)
        if str(getattr(self.located.value, "__module__", "")).startswith("executorch."):
            # Several put a call straight after an input, which ExecuTorch allows for throughout.
            self.declare({"changes": {"rules": ["graph/placeholder-order"]}}, Path())
        self.declare(
            declarations.declaration_of(self.located.value), Path(self.located.file).parent
        )

    def declare(self, declaration: Declaration, folder: Path) -> None:
        """Checks that are given by name are looked for in `folder`."""
        checks = [
            locate(c, folder) if isinstance(c, str) else c for c in declaration.get("checks", [])
        ]
        self.declaration = declarations.merged(self.declaration, {**declaration, "checks": checks})

    def declare_from_file(self, file: str, declared: Any, lines: dict[str, int]) -> None:
        try:
            self.declare(declarations.validated(declared), Path(file).parent)
        except DeclarationError as error:
            raise InputError(f"{file}:{lines['/'.join(error.path)]}: {error}") from None
        except InputError as error:
            raise InputError(f"{file}:{lines['checks']}: {error}") from None

    @property
    def checks(self) -> list[Any]:
        return [c.value if isinstance(c, Located) else c for c in self.declaration["checks"]]

    @property
    def changes(self) -> dict[str, Any]:
        return self.declaration.get("changes", {})

    @property
    def is_arms(self) -> bool:
        return self._reaches("executorch.backends.arm.")

    def dialects(self) -> list[str]:
        declared = self.declaration.get("dialect")
        return declared or likely_dialects(self.reach.operators, self._reaches("executorch."))

    def make(self, program: Any) -> Any:
        with self._context(program):
            return self.form.make(self.located.value, program)

    def run(self, the_pass: Any, program: Any) -> tuple[Any, bool | None]:
        """The program after the pass, and whether the pass said that it modified it."""
        with self._context(program):
            result = self.form.call(the_pass, program)
        return self.form.adopt(program, result), harness.said_modified(result)

    def refuses_with(self, error: BaseException) -> bool:
        for cause in _causes(error):
            kinds = [kind.__name__ for kind in type(cause).__mro__]
            for refusal in self.declaration.get("refusals", []):
                kind, _, text = refusal.partition(":")
                if kind.strip().rpartition(".")[2] in kinds and text.strip() in str(cause):
                    return True
        return False

    def site_of(self, error: BaseException) -> str:
        """The kind of error, and the innermost place in the pass's own code that it passed."""
        cause = _causes(error)[-1]
        files = {function.__code__.co_filename for function in self.reach.functions}
        frames = traceback.extract_tb(cause.__traceback__)
        frame = ([f for f in frames if f.filename in files] or frames)[-1:]
        places = [f" in {f.name} ({Path(f.filename).name}:{f.lineno})" for f in frame]
        return type(cause).__name__ + "".join(places)

    def _reaches(self, prefix: str) -> bool:
        return any(f"{module}.".startswith(prefix) for module in self.reach.modules)

    def _context(self, program: Any) -> Any:
        return harness.tosa_context(program) if self.is_arms else contextlib.nullcontext()


def _causes(error: BaseException) -> list[BaseException]:
    """The error, then what it was raised from: pass managers wrap what a pass raises."""
    chain = [error]
    while chain[-1].__cause__ is not None and chain[-1].__cause__ not in chain:
        chain.append(chain[-1].__cause__)
    return chain


def error_text(error: BaseException) -> str:
    cause = _causes(error)[-1]
    lines = str(cause).strip().splitlines()
    return f"{type(cause).__name__}: {lines[0][:300]}" if lines else type(cause).__name__
