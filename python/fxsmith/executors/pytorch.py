"""Runs an ExportedProgram's graph on PyTorch's CPU kernels."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any

import torch

from fxsmith.convert.blocks import WORTH_SHARING
from fxsmith.convert.values import real_values
from fxsmith.errors import Unsupported
from fxsmith.executors.noise import NoisyInterpreter
from fxsmith.executors.series import observed, snapshots
from fxsmith.protocol.requests import Execution, Kind, RunPlan
from fxsmith.standalone.behaviour import calls_of, copied, graph_modules


def run(program: Any, plan: RunPlan, blocks_file: str) -> Execution:
    inputs = real_values(plan.inputs)
    stored = {**program.constants, **program.state_dict}
    writable = {name: stored[name] for name in _may_be_written(program, stored) if plan.has_effects}
    shared = [v for k, v in stored.items() if k not in writable and torch.is_tensor(v)]
    versions = [tensor._version for tensor in shared]
    tapped: dict[str, Any] = {}
    call = program.graph_module.forward
    if plan.noise is not None:
        call = NoisyInterpreter(program.graph_module, plan.noise).run
    if plan.taps:
        call = _TappedInterpreter(program.graph_module, set(plan.taps), tapped, blocks_file).run
    calls = calls_of(program, inputs, stored | copied(writable), call, plan.has_effects)
    first: dict[tuple[Kind, Any], Any] = {(Kind.INPUT, n): v for n, v in enumerate(inputs)}
    first |= {(Kind.STATE, name): value for name, value in writable.items()}

    def shown(results: Any) -> Any:
        state = {name: results.state[name] for name in writable}
        if plan.taps:
            return SimpleNamespace(outputs=[], inputs=[], state={})
        return SimpleNamespace(outputs=results.outputs, inputs=results.inputs, state=state)

    unused = torch.default_generator.manual_seed(plan.seed).get_state()
    try:
        execution = observed(map(shown, calls), plan, first, blocks_file)
    except _AllTapped:
        execution = Execution(calls=1)
    execution.drew = not torch.equal(torch.get_rng_state(), unused)
    execution.tapped = tapped
    if versions != [tensor._version for tensor in shared]:
        raise Unsupported("it writes in place into a large weight")
    if execution.failure and _calls_operator_without_kernel(program):
        raise Unsupported("the result calls an operator that has no CPU kernel")
    return execution


def _may_be_written(program: Any, stored: dict[str, Any]) -> list[str]:
    """Only these are copied for a run. Large weights are not, unless the signature says so."""
    signature = program.graph_signature
    written = {spec.target for spec in signature.output_specs}
    nodes = [node for module in graph_modules(program) for node in module.graph.nodes]
    if not any(map(_may_write, nodes)):
        addresses = {_address_of(stored[name]) for name in written & stored.keys()}
        return [name for name, value in stored.items() if _address_of(value) in addresses]
    written |= set(signature.buffers)
    return [
        name
        for name, value in stored.items()
        if _address_of(value) is not None
        and (name in written or value.untyped_storage().nbytes() < WORTH_SHARING)
    ]


def _address_of(value: Any) -> int | None:
    return value.untyped_storage()._cdata if torch.is_tensor(value) else None


def _may_write(node: Any) -> bool:
    if not node.op.startswith("call_"):
        return False
    schema = getattr(node.target, "_schema", None)
    if schema is None:
        return getattr(node.target, "__name__", "") not in ("getitem", "cond")
    # Some batch norms write their statistics, and their schemas do not say so.
    return schema.is_mutable or "_norm" in schema.name


def _calls_operator_without_kernel(program: Any) -> bool:
    """A backend's own operators often have no more than the rule for their metadata."""
    nodes = [node for module in graph_modules(program) for node in module.graph.nodes]
    keys = ("CPU", "CompositeImplicitAutograd", "CompositeExplicitAutograd")
    return any(
        type(node.target).__name__ == "BackendOpOverload"
        or not any(map(node.target.has_kernel_for_dispatch_key, keys))
        for node in nodes
        if hasattr(node.target, "_schema") and not node.target._schema.name.startswith("aten::")
    )


class _AllTapped(BaseException):
    """The rest of the graph need not run."""


class _TappedInterpreter(torch.fx.Interpreter):
    def __init__(self, module: Any, taps: set[str], tapped: dict[str, Any], file: str) -> None:
        super().__init__(module)
        self._taps, self._tapped, self._file = taps, tapped, file

    def run_node(self, node: Any) -> Any:
        value = super().run_node(node)
        if node.name in self._taps:
            self._tapped[node.name] = snapshots(self._file).value(value)
            if len(self._tapped) == len(self._taps):
                raise _AllTapped
        return value
