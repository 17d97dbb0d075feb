"""Applies one pass, and looks for what only this side of the pipe can see."""

from __future__ import annotations

import contextlib
from dataclasses import replace
from itertools import islice
from typing import Any

import torch

from fxsmith.errors import Unsupported
from fxsmith.executors.series import snapshots
from fxsmith.probes.partitioning import Answers
from fxsmith.protocol.requests import Answer, Application, Apply, Diagnostic
from fxsmith.standalone import hygiene
from fxsmith.standalone.behaviour import inputs_of, results_of
from fxsmith.standalone.errors import error_text
from fxsmith.standalone.identity import describe, describe_value, with_other_weights
from fxsmith.standalone.structure import rejected_by_verifier
from fxsmith.subject.coverage import Coverage
from fxsmith.subject.loading import vars_of
from fxsmith.worker.artifacts import Artifacts
from fxsmith.worker.programs import SEED_OF_PASSES, Programs, applied, decoded

_HYGIENE = {
    "state/zero-stride": hygiene.zero_strides,
    "state/not-leaf": hygiene.stored_non_leaves,
    "meta/lost": hygiene.lost_metadata,
    "meta/spec": hygiene.stale_specs,
    "alloc/symbolic-size": hygiene.symbolic_allocs,
    "interface/output-alias": hygiene.new_aliases,
}


class Applying:
    def __init__(self, asked: Apply, programs: Programs, blocks_file: str) -> None:
        self._asked, self._programs = asked, programs
        self._stage = programs.stage(asked.stage, asked.recipe)
        self._recipe, self._blocks_file = asked.recipe, blocks_file
        self._application = Application()

    def answer(self, coverage: Coverage) -> Answer:
        application, stage = self._application, self._stage
        artifacts = None
        if stage.form.artifact_format:
            artifacts = Artifacts(self._asked, self._programs, self._blocks_file)
        program = artifacts.program() if artifacts else self._programs.to_edit(self._recipe)
        untouched, stored = describe(program), _stored(program)
        keys = hygiene.metadata_keys(program)
        held = {name: describe_value(value, True) for name, value in stored.items()}
        answers = Answers(program)
        coverage.take()
        try:
            torch.default_generator.manual_seed(SEED_OF_PASSES)
            the_pass = stage.make(program)
            with answers.noted(), self._programs.lent(self._recipe):
                after, application.modified = stage.run(the_pass, program)
            application.lines = coverage.take()
            observable = artifacts.second_lowering(after) if artifacts else None
        except BaseException as error:
            application.lines = application.lines or coverage.take()
            self._note_failure(error, bool(answers.taken))
            return Answer(application)
        application.overwritten = [
            name for name, value in stored.items() if describe_value(value, True) != held[name]
        ]
        result = None
        if artifacts:
            application.taken = None if answers.taken is None else sorted(answers.taken)
            application.artifact = artifacts.calling_of(after)
            if observable is not None:
                application.observable = artifacts.calling_of(observable)
        else:
            application.unchanged = describe(after) == untouched
            # To swap a stored tensor for an equal one is to fire, though no content changes.
            application.rebuilt = after is program and any(
                value is not stored.get(name) for name, value in _stored(program).items()
            )
            if not application.unchanged:
                like = decoded(self._recipe.program) if self._recipe.program else None
                result = snapshots(self._blocks_file).program(after, like, with_examples=False)
                application.diagnostics += self._verify(after)
                if self._asked.repeat and not stage.form.is_of_flow:
                    application.diagnostics += self._repeat(after, the_pass)
            is_idle = application.unchanged and not application.rebuilt
            if not is_idle or hygiene.metadata_keys(after) != keys:
                application.diagnostics += self._test_hygiene(after)
            elif application.modified and not _always_says_modified(the_pass):
                message = "the pass changed nothing, and said that it had"
                application.diagnostics.append(("contract/needless-modified", "", message, ""))
            passes = (*self._recipe.passes, self._asked.stage)
            self._programs.keep(replace(self._recipe, passes=passes), after)
        application.diagnostics += self._run_checks(after)
        return Answer(application, result)

    def _note_failure(self, error: BaseException, has_taken: bool) -> None:
        application = self._application
        if self._stage.refuses_with(error, has_taken):
            application.refusal = error_text(error)
            return
        self._blame_program_if_it_raises(error)
        site = application.site = self._stage.site_of(error)
        rule = "crash/memory" if isinstance(error, MemoryError) else "crash/exception"
        note = "raised" + site[site.index(" in ") :] if " in " in site else ""
        application.diagnostics.append((rule, "", error_text(error), note))

    def _blame_program_if_it_raises(self, error: BaseException) -> None:
        """A pass that folds calls meets the errors of a program that cannot run."""
        try:
            program = self._programs.to_read(self._recipe)
            results_of(program, inputs_of(program))
        except Exception as own:
            if (said := str(own).partition("\n")[0]) and said in str(error):
                raise Unsupported(f"it does not run without the pass: {error_text(own)}") from own

    def _verify(self, after: Any) -> list[Diagnostic]:
        for problem in rejected_by_verifier(after):
            if not any(rejected_by_verifier(self._programs.to_read(self._recipe))):
                return [("contract/verifier", "", problem.strip().splitlines()[0], "")]
        return []

    def _test_hygiene(self, after: Any) -> list[Diagnostic]:
        before, found = self._programs.to_read(self._recipe), []
        for rule, test in _HYGIENE.items():
            # A graph that is so broken breaks a rule of the engine's too.
            with contextlib.suppress(Exception):
                found += [(rule, "", problem, "") for problem in islice(test(before, after), 1)]
        return found

    def _repeat(self, after: Any, used_pass: Any) -> list[Diagnostic]:
        """Runs the pass again: the same object where it can serve twice, then a new one."""
        stage, first = self._stage, describe(after, with_targets=False)

        def gives_the_same(the_pass: Any) -> bool:
            program = self._programs.new(self._recipe)
            try:
                return describe(applied(stage, program, the_pass), with_targets=False) == first
            except BaseException:
                return False

        reusable = stage.is_reusable
        kept = [v for v in vars_of(used_pass).values() if isinstance(v, dict | list | set) and v]
        if reusable and stage.form.made and kept:
            # What it has kept can only be wrong for another model.
            with contextlib.suppress(Exception):
                other = with_other_weights(self._programs.new(self._recipe))
                used_pass = stage.make(other)
                applied(stage, other, used_pass)
        if gives_the_same(used_pass if reusable else None):
            return []
        self._application.varies = True
        if reusable and stage.form.made and gives_the_same(None) and not gives_the_same(used_pass):
            message = "a pass object that has run before gives another result than a new one"
            return [("contract/state-carried", "", message, "")]
        message = "two runs on the same program give different results"
        return [("contract/nondeterministic", "", message, "")]

    def _run_checks(self, after: Any) -> list[Diagnostic]:
        for check in self._stage.checks:
            before, name = self._programs.new(self._recipe), getattr(check, "__name__", "a check")
            try:
                outcome = check(before, after)
            except Exception as error:
                outcome = error_text(error)
            if outcome is False or (outcome and isinstance(outcome, str)):
                return [("contract/user-check", "", f"{name}: {outcome or 'it gave False'}", "")]
        return []


def _stored(program: Any) -> dict[str, Any]:
    return {**program.state_dict, **program.constants}


def _always_says_modified(the_pass: Any) -> bool:
    """ExportPass itself does, which is not its user's doing."""
    call = getattr(type(the_pass), "call", None)
    return getattr(call, "__module__", "") == "executorch.exir.pass_base"
