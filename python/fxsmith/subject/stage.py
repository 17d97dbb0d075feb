"""One pass of a pipeline, with all that is known about it."""

from __future__ import annotations

import copy
import re
import traceback
from dataclasses import replace
from pathlib import Path
from typing import Any

from fxsmith import declarations
from fxsmith.declarations import Declaration, DeclarationError, Reference
from fxsmith.errors import InputError
from fxsmith.probes.leaving_out import leaving_out
from fxsmith.standalone import harness
from fxsmith.standalone.errors import causes_of, is_refusal
from fxsmith.subject import limits
from fxsmith.subject.calling import Calling
from fxsmith.subject.catalogue import Entry, entries_for
from fxsmith.subject.dialects import likely_dialects
from fxsmith.subject.forms import Form
from fxsmith.subject.loading import Located, locate, name_of_object
from fxsmith.subject.reach import Reach

_IN_EITHER_FORM = "fxsmith.backends.pytorch:lifted_or_else_unlifted"
# After `to_executorch` the signature and the metadata are stale by design.
_LOWERING_CHANGES = {
    "dim_order": "free",
    "rules": ["signature", "state", "mutation", "meta", "symbol", "dialect", "contract/verifier"],
}
# It exports a new program, whose state has other names.
_QUANTISERS_CHANGES = {"quantises": True, "rules": ["contract", "meta/lost", "interface", "state"]}
_BACKENDS = re.compile(r"/(executorch|torchao|onnxscript|torch/onnx|torch/_inductor)/")
_OPERATOR = re.compile(r"\baten(?:\.|::)\w+")
_PLUMBING = re.compile(r"/exir/(pass_base|pass_manager|dialects/.*)\.py$")


class Stage:
    def __init__(self, name: str, located: Located) -> None:
        self.name, self.located = name, located
        # It imports what the pass imports, which no fork then has to wait for.
        self.reach = Reach(
            located.value, located.module or getattr(located.value, "__module__", "")
        )
        self.declaration: Declaration = {"checks": []}
        self.form = Form("program")
        self.earlier: list[Stage] = []  # What its own pipeline runs first. They are not judged.
        self.flow: Any = None  # The Flow that it is a part of.
        self.left_out = ""  # A pass inside it.
        self._users_entries: list[Entry] = []

    def declare(self, catalogue: list[Entry], users_entries: list[Entry]) -> None:
        """The catalogue gives way to the decorator, and that to the user's files."""
        self.declaration, self._users_entries = {"checks": []}, users_entries
        for entry in [] if self.flow else entries_for(self.located, self.reach, catalogue):
            self._add_entry(entry)
        for declared in self.located.value, self.flow:
            self._add(declarations.declaration_of(declared), Path(self.located.file).parent)
        for entry in users_entries:
            self._add_entry(entry)

    def take_form(self, form: Form) -> None:
        if (
            form.takes == "module"
            and not form.made_from
            and not form.artifact_format
            and self._reads_attributes()
        ):
            self.declaration["adapter"] = locate(_IN_EITHER_FORM, Path())
            form = replace(form, takes="adapter")
        self.form = form
        implied: Declaration = {}
        if form.is_of_flow:
            self.declare([], self._users_entries)  # The catalogue is for single passes.
            changes: Declaration = {"dim_order": "free"}
            changes |= {} if form.artifact_format else _QUANTISERS_CHANGES
            implied = {"dialect": ["aten"], "changes": changes}
            implied["refusals"] = limits.FLOWS + ([] if form.artifact_format else limits.QUANTISERS)
        elif form.takes == "out variants":
            implied = {
                "dialect": ["edge"],
                "changes": _LOWERING_CHANGES,
                "refusals": limits.EMITTER,
            }
        elif "artifact" in self.declaration or form.artifact_format not in ("", "pte"):
            implied = {"dialect": ["aten"], "changes": {"dim_order": "free"}}
        elif form.artifact_format:
            implied = {
                "dialect": ["edge" if form.takes == "emission" else "core"],
                "changes": {"dim_order": "free"},
                "refusals": limits.EMITTER,
            }
        self.declaration = declarations.merged(implied, self.declaration)

    def configured(self, options: tuple[str, ...], left_out: str = "") -> Stage:
        """With those of these options switched on that it has declared."""
        switched = {name: True for name in self.declaration.get("options", []) if name in options}
        stage = copy.copy(self)
        stage.declaration = declarations.merged(self.declaration, {"arguments": switched})
        stage.left_out = left_out
        return stage

    @property
    def calling(self) -> Calling:
        declared = self.declaration
        return Calling(
            declared.get("arguments", {}), declared.get("context"), declared.get("adapter")
        )

    @property
    def checks(self) -> list[Any]:
        return [c.value if isinstance(c, Located) else c for c in self.declaration["checks"]]

    @property
    def changes(self) -> dict[str, Any]:
        return self.declaration.get("changes", {})

    @property
    def requires(self) -> dict[str, Any]:
        return self.declaration.get("requires", {})

    @property
    def own_refusals(self) -> list[str]:
        """Those that the user has declared, and not fxsmith."""
        is_ours = self.located.module.startswith("fxsmith.")
        declared = [] if is_ours else [declarations.declaration_of(self.located.value)]
        declared += [entry.declared for entry in self._users_entries]
        own = {refusal for each in declared for refusal in each.get("refusals", [])}
        return [refusal for refusal in self.declaration.get("refusals", []) if refusal in own]

    @property
    def is_reusable(self) -> bool:
        """Whether one pass object can serve several programs."""
        return not self.form.made_from and not self.calling.reads_program

    def contract(self) -> Declaration:
        """The part of the declaration that the engine applies."""
        known = ("dialect", "promises", "changes", "round_trip")
        requires = {k: v for k, v in self.requires.items() if k not in ("partitioner", "checks")}
        return {k: v for k, v in self.declaration.items() if k in known} | {"requires": requires}

    def dialects(self) -> list[str]:
        declared = self.declaration.get("dialect")
        return declared or likely_dialects(self.reach.operators, self.reach.uses("executorch"))

    def make(self, program: Any) -> Any:
        with self.calling.surroundings(program):
            return self.form.make(self.located.value, program, self.calling)

    def run(self, the_pass: Any, program: Any) -> tuple[Any, bool | None]:
        """The program after the pass, and whether the pass said that it modified it."""
        with self.calling.surroundings(program), leaving_out(self.left_out):
            result = self.form.call(the_pass, program, self.calling)
        return self.form.adopt(program, result), harness.said_modified(result)

    def refuses_with(self, error: BaseException, has_taken: bool = False) -> bool:
        """What a backend's partitioner has taken, it is to implement."""
        refusals = self.declaration.get("refusals", [])
        may_lack = self.form.is_of_flow and not has_taken
        return is_refusal(error, refusals + ["NotImplementedError"] * may_lack)

    def site_of(self, error: BaseException) -> str:
        """The kind of error, and the innermost place in the pass's own code that it passed."""
        cause = causes_of(error)[-1]
        files = {function.__code__.co_filename for function in self.reach.functions}
        frames = traceback.extract_tb(cause.__traceback__)
        if self.form.is_of_flow:
            files |= {f.filename for f in frames if _BACKENDS.search(f.filename)}
            files = {file for file in files if not _PLUMBING.search(file)}
        frame = ([f for f in frames if f.filename in files] or frames)[-1:]
        places = [f" in {f.name} ({Path(f.filename).name}:{f.lineno})" for f in frame]
        # A compiler raises everything from one line of Python, and mostly names the operator.
        is_opaque = self.form.is_of_flow and not any(_BACKENDS.search(f.filename) for f in frame)
        places += [f" on {name}" for name in _OPERATOR.findall(str(cause))[:1] if is_opaque]
        return type(cause).__name__ + "".join(places)

    def _reads_attributes(self) -> bool:
        """Passes that run before decomposition are often written for `program.module()`."""
        return "get_attr" in self.reach.texts and self.dialects()[0] == "aten"

    def _add_entry(self, entry: Entry) -> None:
        try:
            self._add(declarations.validated(entry.declared), Path(entry.file).parent)
        except DeclarationError as error:
            raise InputError(f"{entry.file}:{entry.lines['/'.join(error.path)]}: {error}") from None

    def _add(self, declaration: Declaration, folder: Path) -> None:
        self.declaration = declarations.merged(self.declaration, _located(declaration, folder))


def _located(value: Any, folder: Path, path: tuple[str, ...] = ()) -> Any:
    """A declaration with each function that it names looked up, starting in `folder`."""
    if isinstance(value, Reference):
        try:
            return locate(value, folder)
        except InputError as error:
            raise DeclarationError(str(error), path) from None
    if isinstance(value, dict):
        return {key: _located(item, folder, (*path, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [_located(item, folder, path) for item in value]
    # A script finds a check that has no name through the pass that declares it.
    return name_of_object(value) if callable(value) and path != ("checks",) else value
