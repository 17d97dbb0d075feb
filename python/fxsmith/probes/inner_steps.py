"""The passes that one subject runs inside it, for the engine to find the guilty one."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from typing import Any

from fxsmith.probes import holders, hooks
from fxsmith.probes.contents import Contents
from fxsmith.probes.probe import Probe
from fxsmith.probes.snapshots import Snapshot, Snapshots
from fxsmith.probes.steps import Kind, Step
from fxsmith.wire import Writer

# None of these bears on what a call computes.
_USUAL_KEYS = {
    *("val", "tensor_meta", "example_value", "unbacked_bindings", "spec", "custom", "seq_nr"),
    *("stack_trace", "nn_module_stack", "source_fn_stack", "torch_fn", "original_aten"),
    *("from_node", "debug_handle", "delegation_tag", "quantization_annotation", "desc"),
}


class _Collector:
    def __init__(self) -> None:
        self.steps: list[dict[str, Any]] = []

    def began(self, step: Step, enclosing: list[Step]) -> None:
        """Only the order in which they end matters: an inner pass is judged before its outer."""

    def ended(self, step: Step, enclosing: list[Step]) -> None:
        if step.kind is Kind.PASS and step.before != step.after:
            before, after = (next(iter(it.values()), None) for it in (step.before, step.after))
            record = {"name": step.name, "has_raised": step.error is not None}
            record["leans_on_metadata"] = _has_keys_of_its_own(step)
            self.steps.append(record | {"before": _encoded(before), "after": _encoded(after)})


def _has_keys_of_its_own(step: Step) -> bool:
    returned = holders.holder_returned(step.result)
    graphs = holders.methods_in(step.holder if returned is None else returned).values()
    nodes = [node for each in graphs for node in each.graph.nodes]
    return any(_means_something(key, it) for node in nodes for key, it in node.meta.items())


def _means_something(key: str, value: Any) -> bool:
    return key not in _USUAL_KEYS and not (isinstance(value, dict | list) and not value)


def _encoded(snapshot: Snapshot | None) -> str | None:
    if snapshot is None or snapshot.program is None:
        return None
    return Writer().program(snapshot.program).message().decode(errors="surrogateescape")


def inner_steps(run: Callable[[], object], program: Any) -> list[dict[str, Any]]:
    hooks.install()
    probe = Probe(Snapshots(Contents(file="")), collector := _Collector())
    probe.start()
    try:
        probe.note_program(program)
        with contextlib.suppress(Exception):
            run()
    finally:
        probe.stop()
    return collector.steps
