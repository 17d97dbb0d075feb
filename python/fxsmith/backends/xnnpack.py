"""What XNNPACK's backend hands its passes, and how it reads their results."""

from __future__ import annotations

from typing import Any

import torch


def supported_nodes(program: Any) -> list[torch.fx.Node]:
    from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner

    matches = XnnpackPartitioner().get_matched_nodes_from_configs(program)
    return [node for match in matches for node in match]


def is_no_partition(program: Any) -> str | None:
    """A partition takes tensors, gives the results of its calls, and can be serialised."""
    from executorch.backends.xnnpack.operators.node_visitor import get_node_visitors

    serialisable = get_node_visitors(program, {}, None)
    for node in program.graph.nodes:
        if node.op == "call_function" and node.target.__name__ not in serialisable:
            return "XNNPACK lacks one of its operators"
        if node.op == "placeholder" and not isinstance(node.meta.get("val"), torch.Tensor):
            return "an input is no tensor"
    results = program.graph.output_node().args[0]
    if any(getattr(result, "op", None) != "call_function" for result in results):
        return "an output is no call's result"
    return None


def computes_on_state(program: Any) -> str | None:
    """The partitioner takes in only weights. Other state reaches a partition as a plain input."""
    from executorch.backends.xnnpack.utils.quant_utils import is_dequant

    users = set(program.graph_signature.user_inputs)
    for state in program.graph.find_nodes(op="placeholder"):
        readers = [call for call in state.users if call.args[:1] == (state,)]
        if state.name not in users and not all(map(is_dequant, readers)):
            return "a call's first operand is state, which a partition gets as an input"
    return None


def concatenates_different_scales(program: Any) -> str | None:
    from executorch.backends.xnnpack.utils.quant_utils import is_dequant
    from executorch.exir.dialects._ops import ops

    for cat in program.graph.find_nodes(op="call_function", target=ops.edge.aten.cat.default):
        if len({node.args[1:] if is_dequant(node) else None for node in cat.args[0]}) > 1:
            return "the operands of a cat are not quantised alike"
    return None


def with_fused_activations(the_pass: Any, program: Any) -> Any:
    """Spells out as a clamp each range that the backend would read from a call's metadata."""
    from executorch.backends.xnnpack._passes.fuse_activation_pass import FuseActivationPass
    from executorch.exir.dialects._ops import ops

    result = the_pass(program.graph_module)
    graph = result.graph_module.graph
    for node in list(graph.nodes):
        if limits := FuseActivationPass.get_fused_activation(node):
            with graph.inserting_after(node):
                clamp = graph.call_function(ops.edge.aten.clamp.default)
            clamp.meta["val"] = node.meta["val"]
            node.replace_all_uses_with(clamp)
            clamp.args = (node, float(limits.output_min), float(limits.output_max))
    result.graph_module.recompile()
    return result
