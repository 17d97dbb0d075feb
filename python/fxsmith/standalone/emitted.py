"""Emits a `.pte` program, and runs it on ExecuTorch's own runtime."""

from __future__ import annotations

import dataclasses
import functools
import itertools
import types
from collections.abc import Iterator
from typing import Any

import torch

from fxsmith.standalone.behaviour import copied, results_of
from fxsmith.standalone.survival import fails_or_aborts


def store_first_values(module: Any) -> Any:
    """ExecuTorch stores a mutable buffer's first value only on request."""
    from torch.fx.passes.infra.pass_base import PassResult

    for node in module.graph.find_nodes(op="placeholder"):
        node.meta["et_init_buffer"] = True
    return PassResult(module, False)


def showing_state(config: Any) -> Any:
    passes = [*config.passes, store_first_values]
    return dataclasses.replace(config, passes=passes, emit_mutable_buffer_names=True)


def lowered_with_state(flow: Any, program: Any) -> Any:
    """Wherever the flow calls `to_executorch`."""
    from unittest import mock

    from executorch import exir

    usual = exir.EdgeProgramManager.to_executorch

    def with_state(edge: Any, config: Any = None) -> Any:
        return usual(edge, showing_state(config or exir.ExecutorchBackendConfig()))

    with mock.patch.object(exir.EdgeProgramManager, "to_executorch", with_state):
        return flow(program)


def emit(program: Any, subject: Any, with_state: bool = False) -> Any:
    """`subject` is a backend config, a memory planner or a partitioner."""
    from executorch import exir

    config = exir.ExecutorchBackendConfig()
    unverified = exir.EdgeCompileConfig(_check_ir_validity=False)
    if hasattr(subject, "partition"):
        edge = exir.to_edge_transform_and_lower(program, None, [subject], None, unverified)
    else:
        edge = exir.EdgeProgramManager(program, compile_config=unverified)
        is_config = isinstance(subject, exir.ExecutorchBackendConfig)
        config = (
            subject if is_config else exir.ExecutorchBackendConfig(memory_planning_pass=subject)
        )
    return edge.to_executorch(showing_state(config) if with_state else config)


def calling_of(emitted: Any) -> dict[str, Any]:
    """The runtime returns mutated inputs among the outputs, and shows only named buffers."""
    specs = emitted.exported_program().graph_signature
    users = [spec.arg.name for spec in specs.input_specs if spec.kind.name == "USER_INPUT"]
    returned = [spec for spec in specs.output_specs if spec.kind.name != "BUFFER_MUTATION"]
    plan = emitted.executorch_program.execution_plan[0]
    values = [value.val for value in plan.values]
    named = [v for v in values if getattr(v, "extra_tensor_info", None) and v.data_buffer_idx]
    return {
        "returned_inputs": [users.index(spec.target) if spec.target else None for spec in returned],
        "buffers": [v.extra_tensor_info.fully_qualified_name for v in named if v.allocation_info],
        "is_quantised": any(op.name.startswith("quantized_") for op in plan.operators),
        "has_planned_outputs": all(getattr(values[n], "allocation_info", 1) for n in plan.outputs),
    }


def calls_on_runtime(
    data: bytes | str,
    inputs: list[Any],
    returned_inputs: list[int | None],
    buffers: list[str],
    has_planned_outputs: bool,
    is_quantised: bool,
    name: str = "forward",
) -> Iterator[Any]:
    from executorch.extension.pybindings import portable_lib

    if is_quantised:
        import executorch.kernels.quantized  # noqa: F401
    # Only a method shows its state, and only a module gives unplanned outputs their memory.
    if has_planned_outputs:
        loaded = portable_lib._load_program_from_buffer(data)
        method = loaded.load_method(name)
    else:
        load = "_load_for_executorch" + "_from_buffer" * isinstance(data, bytes)
        method = functools.partial(getattr(portable_lib, load)(data).run_method, name)
    while True:
        given = [value.detach().clone() if torch.is_tensor(value) else value for value in inputs]
        outputs = []
        for number, result in zip(returned_inputs, method(given), strict=True):
            if number is None:
                outputs.append(result)
            else:
                given[number] = result
        state = {name: method.get_attribute(name) for name in buffers if has_planned_outputs}
        yield types.SimpleNamespace(outputs=outputs, inputs=given, state=copied(state))


def results_on_runtime(emitted: Any, inputs: list[Any], calls: int = 1) -> Any:
    if isinstance(emitted, torch.export.ExportedProgram):
        return results_of(emitted, inputs, calls)
    series = calls_on_runtime(emitted.buffer, inputs, **calling_of(emitted))
    return next(itertools.islice(series, calls - 1, None))


def fails_to_run_on_runtime(emitted: Any, inputs: list[Any], calls: int = 1) -> Iterator[str]:
    yield from fails_or_aborts(lambda: results_on_runtime(emitted, inputs, calls))
