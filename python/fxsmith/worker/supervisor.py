"""Loads the passes once, and hands each request to a fork that it can lose.

engine -- supervisor -+- worker         builds programs, applies passes, compares
                      +- script runner  confirms findings
"""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import gc
import importlib
import importlib.metadata
import platform
import socket
import sys
from pathlib import Path
from typing import Any

import torch
import torch._dynamo  # Fake tensors import it on first use, which each fork would pay for.

from fxsmith import ir
from fxsmith.convert import to_exported
from fxsmith.errors import InputError
from fxsmith.subject import forms
from fxsmith.subject.catalogue import Entry
from fxsmith.subject.coverage import Coverage
from fxsmith.subject.dialects import focus_of
from fxsmith.subject.loading import INSTALL_EXECUTORCH, locate
from fxsmith.subject.preconditions import needs_preparing
from fxsmith.subject.stage import Stage
from fxsmith.subject.targets import sought_operators
from fxsmith.wire import Reader, Writer
from fxsmith.worker.processes import Ended, Fork, answer_with, receive, send
from fxsmith.worker.script_runner import ScriptRunner
from fxsmith.worker.session import Session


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


class _Supervisor:
    def __init__(self, engine: socket.socket) -> None:
        self._engine = engine
        self._stages: list[Stage] = []
        self._session: Session | None = None
        self._forks: dict[str, Fork] = {}
        self._fork("runner")

    def answer(self, message: bytes) -> bytes:
        request = Reader(message)
        kind, asked = request.text(), request.value()
        if kind in ("load", "declare", "use_dialect"):
            return answer_with(self, message)
        role = "runner" if kind == "run_script" else "worker"
        worker = self._forks.get("worker")
        starts_trial = kind == "export" or not request.at_end()
        if worker and starts_trial and is_worn_out(worker.megabytes_gained(), worker.age()):
            self._forks.pop("worker").end()
        try:
            return self._fork(role).ask(message, asked["seconds"], asked["megabytes"])
        except Ended as ended:
            del self._forks[role]
            return Writer().text("ended").text(ended.cause).text(str(ended)).message()

    def close(self) -> None:
        for fork in self._forks.values():
            fork.end()

    def load(self, asked: dict[str, Any], _: Reader, answer: Writer) -> None:
        """Answers where each pass is, so that the engine can look for declarations beside it."""
        self._stages = [Stage(name, locate(name, Path(asked["base"]))) for name in asked["names"]]
        answer.value([stage.located.file for stage in self._stages])

    def declare(self, asked: dict[str, Any], _: Reader, answer: Writer) -> None:
        """Takes the entries of YAML files, and answers all that is known about the passes."""
        catalogue = [Entry(**entry) for entry in asked["catalogue"]]
        for stage, entries in zip(self._stages, asked["entries"], strict=True):
            stage.declare(catalogue, [Entry(**entry) for entry in entries])
        first = self._stages[0]
        for located in first.declaration.get("earlier", []):
            first.earlier.append(Stage(located.attribute, located))
            first.earlier[-1].declare(catalogue, [])
        pipeline = [*first.earlier, *self._stages]
        for stage in pipeline:
            stage.take_form(self._form_of(stage, asked))
        if early := [stage.name for stage in pipeline[:-1] if stage.form.emits]:
            raise InputError(f"{early[0]} emits a .pte program, so no pass can follow it")
        coverage = Coverage({f: None for stage in self._stages for f in stage.reach.functions})
        self._session = Session(self._stages, coverage)
        named: dict[str, bool] = {}
        sought: set[str] = set()
        for stage in self._stages:
            sought |= sought_operators(stage.located.value, stage.reach.functions)
            named |= {k: alone or named.get(k, False) for k, alone in stage.reach.operators.items()}
        dialects = [stage.dialects() for stage in self._stages]
        common = [each for each in dialects[0] if all(each in others for others in dialects)]
        declared = first.declaration.get("dialect")
        facts = {
            "dialects": declared or common or dialects[0],
            "sound_in_each": bool(declared),
            "operators": focus_of(named, sought),
            "lines": coverage.lines,
            "versions": _versions(),
            "emits": self._stages[-1].form.emits,
            "declarations": [stage.contract() for stage in self._stages],
            "prepares": needs_preparing(first),
        }
        answer.value(facts)

    def use_dialect(self, asked: dict[str, Any], _: Reader, answer: Writer) -> None:
        if asked["dialect"] != "edge":
            return
        try:
            importlib.import_module("executorch.exir")
        except ModuleNotFoundError as error:
            raise InputError(f"the edge dialect needs ExecuTorch: {INSTALL_EXECUTORCH}") from error

    def _fork(self, role: str) -> Fork:
        if role not in self._forks:
            server = ScriptRunner() if role == "runner" else self._session
            self._forks[role] = self._new_fork(functools.partial(answer_with, server))
        return self._forks[role]

    def _new_fork(self, respond: Any) -> Fork:
        gc.freeze()  # The collector need never look at PyTorch's own objects again.
        return Fork(respond, [self._engine, *(fork.channel for fork in self._forks.values())])

    def _form_of(self, stage: Stage, asked: dict[str, Any]) -> forms.Form:
        """Found in a fork, since it takes calling the subject."""

        class Finder:
            def find(self, _: Any, __: Reader, answer: Writer) -> None:
                form = forms.find_form(stage.located, _sample_program, stage.calling)
                answer.value(dataclasses.asdict(form))

        _sample_program()  # What that imports, every fork then has.
        fork = self._new_fork(functools.partial(answer_with, Finder()))
        try:
            question = Writer().text("find").value({}).message()
            answer = Reader(fork.ask(question, asked["seconds"], asked["megabytes"]))
        except Ended:
            return forms.declared_form(stage.located, stage.calling)
        finally:
            fork.end()
        if answer.text() != "ok":
            raise InputError(answer.text())
        return forms.Form(**answer.value())


def _sample_program() -> Any:
    vector = ir.TensorType(torch.float32, (2,), (1,), 0, False, torch.strided, "cpu")
    x = ir.NodeRef("x")
    nodes = [ir.Node("x", "placeholder", val=vector), ir.Node("output", "output", args=[x])]
    arguments = ir.TreeSpec("tuple", [ir.TreeSpec("tuple", [ir.TreeSpec()]), ir.TreeSpec("dict")])
    program = ir.Program(
        dialect="edge" if "executorch.exir" in sys.modules else "core",
        lifted=True,
        symbols={},
        graph=ir.Graph(nodes),
        inputs=[ir.InputSpec("USER_INPUT", "x")],
        outputs=[ir.OutputSpec("USER_OUTPUT", x)],
        state_dict={},
        constants={},
        call_spec=ir.CallSpec(arguments, ir.TreeSpec(), ["x"]),
        module_calls=[],
        example_inputs={"x": ir.Tensor(vector, ir.Storage(bytes(8)))},
        annotations={},
    )
    return to_exported(program)


def _versions() -> dict[str, str]:
    versions = {"python": platform.python_version(), "torch": str(torch.__version__)}
    for package in "executorch", "torchao":
        with contextlib.suppress(importlib.metadata.PackageNotFoundError):
            versions[package] = importlib.metadata.version(package)
    return versions
