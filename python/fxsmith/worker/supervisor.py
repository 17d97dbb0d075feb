"""Loads the passes once, and hands each request to a fork that it can lose.

engine -- supervisor -+- worker         builds programs, applies passes, compares
                      +- tracer         learns what the passes look for
                      +- script runner  confirms findings
"""

from __future__ import annotations

import dataclasses
import gc
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
import torch._dynamo  # Fake tensors import it on first use, which each fork would pay for.

from fxsmith.errors import InputError
from fxsmith.protocol.messages import Request, answer_of, reader_of, receive, send
from fxsmith.protocol.requests import Answer, Describe, Description, Envelope, Locate, Subject
from fxsmith.shortcuts import installing
from fxsmith.subject import forms
from fxsmith.subject.coverage import Coverage
from fxsmith.subject.loading import import_for_dialect, locate
from fxsmith.subject.stage import Stage
from fxsmith.wire import Reader, Writer
from fxsmith.worker.description import description_of, stages_of
from fxsmith.worker.processes import Ended, Fork
from fxsmith.worker.samples import sample_program, warm_up
from fxsmith.worker.script_runner import ScriptRunner
from fxsmith.worker.worker import Worker

_ROLES = {"run_script": "runner", "trace": "tracer"}


def serve(engine: socket.socket) -> None:
    torch.set_num_threads(1)
    supervisor = _Supervisor(engine)
    try:
        while True:
            send(engine, supervisor.answer(receive(engine)))
    except (EOFError, ConnectionError):
        return
    finally:
        supervisor.close()


def is_worn_out(megabytes_gained: float, seconds: float) -> bool:
    """PyTorch keeps the source of every graph that it has compiled, so a worker only grows.

    A young one may gain more: a pass that imports a large package must not do so for each trial.
    """
    return megabytes_gained > (1000 if seconds < 120 else 50)


@dataclasses.dataclass
class _Loaded:
    encoded: str
    description: Description
    worker: Worker


class _Supervisor:
    def __init__(self, engine: socket.socket) -> None:
        self._engine = engine
        self._loaded: _Loaded | None = None
        self._forks: dict[str, Fork] = {}

    def answer(self, message: bytes) -> bytes:
        request = Request(message)
        envelope = request.envelope
        if envelope.kind == "locate":
            self._fork("runner")  # Before any pass is loaded.
        ready = answer_of(lambda: self._get_ready(request))
        if Reader(ready).text() != "ok":
            return ready
        if hasattr(self, envelope.kind):
            return answer_of(lambda: request.answered_by(self))
        role = _ROLES.get(envelope.kind, "worker")
        fork = self._forks.get(role)
        may_end = fork and envelope.kind in ("apply", "trace")
        if fork and may_end and is_worn_out(fork.megabytes_gained(), fork.age()):
            self._forks.pop(role).end()
        try:
            return self._fork(role).ask(message, envelope.seconds, envelope.megabytes)
        except Ended as ended:
            del self._forks[role]
            return Writer().text("ended").text(ended.cause).text(str(ended)).message()

    def close(self) -> None:
        for fork in self._forks.values():
            fork.end()

    def locate(self, asked: Locate, _: Envelope) -> Answer:
        return Answer([locate(name, Path(asked.base)).file for name in asked.names])

    def describe(self, _: Describe, __: Envelope) -> Answer:
        assert self._loaded is not None
        return Answer(self._loaded.description)

    def _get_ready(self, request: Request) -> Answer:
        if request.subject and (self._loaded is None or self._loaded.encoded != request.subject):
            for role in self._forks.keys() - {"runner"}:
                self._forks.pop(role).end()
            subject = Subject(**reader_of(request.subject).value())
            stages = stages_of(subject, lambda stage: self._form_of(stage, subject.seconds))
            if subject.takes_shortcuts and stages[-1].form.is_of_flow:
                installing.install()
            warm_up(stages)
            coverage = Coverage({f: None for stage in stages for f in stage.reach.functions})
            description = description_of(stages, coverage)
            self._loaded = _Loaded(request.subject, description, Worker(stages, coverage))
        import_for_dialect(request.envelope.dialect)
        return Answer()

    def _fork(self, role: str) -> Fork:
        if role not in self._forks:
            worker = self._loaded.worker if self._loaded else Worker([], Coverage([]))
            server = ScriptRunner() if role == "runner" else worker
            self._forks[role] = self._new_fork(lambda message: Request(message).answered_by(server))
        return self._forks[role]

    def _new_fork(self, respond: Callable[[bytes], Answer]) -> Fork:
        gc.freeze()  # The collector need never look at PyTorch's own objects again.
        gc.enable()
        others = [self._engine, *(fork.channel for fork in self._forks.values())]
        return Fork(lambda message: answer_of(lambda: respond(message)), others)

    def _form_of(self, stage: Stage, seconds: float) -> forms.Form:
        """Found in a fork, since it takes calling the subject."""

        def find(_: Any) -> Answer:
            return Answer(forms.find_form(stage.located, sample_program, stage.calling))

        sample_program()  # What that imports, every fork then has.
        fork = self._new_fork(find)
        try:
            answer = Reader(fork.ask(b"", seconds, 2048))
        except Ended:
            return forms.declared_form(stage.located, stage.calling)
        finally:
            fork.end()
        if answer.text() != "ok":
            raise InputError(answer.text())
        return forms.Form(**answer.value())
