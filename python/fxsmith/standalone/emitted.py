"""Emits a `.pte` program, and runs it on ExecuTorch's own runtime."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from typing import Any

import torch

from fxsmith.standalone.behaviour import copied, observe


def store_first_values(module: Any) -> Any:
    """ExecuTorch stores a mutable buffer's first value only on request."""
    from torch.fx.passes.infra.pass_base import PassResult

    for node in module.graph.find_nodes(op="placeholder"):
        node.meta["et_init_buffer"] = True
    return PassResult(module, False)


def emit(program: Any, subject: Any) -> Any:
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
    passes = [*config.passes, store_first_values]
    return edge.to_executorch(
        dataclasses.replace(config, passes=passes, emit_mutable_buffer_names=True)
    )


def has_planned_outputs(emitted: Any) -> bool:
    plan = emitted.executorch_program.execution_plan[0]
    return all(getattr(plan.values[number].val, "allocation_info", 1) for number in plan.outputs)


def observe_emitted(
    emitted: Any, inputs: list[Any], watched: Sequence[str] = (), seed: int = 0
) -> dict[str, Any]:
    """As `observe`. The runtime returns mutated inputs before the outputs."""
    if isinstance(emitted, torch.export.ExportedProgram):
        return observe(emitted, inputs, watched, seed)
    from executorch.extension.pybindings import portable_lib

    seen: dict[str, Any] = {}
    signature = emitted.exported_program().graph_signature
    users = [spec.arg.name for spec in signature.input_specs if spec.kind.name == "USER_INPUT"]
    returned = [spec for spec in signature.output_specs if spec.kind.name != "BUFFER_MUTATION"]
    data = emitted.buffer  # The runtime does not keep it alive.
    # Only a method shows its state, and only a module gives unplanned outputs their memory.
    if has_planned_outputs(emitted):
        loaded = portable_lib._load_program_from_buffer(data)
        method = loaded.load_method("forward")
    else:
        method = portable_lib._load_for_executorch_from_buffer(data)
    for call in 1, 2:
        given = [value.detach().clone() if torch.is_tensor(value) else value for value in inputs]
        found, outputs = {f"input {number}": value for number, value in enumerate(given)}, []
        for spec, result in zip(returned, method(given), strict=True):
            if spec.kind.name == "USER_INPUT_MUTATION":
                found[f"input {users.index(spec.target)}"] = result
            else:
                outputs.append(result)
        found |= {f"output {number}": value for number, value in enumerate(outputs)}
        found |= {f"state {name}": method.get_attribute(name) for name in watched}
        seen |= {f"{what} after call {call}": value for what, value in copied(found).items()}
    return seen
