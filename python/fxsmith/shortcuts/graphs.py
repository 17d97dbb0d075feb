"""Work that FX does for each node or each graph, and whose result a lowering seldom reads."""

from __future__ import annotations

import weakref
from typing import Any

import torch

from fxsmith.probes.patching import wrap


def shared_provenance(traceback: Any) -> None:
    """Each pass copies the whole history of each node, which is never edited."""
    traceback.NodeSource.__deepcopy__ = lambda source, _: source


def late_code(graph_module: Any) -> None:
    """Of the few hundred times that a lowering generates Python code, it runs about three."""
    base = graph_module.GraphModule
    eager = base.recompile

    def generate(module: Any) -> Any:
        type(module).forward = None  # No longer pending.
        return eager(module)

    class Pending:
        """Stands for `forward`, and for what `recompile` returns."""

        def __init__(self, module: Any) -> None:
            self._module = weakref.ref(module)

        def __get__(self, module: Any, kind: type) -> Any:
            generate(self._module())
            return (kind if module is None else module).forward  # type: ignore[union-attr]

        def __getattr__(self, name: str) -> Any:
            if name.startswith("__"):
                raise AttributeError(name)
            return getattr(generate(self._module()), name)

    def recompile(module: Any) -> Any:
        # The caches of `torch.compile` know a graph by its code.
        is_compiling = torch._guards.CompileContext.try_get() is not None
        if is_compiling or type(module._graph._codegen) is not torch.fx.graph.CodeGen:
            return generate(module)
        type(module).forward = pending = Pending(module)
        return pending

    def with_code(module: Any) -> Any:
        if isinstance(vars(type(module)).get("forward"), Pending):
            generate(module)
        return module

    for name in "__reduce__", "__reduce_package__":
        wrap(base, name, lambda original, module, *args: original(with_code(module), *args))
    base._code = property(
        lambda module: vars(with_code(module))["_code"],
        lambda module, code: vars(module).update(_code=code),
    )
    base.recompile = recompile


class Outline:
    """Tells whether a graph has been edited."""

    def __init__(self, module: Any) -> None:
        self._parts = self._parts_of(module)

    def __reduce__(self) -> Any:
        """A copy of the module that holds it has other nodes, and gets None in its place."""
        return type(None), ()

    def fits(self, module: Any) -> bool:
        now = self._parts_of(module)
        return len(now) == len(self._parts) and all(
            was is part for was, part in zip(self._parts, now, strict=True)
        )

    @staticmethod
    def _parts_of(module: Any) -> list[Any]:
        return [
            part
            for node in module.graph.nodes
            for part in (node, node.target, node.args, node.kwargs, node.meta.get("val"))
        ]


def is_plain(module: Any) -> bool:
    """Static, and without writes, subgraphs or attributes."""
    for node in module.graph.nodes:
        value = node.meta.get("val")
        if node.op not in ("placeholder", "call_function", "output"):
            return False
        if getattr(getattr(node.target, "_schema", None), "is_mutable", False):
            return False
        for each in value if isinstance(value, list | tuple) else [value]:
            is_tensor = isinstance(each, torch.Tensor)
            if isinstance(each, torch.SymInt) or (is_tensor and each._has_symbolic_sizes_strides):
                return False
    return True


def unused_random_state(decompositions: Any) -> None:
    """Each decomposition makes a dozen empty tensors, under its fake mode, to stand for none."""
    state, empty = decompositions.PhiloxState, torch.tensor(())
    first = {k: empty if torch.is_tensor(v) else v for k, v in vars(state()).items()}
    wrap(state, "reset", lambda _, each: each.__dict__.update(first))


def unread_stack(partitioner: Any) -> None:
    """XNNPACK's partitioner reads the source of every frame, to decide on a warning."""
    wrap(partitioner.XnnpackPartitioner, "_check_if_called_from_to_backend", lambda *_: False)
