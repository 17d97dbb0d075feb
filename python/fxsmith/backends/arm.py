"""How Arm's pass manager and partitioner treat a pass, for catalogue/arm.yaml."""

from __future__ import annotations

from typing import Any

import torch

from fxsmith.backends.sensitivity import largest_magnitude, results_stay_within
from fxsmith.standalone.harness import shape_env_of

_APPROXIMATED = ("acos", "asin", "atan", "expm1", "log1p")
_ERROR = 2**-8  # Of an approximation. Half precision still shows it.


def tosa_spec(program: Any, profiles: str = "FP+INT") -> Any:
    from executorch.backends.arm.tosa.specification import TosaSpecification

    return TosaSpecification.create_from_string(f"TOSA-1.0+{profiles}")


def tosa_context(program: Any, profiles: str = "FP+INT") -> Any:
    from executorch.backends.arm.tosa.specification import TosaLoweringContext

    return TosaLoweringContext(tosa_spec(program, profiles), shape_env_of(program))


def float_context(program: Any) -> Any:
    return tosa_context(program, "FP")


def u55_context(program: Any) -> Any:
    return tosa_context(program, "INT+u55")


def compile_spec(program: Any) -> Any:
    from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec

    return TosaCompileSpec(tosa_spec(program))


def graph_module(program: Any) -> Any:
    return program.graph_module


def is_edge(program: Any) -> bool:
    return bool(program.dialect == "EDGE")


def as_arms_manager(the_pass: Any, program: Any) -> Any:
    """An edge program goes the backend's way, and any other that of the annotation pipeline."""
    from executorch.backends.arm._passes.arm_pass_manager import _ExportedProgramGraphPassAdapter

    if not is_edge(program):
        the_pass.is_tfa_pass = True  # What `tfa_pass=True` does, which not every class takes.
        return the_pass(program.graph_module)
    outputs = [getattr(node, "meta", {}).get("val") for node in program.graph.output_node().args[0]]
    result = _ExportedProgramGraphPassAdapter(the_pass)(program)
    if result.modified:
        keep_scalar_outputs(result.exported_program, outputs)
    return result


def keep_scalar_outputs(program: Any, values_before: list[Any]) -> None:
    """Arm's scalars have shape [1], and a delegate writes them into outputs of the old shape."""
    from executorch.exir.dialects._ops import ops

    output = program.graph.output_node()
    nodes = list(output.args[0])
    for number, (node, before) in enumerate(zip(nodes, values_before, strict=False)):
        after: Any = getattr(node, "meta", {}).get("val")
        if not (torch.is_tensor(before) and torch.is_tensor(after) and before.dim() < after.dim()):
            continue
        if {str(size) for size in (*before.shape, *after.shape)} == {"1"}:
            with program.graph.inserting_before(output):
                arguments = (node, list(before.shape))
                nodes[number] = program.graph.call_function(
                    ops.edge.aten.view_copy.default, arguments
                )
            nodes[number].meta["val"] = after.reshape(before.shape)
            program.graph_signature.output_specs[number].arg.name = nodes[number].name
    output.args = (tuple(nodes),)


def supported_nodes(program: Any) -> list[Any]:
    """What `TOSAPartitioner` hands to the backend."""
    return _accepted_nodes(program, of_any_operator=False)


def nodes_within_limits(program: Any) -> list[Any]:
    """Only dtypes, ranks and symbolic sizes count: a user's pass may add an operator."""
    return _accepted_nodes(program, of_any_operator=True)


def _accepted_nodes(program: Any, of_any_operator: bool) -> list[Any]:
    from executorch.backends.arm.operator_support.tosa_supported_operators import (
        tosa_support_factory,
    )
    from executorch.exir.backend.utils import WhyNoPartitionReporter
    from torch.fx.passes.operator_support import create_op_support

    more = [create_op_support(lambda _, node: of_any_operator)]
    support = tosa_support_factory(tosa_spec(program), program, WhyNoPartitionReporter(), [], more)

    def is_accepted(node: Any) -> bool:
        if getattr(node.meta.get("val"), "dtype", None) == torch.uint8:
            return False  # The partitioner drops a whole partition for it.
        try:
            return bool(support.is_node_supported({}, node))
        except Exception:  # No pass ever sees a call on which the partitioner fails.
            return False

    modules = [m for m in program.graph_module.modules() if isinstance(m, torch.fx.GraphModule)]
    calls = [node for m in modules for node in m.graph.nodes if node.op == "call_function"]
    with tosa_context(program):
        return [node for node in calls if is_accepted(node)]


def unlike_a_partition(program: Any) -> str | None:
    if not is_edge(program):
        return None
    if program.graph_signature.buffers_to_mutate or program.graph_signature.user_inputs_to_mutate:
        return "a write to a buffer or an input stays outside a partition"
    inputs = program.graph.find_nodes(op="placeholder")
    if not all(torch.is_tensor(node.meta.get("val")) for node in inputs):
        return "a partition takes only tensors"
    if any(isinstance(child, torch.fx.GraphModule) for child in program.graph_module.children()):
        return "control flow stays outside a partition without the cf extension"
    if program.range_constraints:
        return "the backend keeps symbolic sizes in arguments, where PyTorch cannot run them"
    return None


def magnifies_an_approximation(program: Any) -> str | None:
    """A declared tolerance is that of one call, and later calls may multiply it."""

    def error_of(node: torch.fx.Node, value: torch.Tensor) -> torch.Tensor | None:
        schema = getattr(node.target, "_schema", None)
        if schema is None or schema.name.partition("::")[2] not in _APPROXIMATED:
            return None
        return _ERROR * largest_magnitude(value) * (2 * torch.randint(2, value.shape) - 1)

    is_steady = results_stay_within(1.5 * _ERROR, program, error_of)
    return None if is_steady else "later calls magnify the error of an approximation"


def lower_for_partitioner(program: torch.export.ExportedProgram) -> Any:
    """`to_edge`, but for the operators that the partitioner keeps from being decomposed."""
    from executorch.backends.arm.tosa.partitioner import TOSAPartitioner
    from executorch.exir import EdgeCompileConfig, to_edge

    kept, keeps = TOSAPartitioner(compile_spec(program)).ops_to_not_decompose(program)
    calls = [node for node in program.graph.nodes if node.target in kept]
    kept = list({n.target for n in calls} - {n.target for n in calls if not keeps(n)})
    config = EdgeCompileConfig(_check_ir_validity=False, preserve_ops=kept)
    return to_edge(program, compile_config=config).exported_program()
