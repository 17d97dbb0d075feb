"""Which calls of a program its backend took."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterator
from typing import Any

from fxsmith.probes.patching import when_imported, wrap
from fxsmith.standalone.behaviour import graph_modules

_listening: list[Answers] = []


class Answers:
    def __init__(self, program: Any) -> None:
        self._graph = program.graph
        self._names = {node.name for node in program.graph.nodes}
        self.taken: set[str] | None = None  # None if no partitioner was asked.

    @contextlib.contextmanager
    def noted(self) -> Iterator[None]:
        _install()
        _listening.append(self)
        try:
            yield
        finally:
            _listening.pop()

    def note(self, tagged: Any) -> None:
        self.taken = self.taken or set()
        for node in (node for module in graph_modules(tagged) for node in module.graph.nodes):
            if node.op == "call_function" and "delegation_tag" in node.meta:
                # A call that comes from none, or from a subgraph, still shows that some was taken.
                self.taken |= self._origins(node.meta.get("from_node", [])) or {""}

    def _origins(self, sources: list[Any]) -> set[str]:
        own = {each.name for each in sources if each.graph_id == id(self._graph)} & self._names
        return own or {name for each in sources for name in self._origins(each.from_node)}


def _on_partition(original: Any, *args: Any, **kwargs: Any) -> Any:
    __tracebackhide__ = True
    result = original(*args, **kwargs)
    for answers in _listening:
        answers.note(result.tagged_exported_program)
    return result


@functools.cache
def _install() -> None:
    when_imported(
        "executorch.exir.backend.partitioner",
        lambda module: wrap(module.Partitioner, "__call__", _on_partition),
    )
