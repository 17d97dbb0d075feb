"""Answers the requests that run other people's code, in a fork that can be lost."""

from __future__ import annotations

from typing import Any

from fxsmith.convert import to_exported
from fxsmith.errors import Unsupported
from fxsmith.executors import pytorch, runtimes
from fxsmith.executors.series import snapshots
from fxsmith.probes.inner_steps import inner_steps
from fxsmith.protocol import requests
from fxsmith.protocol.requests import Answer, Envelope, Execution
from fxsmith.scripts.short import short_script
from fxsmith.scripts.thorough import thorough_script
from fxsmith.standalone.errors import error_text
from fxsmith.subject.coverage import Coverage
from fxsmith.subject.stage import Stage
from fxsmith.tracing.server import Tracing
from fxsmith.worker import custom_operators
from fxsmith.worker.applying import Applying
from fxsmith.worker.programs import Programs, applied, decoded


class Worker:
    def __init__(self, stages: list[Stage], coverage: Coverage) -> None:
        self._stages, self._coverage = stages, coverage
        self._programs = Programs(stages)
        self._tracing = Tracing(stages)

    def decompose(self, asked: requests.Decompose, envelope: Envelope) -> Answer:
        like = decoded(asked.program)
        try:
            core = to_exported(like).run_decompositions()
        except Exception as error:
            raise Unsupported(f"the front end does not take it: {error_text(error)}") from error
        return Answer(program=snapshots(envelope.blocks).program(core, like, with_examples=False))

    def build(self, asked: requests.Build, envelope: Envelope) -> Answer:
        recipe, reader = asked.recipe, snapshots(envelope.blocks)
        program = self._programs.new(recipe, checked=True)
        self._programs.keep(recipe, program)
        if recipe.prepared_for is None:
            return Answer(program=reader.program(program))
        if not self._stages[recipe.prepared_for].earlier:
            return Answer()
        like = decoded(recipe.program) if recipe.program else None
        return Answer(program=reader.program(program, like, with_examples=False))

    def apply(self, asked: requests.Apply, envelope: Envelope) -> Answer:
        return Applying(asked, self._programs, envelope.blocks).answer(self._coverage)

    def probe(self, asked: requests.ProbeStage, envelope: Envelope) -> Answer:
        stage = self._programs.stage(asked.stage, asked.recipe)
        program = self._programs.new(asked.recipe)
        return Answer(inner_steps(lambda: applied(stage, program), program))

    def trace(self, asked: requests.Trace, _: Envelope) -> Answer:
        program = self._programs.new(asked.recipe)
        return Answer(self._tracing.trace(self._stages[asked.stage], program, asked.with_patterns))

    def find_operators(self, asked: requests.FindOperators, envelope: Envelope) -> Answer:
        return Answer(custom_operators.schemas_of(asked.name, envelope.dialect))

    def call_operator(self, asked: requests.CallOperator, _: Envelope) -> Answer:
        return Answer(custom_operators.call(asked))

    def run(self, asked: requests.Run, envelope: Envelope) -> Answer:
        self._programs.to_read(asked.recipe)
        try:
            program = self._programs.to_run(asked.recipe)
        except Exception as error:
            return Answer(Execution(error_text(error)))
        try:
            return Answer(pytorch.run(program, asked.plan, envelope.blocks))
        except Unsupported:
            self._programs.forget()  # The run may have written into one.
            raise

    def run_artifact(self, asked: requests.RunArtifact, envelope: Envelope) -> Answer:
        calling = asked.calling
        if "obstacle" in calling:
            raise Unsupported(calling["obstacle"])
        if "recipe" not in calling:
            loaded = runtimes.file_of(calling)
        else:
            fetch = self._programs.to_edit if calling["has_state"] else self._programs.to_read
            loaded = fetch(requests.Recipe(**calling["recipe"]))
        return Answer(runtimes.run(asked.format, loaded, calling, asked.plan, envelope.blocks))

    def open_artifact(self, asked: requests.OpenArtifact, _: Envelope) -> Answer:
        runtime, program = runtimes.RUNTIMES[asked.format], self._programs.to_read(asked.recipe)
        return Answer(
            runtimes.calling_or_obstacle(lambda: runtime.as_shipped(program, asked.method))
        )

    def write_script(self, asked: requests.WriteScript, _: Envelope) -> Answer:
        return Answer(thorough_script(self._stages_of(asked), asked))

    def shorten_script(self, asked: requests.ShortenScript, _: Envelope) -> Answer:
        stages = self._stages_of(asked.finding)

        def new_program(count: int) -> Any:
            program = self._programs.new(asked.recipe)
            for stage in stages[:count]:
                program = applied(stage, program)
            return program

        return Answer(short_script(stages, asked.finding, new_program, asked.path))

    def _stages_of(self, finding: requests.WriteScript) -> list[Stage]:
        stages = [self._stages[number].configured(finding.options) for number in finding.passes]
        return [*stages[0].earlier, *stages]
