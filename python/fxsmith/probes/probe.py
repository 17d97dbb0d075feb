"""Follows the steps of one thread, and takes each one's program before and after."""

from __future__ import annotations

import contextlib
import itertools
import os
import sys
import threading
import time
import types
import weakref
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch.utils._python_dispatch import _disable_current_modes

from fxsmith.errors import Unsupported
from fxsmith.probes import holders
from fxsmith.probes.functions import Functions
from fxsmith.probes.snapshots import Snapshot, Snapshots
from fxsmith.probes.steps import Kind, Listener, Step, name_in_file
from fxsmith.standalone.errors import error_text

_probes: list[Probe] = []  # Only the last listens.


def _stop_all() -> None:
    while _probes:
        _probes[-1].stop()


os.register_at_fork(after_in_child=_stop_all)


def newest() -> Probe:
    return _probes[-1]


def current() -> Probe | None:
    return newest() if _probes and newest().is_listening() else None


def around(step: Step, run: Callable[[], Any]) -> Any:
    __tracebackhide__ = True
    probe = current()
    if probe is not None and (stand_in := probe.stand_in_for(step)) is not None:
        return stand_in
    if probe is None or not probe.begin(step):
        return run()
    try:
        step.result = run()
    except BaseException as error:
        step.error = error
        raise
    finally:
        result = step.result
        probe.end(step)
    return result


class Probe:
    def __init__(self, snapshots: Snapshots, listener: Listener) -> None:
        self.snapshots, self.listener = snapshots, listener
        self.open: list[Step] = []  # The outermost first.
        self._thread = threading.get_ident()
        self._numbers = itertools.count()
        self._is_busy = False
        self._own_seconds = 0.0
        self._latest: weakref.WeakKeyDictionary[Any, Snapshot] = weakref.WeakKeyDictionary()
        self._latest_holder: Callable[[], Any] = lambda: None
        self._functions = Functions(self.begin, self.end, lambda: self._latest_holder())

    def start(self) -> None:
        _probes.append(self)

    def stop(self) -> None:
        if self in _probes:
            _probes.remove(self)
            self._functions.follow(False)

    def is_listening(self) -> bool:
        return threading.get_ident() == self._thread and not self._is_busy

    def is_in_users_code(self) -> bool:
        return all(isinstance(step.callee, types.CodeType) for step in self.open)

    def note_program(self, program: Any) -> None:
        holders.note_program(program)
        self.expect_functions()

    def expect_functions(self) -> None:
        """Following calls slows them, so it starts only once there is a graph to edit."""
        self._functions.follow(self.is_in_users_code())

    def stand_in_for(self, step: Step) -> Any:
        """The result of a step that is not to run. None for one that is."""
        return None

    def begin(self, step: Step) -> bool:
        """Says whether it is followed, and so must be ended."""
        if not self._follows(step):
            return False
        step.number = next(self._numbers)
        self._functions.follow(False)
        with self.undisturbed():
            if step.holder is not None:
                self._take_before(step)
            if step.kind is not Kind.UNJUDGED:
                self.listener.began(step, self.open)
        for outer in self.open:
            outer.has_stage |= step.kind not in (Kind.PASS, Kind.FUNCTION)
        self.open.append(step)
        self._functions.follow(self.is_in_users_code())
        step.seconds = self._clock()
        return True

    def end(self, step: Step) -> None:
        step.seconds = self._clock() - step.seconds
        self._functions.follow(False)
        with self.undisturbed():
            if step.error is None:
                self._take_after(step)
        del self.open[self.open.index(step) :]
        with self.undisturbed():
            if step.kind is not Kind.UNJUDGED:
                self.listener.ended(step, self.open)
        # An exception's frames may keep the step for long.
        step.held, step.before, step.after = {}, {}, {}
        step.holder = step.result = step.error = step.latest = None
        if self in _probes:
            self.expect_functions()

    @contextlib.contextmanager
    def undisturbed(self) -> Iterator[None]:
        """A fault of ours must not end the script, and its modes must not see what we do."""
        start, self._is_busy = time.perf_counter(), True
        try:
            with _disable_current_modes(), torch._C.DisableTorchFunction():
                yield
        except Exception as error:
            print(f"fxsmith: a step went unseen: {error_text(error)}", file=sys.__stderr__)
        finally:
            self._is_busy = False
            self._own_seconds += time.perf_counter() - start

    def _clock(self) -> float:
        return time.perf_counter() - self._own_seconds

    def _follows(self, step: Step) -> bool:
        if any(outer.is_opaque or outer.callee is step.callee for outer in self.open):
            return False
        if (
            self.open
            and self.open[-1].kind is step.kind is Kind.FUNCTION
            and _is_helper(step, self.open[-1])
        ):
            return False
        # A pass that exports does so for its patterns.
        is_in_pass = any(outer.kind is Kind.PASS for outer in self.open)
        step.is_opaque |= is_in_pass and step.kind is not Kind.PASS
        if step.is_opaque and is_in_pass:
            step.kind, step.holder = Kind.UNJUDGED, None
        return step.holder is not None or step.kind in (Kind.UNJUDGED, Kind.LOWERING)

    def _take_before(self, step: Step) -> None:
        at_hand = [
            *step.args,
            *step.kwargs.values(),
            *getattr(step.callee, "__dict__", {}).values(),
        ]
        nearby = [
            held.owners[0] for s in self.open[::-1] for held in s.held.values() if held.owners
        ]
        nearby += [value for value in at_hand if holders.form_of(value) == "program"]
        like = self.open[-1].latest if self.open else None
        for method, given in holders.methods_in(step.holder).items():
            try:
                held = step.held[method] = holders.held_first(given, nearby, like)
                step.before[method] = self.snapshots.take(held)
                self._note_edit(held, step.before[method])
                if step.quantises:
                    step.before[method] = self.snapshots.take(held, quantised=True)
            except Exception as error:
                step.before[method] = self.snapshots.failed(_problem(error))

    def _take_after(self, step: Step) -> None:
        returned = holders.holder_returned(step.result)
        if step.kind in (Kind.BACKEND, Kind.LOWERING):
            return
        if step.kind is Kind.UNJUDGED and not self._is_wanted(step):
            return
        holder = step.holder if returned is None else returned
        if step.kind is Kind.FUNCTION and step.holder is not None:
            self._note_edits_of(step)
        for method, result in holders.methods_in(holder).items() if holder is not None else ():
            like = step.held.get(method) or next(iter(step.held.values()), None)
            try:
                held = (
                    holders.held_later(result, like)
                    if like
                    else holders.held_first(result, [], None)
                )
                is_thorough = step.is_own and step.kind is Kind.PASS
                step.after[method] = self._latest[held.module] = self.snapshots.take(
                    held, is_thorough
                )
            except Exception as error:
                step.after[method] = self.snapshots.failed(_problem(error))
                continue
            self._latest_holder = weakref.ref(result)
            if len(self.open) > 1:
                self.open[-2].latest = held
        # A stage may leave what it was given in any state.
        for held in step.held.values() if step.kind is not Kind.FUNCTION else ():
            if self._latest.get(held.module) not in step.after.values():
                self._latest.pop(held.module, None)

    def _is_wanted(self, unjudged: Step) -> bool:
        """The user may edit what it gives, and a lowering of a model starts with an export."""
        outer = [step for step in self.open[:-1] if step.kind is not Kind.FUNCTION]
        starts_lowering = len(outer) == 1 and outer[0].kind is Kind.LOWERING and not outer[0].before
        if holders.form_of(unjudged.result) == "program" and (not outer or starts_lowering):
            self.snapshots.note_examples(unjudged.result.example_inputs)
            if starts_lowering:
                snapshot = self.snapshots.take(holders.held_by(unjudged.result))
                outer[0].before[holders.ONLY_METHOD] = snapshot
        return not outer

    def _note_edits_of(self, function: Step) -> None:
        """One that runs stages is not judged as a whole, so its own last edits are."""
        returned = holders.holder_returned(function.result)
        for holder in (function.holder, returned) if function.has_stage else ():
            for given in holders.methods_in(holder).values() if holder is not None else ():
                if getattr(given, "graph_module", given) in self._latest:
                    held = holders.held_first(given, [], None)
                    self._note_edit(held, self.snapshots.take(held))

    def _note_edit(self, held: holders.Held, now: Snapshot) -> None:
        if not self.is_in_users_code():
            return
        earlier, self._latest[held.module] = self._latest.get(held.module), now
        if earlier is None or earlier.has_graph_of(now):
            return
        file, function = self._functions.caller()
        edit = Step(Kind.EDIT, None, (), {}, name_in_file(file, function), file, is_own=True)
        edit.number = next(self._numbers)
        edit.before, edit.after = {holders.ONLY_METHOD: earlier}, {holders.ONLY_METHOD: now}
        self.listener.began(edit, self.open)
        self.listener.ended(edit, self.open)


def _problem(error: Exception) -> str:
    is_limit = isinstance(error, Unsupported)
    return str(error) if is_limit else f"its graph cannot be read: {error_text(error)}"


def _is_helper(function: Step, caller: Step) -> bool:
    """It is told what to do, and is private or gets only the bare graph."""
    is_told = len(function.args) + len(function.kwargs) > 1
    has_bare_graph = holders.form_of(function.holder).endswith("graph")
    is_private = function.name.rpartition(":")[2].startswith("_")
    return caller.is_own and is_told and (has_bare_graph or is_private)
