"""Tells the engine of each step that the probe sees, and answers what it asks about them."""

from __future__ import annotations

import contextlib
import os
import socket
import types
import weakref
from dataclasses import replace
from typing import Any

import torch

from fxsmith.convert import ProgramReader
from fxsmith.errors import Unsupported
from fxsmith.executors import runtimes, tosa
from fxsmith.probes import hooks
from fxsmith.probes.functions import edits_graphs
from fxsmith.probes.holders import form_of
from fxsmith.probes.probe import Probe
from fxsmith.probes.snapshots import Snapshots
from fxsmith.probes.steps import Kind, Step
from fxsmith.standalone.errors import error_text
from fxsmith.standalone.harness import said_modified
from fxsmith.versions import versions
from fxsmith.watching import partitions, runtime_calls
from fxsmith.watching.link import Link
from fxsmith.watching.replays import Replay, replay_of, subjects_of


class Session:
    def __init__(self, engine: socket.socket, has_programs: bool = False) -> None:
        """`has_programs` if some may have been made before it."""
        self._link = Link(engine)
        self._replays: dict[int, Replay] = {}
        self._partitioners: weakref.WeakKeyDictionary[Any, list[Any]] = weakref.WeakKeyDictionary()
        self._probe = Probe(Snapshots(self._link.contents), self)
        self._is_open = True
        hooks.install()
        partitions.install()
        runtime_calls.install()
        self._probe.start()
        if has_programs:
            self._probe.expect_functions()

    def finish(self, has_failed: bool = False) -> None:
        self._probe.stop()
        self._tell({"event": "finished", "has_failed": has_failed, "versions": versions()})
        self._close()

    def began(self, step: Step, enclosing: list[Step]) -> None:
        if replay := replay_of(step):
            self._replays[step.number] = replay
            if step.kind is Kind.LOWERING and form_of(step.holder) == "manager":
                replay.partitioners = self._partitioners.get(step.holder, [])
        event = {
            "event": "began",
            "number": step.number,
            "kind": step.kind.value,
            "name": step.name,
            "file": step.file,
            "is_own": step.is_own,
            "can_be_called": replay is not None,
            "has_signature": bool(step.held) and all(held.owners for held in step.held.values()),
            "before": {method: snapshot.number for method, snapshot in step.before.items()},
            "feed": partitions.feed_of(step, enclosing) if step.kind is Kind.BACKEND else None,
        }
        self._tell(event, *step.before.values())

    def ended(self, step: Step, enclosing: list[Step]) -> None:
        is_function = isinstance(step.callee, types.CodeType)
        edits = not is_function or edits_graphs(step.callee)
        same = [step.after[m].has_graph_of(step.before[m]) for m in step.after.keys() & step.before]
        event = {
            "event": "ended",
            "number": step.number,
            "before": {method: snapshot.number for method, snapshot in step.before.items()},
            "after": {method: snapshot.number for method, snapshot in step.after.items()},
            "seconds": step.seconds,
            "error": error_text(step.error) if isinstance(step.error, Exception) else "",
            "was_stopped": step.error is not None and not isinstance(step.error, Exception),
            "modified": said_modified(step.result) if step.kind is Kind.PASS else None,
            "edits_graphs": edits,
            "keeps_graph": all(same),
            "has_stage": step.has_stage,
            # A fork knows only the operators that there were when it was made.
            "operators": len(torch.library._defs) + len(torch.ops.loaded_libraries),
        }
        self._note_partitioners(step)
        said = self._tell(
            event | self._artifact_of(step), *step.before.values(), *step.after.values()
        )
        if said and not enclosing:
            self._replays = {n: self._replays[n] for n in said["kept"] if n in self._replays}
            self._link.remove_scratch_files(but=said["kept"])

    def ran(self, lowering: int, method: str, inputs: list[Any]) -> None:
        tensors = ProgramReader().value([value for value in inputs if torch.is_tensor(value)])
        self._tell({"event": "ran", "number": lowering, "method": method, "inputs": tensors})

    def _note_partitioners(self, step: Step) -> None:
        if step.kind is not Kind.STAGE or form_of(step.result) != "manager":
            return
        earlier = (
            self._partitioners.get(step.holder, []) if form_of(step.holder) == "manager" else []
        )
        if step.name.endswith(".to_backend"):
            earlier = [*earlier, step.kwargs.get("partitioner") or step.args[1]]
        self._partitioners.setdefault(step.result, earlier)

    def _artifact_of(self, step: Step) -> dict[str, Any]:
        is_tosa = step.name.endswith(f":{tosa.BACKEND}.preprocess")
        if step.kind is not Kind.LOWERING and not is_tosa:
            return {}
        format = tosa.FORMAT if is_tosa else "onnx" if step.name.startswith("torch.") else "pte"
        if step.number in self._replays:
            self._replays[step.number].artifact = format
        if step.error is not None or step.result is None:
            return {"format": format}
        # What the script has saved is what ships.
        path = step.kwargs.get("f", step.args[2] if len(step.args) > 2 else None)
        try:
            if format != "onnx" or not isinstance(path, str | os.PathLike):
                path = self._link.scratch_file(step.number, format)
                runtimes.RUNTIMES[format].save(step.result, path)
        except (Unsupported, OSError) as limit:
            return {"format": format, "obstacle": str(limit)}
        runtime_calls.note_file(step.number, os.path.abspath(path))
        return {"format": format, "file": os.path.abspath(path)}

    def _tell(self, event: dict[str, Any], *snapshots: Any) -> Any:
        if not self._is_open:
            return None
        try:
            return self._link.tell(event, snapshots, self._answer)
        except BaseException as error:
            self._close()
            if not isinstance(error, EOFError | OSError):
                raise
            return None

    def _answer(self, asked: dict[str, Any]) -> dict[str, Any]:
        with contextlib.suppress(Exception):  # Any object of the user's may raise at a look.
            replay = replace(self._replays[asked["number"]], input_format=asked["input_format"])
            return subjects_of(replay, asked["method"])
        return {"live": "", "portable": [], "files": {}}

    def _close(self) -> None:
        self._is_open = False
        self._probe.stop()
        self._link.close()
