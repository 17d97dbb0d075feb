"""The worker's side of a trial. It keeps the Python form of the program between the steps."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import torch

from fxsmith import ir
from fxsmith.convert import from_exported, to_exported
from fxsmith.errors import Refusal, Unsupported
from fxsmith.scripts.script import Finding, write_script
from fxsmith.standalone.behaviour import inputs_of, observe
from fxsmith.standalone.harness import as_program, export_as
from fxsmith.standalone.identity import describe, with_other_weights
from fxsmith.standalone.structure import rejected_by_verifier
from fxsmith.subject.coverage import Coverage
from fxsmith.subject.loading import vars_of
from fxsmith.subject.preconditions import require_checks, require_partitioned
from fxsmith.subject.stage import Stage, error_text
from fxsmith.wire import Reader, Writer
from fxsmith.worker.comparison import Comparison, Difference
from fxsmith.worker.runtime import compare_on_runtime

# Programs run from other seeds, so that a draw that a pass freezes cannot look right.
_SEED_OF_PASSES = 12345
_REPEAT_EVERY = 8
Diagnostic = tuple[str, str, str, str]  # Rule, node, message, note.
# A pass may edit its program in place, and a deep copy of one can be invalid, so each use of a
# program makes it again.
Recipe = Callable[[], Any]


class Session:
    """Each public method answers the request of its name."""

    def __init__(self, stages: list[Stage], coverage: Coverage) -> None:
        self._stages, self._coverage = stages, coverage
        self._make_before: Recipe = lambda: None
        self._make_after: Recipe = lambda: None
        self._after: Any = None
        self._like: ir.Program | None = None
        self._comparison: Comparison | None = None
        self._differences: list[Difference] = []
        self._changes = 0
        self._has_varied = False

    def export(self, asked: dict[str, Any], _: Reader, answer: Writer) -> None:
        """Takes the real route from a model's source. The next stage gets the result."""
        scope: dict[str, Any] = {"__name__": __name__}
        exec(compile(asked["source"], "model.py", "exec"), scope)

        def make() -> Any:
            args, kwargs = scope["example_inputs"]()
            return export_as(
                asked["dialect"], scope["Model"](), args, kwargs, scope["DYNAMIC_SHAPES"]
            )

        try:
            self._after, self._make_after = make(), make
        except Exception as error:
            raise Unsupported(f"the front end does not take it: {error_text(error)}") from error
        self._like = from_exported(self._after)
        answer.program(self._like)

    def prepare(self, asked: dict[str, Any], request: Reader, answer: Writer) -> None:
        """Does what the first stage's own pipeline does before it. Answers the program if new."""
        self._take_program(request)
        stage = self._stages[0]
        if asked["dialect"] == "edge" and stage.requires.get("partitioner"):
            require_partitioned(stage, self._make_after())
        for earlier in stage.earlier:
            try:
                self._after = _applied(earlier, self._after)
            except BaseException as error:
                raise Refusal(f"{earlier.name}, before it, raises {error_text(error)}") from error
            self._make_after = _followed_by(earlier, self._make_after)
        require_checks(stage, self._after)
        if stage.earlier:
            answer.program(replace(from_exported(self._after, self._like), example_inputs={}))

    def apply(self, asked: dict[str, Any], request: Reader, answer: Writer) -> None:
        self._take_program(request)
        stage, make, program = self._stages[asked["stage"]], self._make_after, self._after
        self._make_before, self._make_after = make, _followed_by(stage, make)
        untouched, stored = describe(program), _stored(program)
        record: dict[str, Any] = {"unchanged": False, "rebuilt": False, "refusal": "", "site": ""}
        record["diagnostics"] = []
        self._coverage.take()
        try:
            torch.default_generator.manual_seed(_SEED_OF_PASSES)
            the_pass = stage.make(program)
            self._after, record["modified"] = stage.run(the_pass, program)
        except BaseException as error:
            record |= _failure(stage, error) | {"lines": self._coverage.take()}
            if not record["refusal"]:
                _blame_program_if_it_raises(error, make)
            answer.value(record)
            return
        record["lines"] = self._coverage.take()
        if stage.form.emits:  # The engine checks the file, and `run_after` runs it.
            record["emitted"] = self._after.buffer.decode(errors="surrogateescape")
            answer.value(record | {"unchanged": True, "diagnostics": self._run_checks(stage)})
            return
        record["unchanged"] = describe(self._after) == untouched
        # To swap a stored tensor for an equal one is to fire, though the content stays the same.
        record["rebuilt"] = self._after is program and any(
            value is not stored.get(name) for name, value in _stored(program).items()
        )
        after = None if record["unchanged"] else from_exported(self._after, self._like)
        if after is not None:
            record["diagnostics"] += self._verify()
        if after is not None and self._is_time_to_repeat(stage):
            unsteady = self._repeat(stage, the_pass)
            self._has_varied |= bool(unsteady)
            record["diagnostics"] += unsteady
        record["diagnostics"] += self._run_checks(stage)
        answer.value(record)
        if after is not None:
            after.example_inputs = {}
            answer.program(after)

    def run_before(self, asked: dict[str, Any], _: Reader, answer: Writer) -> None:
        stage = self._stages[asked["stage"]]
        compare = compare_on_runtime if stage.form.emits else Comparison
        self._comparison = compare(self._make_before(), self._after, stage.changes)

    def run_after(self, asked: dict[str, Any], _: Reader, answer: Writer) -> None:
        assert self._comparison is not None
        self._differences = self._comparison.differences()
        answer.value([(d.rule, self._node_of(d), d.message, "") for d in self._differences])

    def script(self, asked: dict[str, Any], _: Reader, answer: Writer) -> None:
        """For the finding of the last trial."""
        difference = next((d for d in self._differences if d.rule == asked["rule"]), None)
        fields = {name: asked[name] for name in ("rule", "message", "site", "dialect", "source")}
        finding = Finding(**fields, limits=asked["limits"], difference=difference)
        answer.text(
            write_script([*self._stages[0].earlier, *self._stages[: asked["stage"] + 1]], finding)
        )

    def _take_program(self, request: Reader) -> None:
        """That which comes with the request, else the result of the last step stays."""
        self._differences = []
        if not request.at_end():
            self._like = request.program()
            self._make_after = functools.partial(to_exported, self._like)
            self._after = self._make_after()

    def _node_of(self, difference: Difference) -> str:
        kind, name = (*difference.what.split(" after call ")[0].split(" ", 1), "")[:2]
        specs = as_program(None, self._after).graph_signature.output_specs
        if kind == "output":
            return [s.arg.name for s in specs if s.kind.name == "USER_OUTPUT"][int(name)]
        return next((spec.arg.name for spec in specs if spec.target == name), "")

    def _verify(self) -> list[Diagnostic]:
        for problem in rejected_by_verifier(self._after):
            if not any(rejected_by_verifier(self._make_before())):
                return [("contract/verifier", "", problem.strip().splitlines()[0], "")]
        return []

    def _is_time_to_repeat(self, stage: Stage) -> bool:
        """A whole stage takes so long that it is seldom run twice."""
        self._changes += 1
        is_due = self._changes <= _REPEAT_EVERY or self._changes % _REPEAT_EVERY == 0
        is_whole_stage = stage.located.module == "fxsmith.upstream" or not self._coverage.lines
        return is_due or self._has_varied or not is_whole_stage

    def _repeat(self, stage: Stage, used_pass: Any) -> list[Diagnostic]:
        """Runs the pass again: the same object where it can serve twice, then a new one."""
        first = describe(self._after, with_targets=False)

        def gives_the_same(the_pass: Any) -> bool:
            program = self._make_before()
            try:
                return describe(_applied(stage, program, the_pass), with_targets=False) == first
            except BaseException:
                return False

        reusable = stage.is_reusable
        kept = [v for v in vars_of(used_pass).values() if isinstance(v, dict | list | set) and v]
        if reusable and stage.form.made and kept:
            # What it has kept can only be wrong for another model.
            with contextlib.suppress(Exception):
                other = with_other_weights(self._make_before())
                used_pass = stage.make(other)
                _applied(stage, other, used_pass)
        if gives_the_same(used_pass if reusable else None):
            return []
        if reusable and stage.form.made and gives_the_same(None) and not gives_the_same(used_pass):
            message = "a pass object that has run before gives another result than a new one"
            return [("contract/state-carried", "", message, "")]
        message = "two runs on the same program give different results"
        return [("contract/nondeterministic", "", message, "")]

    def _run_checks(self, stage: Stage) -> list[Diagnostic]:
        for check in stage.checks:
            before, name = self._make_before(), getattr(check, "__name__", "a check")
            try:
                outcome = check(before, self._after)
            except Exception as error:
                outcome = error_text(error)
            if outcome is False or (outcome and isinstance(outcome, str)):
                return [("contract/user-check", "", f"{name}: {outcome or 'it gave False'}", "")]
        return []


def _stored(program: Any) -> dict[str, Any]:
    """What an ExportedProgram keeps for its lifted inputs. A bare graph module keeps none."""
    return {**program.state_dict, **program.constants} if hasattr(program, "constants") else {}


def _applied(stage: Stage, program: Any, the_pass: Any = None) -> Any:
    torch.default_generator.manual_seed(_SEED_OF_PASSES)
    return stage.run(stage.make(program) if the_pass is None else the_pass, program)[0]


def _followed_by(stage: Stage, make: Recipe) -> Recipe:
    return lambda: _applied(stage, make())


def _blame_program_if_it_raises(error: BaseException, make: Recipe) -> None:
    """A pass that folds calls meets the errors of a program that cannot run."""
    try:
        program = make()
        observe(program, inputs_of(program), run=program.graph_module.forward)
    except Exception as own:
        if (said := str(own).partition("\n")[0]) and said in str(error):
            raise Unsupported(f"it does not run without the pass: {error_text(own)}") from own


def _failure(stage: Stage, error: BaseException) -> dict[str, Any]:
    if stage.refuses_with(error):
        return {"refusal": error_text(error)}
    site = stage.site_of(error)
    rule = "crash/memory" if isinstance(error, MemoryError) else "crash/exception"
    note = "raised" + site[site.index(" in ") :] if " in " in site else ""
    return {"site": site, "diagnostics": [(rule, "", error_text(error), note)]}
