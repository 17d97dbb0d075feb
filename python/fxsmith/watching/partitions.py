"""Which nodes of the whole program feed a partition, so that it is judged on real values.

A partition's input keeps the very object that is the recorded value of the node that it stands for.
"""

from __future__ import annotations

import functools
import weakref
from typing import Any

from fxsmith.probes import probe
from fxsmith.probes.hooks import wrap_in
from fxsmith.probes.patching import when_imported
from fxsmith.probes.steps import Step

# For a stage that partitions, the recorded values that its partitions take, in their order.
_wanted: weakref.WeakKeyDictionary[Step, list[Any]] = weakref.WeakKeyDictionary()


def _taken_by(program: Any) -> list[Any]:
    specs = zip(program.graph_signature.input_specs, program.graph.nodes, strict=False)
    return [node.meta.get("val") for spec, node in specs if spec.kind.name == "USER_INPUT"]


def _on_partition_made(original: Any, *args: Any, **kwargs: Any) -> Any:
    __tracebackhide__ = True
    made = original(*args, **kwargs)
    if (listening := probe.current()) and listening.open:
        _wanted.setdefault(listening.open[-1], []).extend(_taken_by(made[0]))
    return made


@functools.cache
def install() -> None:
    wrappers = {"create_exported_program_from_submodule": _on_partition_made}
    when_imported("executorch.exir.lowered_backend_module", functools.partial(wrap_in, wrappers))


def feed_of(partition: Step, enclosing: list[Step]) -> dict[str, Any] | None:
    """The whole program, its nodes that feed this partition, and those that feed any."""
    if not enclosing or enclosing[-1] not in _wanted:
        return None
    stage, taken = enclosing[-1], _taken_by(partition.holder)
    for method, held in stage.held.items():
        whole = stage.before[method]
        pairs = zip(held.module.graph.nodes, whole.names, strict=False)
        names = {id(node.meta.get("val")): name for node, name in reversed(list(pairs))}
        if all(id(value) in names for value in taken):
            wanted = [names[id(value)] for value in _wanted[stage] if id(value) in names]
            nodes = [names[id(value)] for value in taken]
            return {"program": whole.number, "nodes": nodes, "wanted": wanted}
    return None
