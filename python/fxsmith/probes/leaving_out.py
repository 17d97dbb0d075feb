"""Runs a stage as if one of the passes inside it did nothing."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import Any

from torch.fx.passes.infra.pass_base import PassResult

from fxsmith.probes import holders, hooks
from fxsmith.probes.contents import Contents
from fxsmith.probes.probe import Probe
from fxsmith.probes.snapshots import Snapshots
from fxsmith.probes.steps import Listener, Step


class _Skipper(Probe, Listener):
    def __init__(self, name: str) -> None:
        super().__init__(Snapshots(Contents(file="")), self)
        self._name = name

    def began(self, step: Step, enclosing: list[Step]) -> None:
        """It follows no step."""

    ended = began

    def begin(self, step: Step) -> bool:
        return False

    def expect_functions(self) -> None:
        """Only passes are left out."""

    def stand_in_for(self, step: Step) -> Any:
        if step.name != self._name or step.holder is None:
            return None
        if holders.form_of(step.holder) != "program":
            return PassResult(step.holder, False)
        if not hasattr(step.callee, "call"):
            return step.holder
        from executorch.exir.pass_base import ExportedProgramPassResult

        return ExportedProgramPassResult(step.holder, False)


@contextlib.contextmanager
def leaving_out(name: str) -> Iterator[None]:
    if not name:
        yield
        return
    hooks.install()
    skipper = _Skipper(name)
    skipper.start()
    try:
        yield
    finally:
        skipper.stop()
