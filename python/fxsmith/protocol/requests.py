"""The requests and their answers. bridge/python_*.cpp fills these fields in by name.

A request is three values: its Envelope, its encoded Subject, and its own fields. It carries all
that it needs, so any process can answer it. What a process keeps is a cache, and may be lost.
"""

from __future__ import annotations

import enum
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fxsmith import ir

Diagnostic = tuple[str, str, str, str]  # Rule, node, message, note.


@dataclass(frozen=True)
class Envelope:
    kind: str  # A key of REQUESTS, and the method that answers it.
    dialect: str  # Decides what is imported before a fork, so that no fork has to.
    seconds: float
    megabytes: int
    blocks: str  # The file through which large tensors are shared.


@dataclass(frozen=True)
class Subject:
    """Requests name a pass by its position here."""

    names: list[str]
    base: str
    entries: list[list[dict[str, Any]]]  # For each pass, from the user's files.
    catalogue: list[dict[str, Any]]
    seconds: float  # For one call of a pass on a trivial program.
    takes_shortcuts: bool = False


@dataclass(frozen=True)
class Recipe:
    """How to make a program. A pass edits it in place, and a deep copy of one can be invalid."""

    program: str  # Encoded, and built directly. Or else:
    source: str  # A model, for the real front end.
    dialect: str
    prepared_for: int | None  # The pass whose own pipeline comes next.
    passes: tuple[int, ...]  # Applied after that.
    preserved: tuple[str, ...] = ()  # What `to_edge` is not to decompose in the model.
    options: tuple[str, ...] = ()  # Switched on in the passes that have them.
    left_out: str = ""  # A pass inside those.


class Kind(enum.IntEnum):
    OUTPUT = 0
    INPUT = 1
    STATE = 2


class Place(NamedTuple):
    call: int  # From 0.
    kind: int  # A Kind.
    key: int | str  # The number of a user output or input, or the name of state.


class Rounding(enum.IntEnum):
    """See engine/trial/rounding.h, also for Noise."""

    EXACT = 0
    NARROWS = 1
    OPEN_TIES = 2
    RELATIVE = 3
    ABSOLUTE = 4
    UNDEFINED = 5
    STEP = 6
    UNQUANTISED = 7


@dataclass(frozen=True)
class Noise:
    calls: dict[str, int]  # The Rounding of each node.
    least_error: float
    run: int


@dataclass(frozen=True)
class RunPlan:
    """See engine/trial/observation.h."""

    inputs: list[Any]
    has_effects: bool
    least_calls: int
    most_calls: int
    seed: int
    noise: Noise | None
    taps: list[str]


@dataclass(frozen=True)
class Difference:
    """See engine/trial/comparison.h."""

    place: Place
    shapes: list[tuple[int, list[int]]]
    allowed: float | None = None
    element: int | None = None
    drifts: bool = False
    seeds: int = 0
    summary: str = ""
    threshold: float = 0
    tied_to: Place | None = None


@dataclass(frozen=True)
class Locate:
    """Answered by the file of each pass, so that the engine can look for declarations beside it."""

    names: list[str]
    base: str


@dataclass(frozen=True)
class Describe:
    """Answered by a Description."""


@dataclass(frozen=True)
class Description:
    dialects: list[str]
    sound_in_each: bool
    operators: list[str]
    preserved: list[str]
    layers: list[str]
    state_names: list[str]
    lines: list[tuple[str, int]]
    versions: dict[str, str]
    stages: list[dict[str, Any]]  # The fields of a StageDescription each.
    options: list[str]
    notes: list[str]  # For stderr.
    flows: list[str]  # That hold a single pass.
    is_class: bool


@dataclass(frozen=True)
class StageDescription:
    name: str  # The stages of one flow have the same.
    is_of_flow: bool
    runtime: str
    declared: dict[str, Any]
    artifact_format: str
    needs_preparing: bool
    is_slow: bool
    has_checks: bool
    runs_passes: bool


@dataclass(frozen=True)
class Decompose:
    """Answered by what `run_decompositions` makes of the encoded program."""

    program: str


@dataclass(frozen=True)
class Build:
    """Answered by the program, unless its last step has left it as it was."""

    recipe: Recipe


@dataclass(frozen=True)
class Apply:
    """Answered by an Application, and by the program if the pass has changed it."""

    recipe: Recipe
    stage: int
    repeat: bool  # Whether to see that a second run gives the same.


@dataclass
class Application:
    """See engine/trial/subject.h. An artifact is what its executor needs to call it."""

    unchanged: bool = False
    modified: bool | None = None
    rebuilt: bool = False
    varies: bool = False
    refusal: str = ""
    site: str = ""
    diagnostics: list[Diagnostic] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    overwritten: list[str] = field(default_factory=list)
    artifact: dict[str, Any] | None = None
    observable: dict[str, Any] | None = None
    taken: list[str] | None = None


@dataclass(frozen=True)
class ProbeStage:
    """Answered by an InnerStep for each pass inside it. See engine/trial/subject.h."""

    recipe: Recipe
    stage: int


@dataclass(frozen=True)
class Trace:
    """Answered by a PassTrace. Nothing is judged."""

    recipe: Recipe
    stage: int
    with_patterns: bool


class Condition(NamedTuple):
    """See engine/trial/pass_trace.h, also for PassTrace."""

    key: int
    site: int
    anchor: str
    relation: str
    left: tuple[Any, ...]
    right: tuple[Any, ...]
    outcome: bool


@dataclass(frozen=True)
class PassTrace:
    has_fired: bool
    has_failed: bool
    conditions: list[tuple[Any, ...]]  # The fields of a Condition each.
    sites: dict[str, tuple[str, int, str]]  # File, line and text, by number.
    patterns: list[ir.Graph]


@dataclass(frozen=True)
class FindOperators:
    """Answered by the schema of each overload of that name that can be generated."""

    name: str


@dataclass(frozen=True)
class CallOperator:
    """Answered by its result."""

    target: str
    args: list[Any]
    kwargs: dict[str, Any]


@dataclass(frozen=True)
class Run:
    """Answered by an Execution."""

    recipe: Recipe
    plan: RunPlan


@dataclass(frozen=True)
class OpenArtifact:
    """Answered by how to call a file that was made of this program, as it ships."""

    format: str
    recipe: Recipe
    method: str


@dataclass(frozen=True)
class RunArtifact:
    """Answered by an Execution."""

    format: str
    calling: dict[str, Any]
    plan: RunPlan


@dataclass
class Execution:
    """See engine/trial/executor.h."""

    failure: str = ""
    seen: list[tuple[int, int, int | str, Any]] = field(default_factory=list)  # Places and values.
    calls: int = 0
    settled: bool = True
    shows_state: bool = True
    drew: bool = False
    tapped: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class WriteScript:
    """Answered by its text."""

    passes: list[int]  # The last is the guilty one.
    rule: str
    test: str  # From engine/checks/rules.cpp.
    is_promise: bool
    message: str
    site: str
    dialect: str
    source: str  # Of the model.
    preserved: tuple[str, ...]
    reverses_users: bool
    options: tuple[str, ...]
    seconds: float
    megabytes: int
    as_shipped: bool
    shows_state: bool  # It was seen in a second lowering.
    difference: Difference | None


@dataclass(frozen=True)
class ShortenScript:
    """Answered by its text. Unsupported if the finding has no short script."""

    finding: WriteScript
    recipe: Recipe  # Of what the front end gives.
    path: str  # Of the thorough script, whose weights lie beside it.


@dataclass(frozen=True)
class RunScript:
    """Answered by a ScriptRun."""

    path: str
    rule: str


@dataclass(frozen=True)
class ScriptRun:
    shown: bool
    status: int
    output: str


class Answer(NamedTuple):
    record: Any = None
    program: ir.Program | None = None


REQUESTS = {
    "locate": Locate,
    "describe": Describe,
    "decompose": Decompose,
    "build": Build,
    "apply": Apply,
    "probe": ProbeStage,
    "trace": Trace,
    "find_operators": FindOperators,
    "call_operator": CallOperator,
    "run": Run,
    "open_artifact": OpenArtifact,
    "run_artifact": RunArtifact,
    "write_script": WriteScript,
    "shorten_script": ShortenScript,
    "run_script": RunScript,
}
# The fields that hold a record of their own.
NESTED = {
    "recipe": Recipe,
    "plan": RunPlan,
    "noise": Noise,
    "difference": Difference,
    "finding": WriteScript,
}
