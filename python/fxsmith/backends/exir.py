"""What ExecuTorch's own passes need to be called with, and what they promise."""

from __future__ import annotations

from typing import Any


def writes_each_target(before: Any, after: Any) -> str:
    """The emitter drops mutation outputs, so the graph itself must write to what they name."""
    signature = after.graph_signature
    written = {
        node.args[0].name
        for node in after.graph.nodes
        if getattr(getattr(node.target, "_schema", None), "is_mutable", False)
    }
    buffers = {target: name for name, target in signature.inputs_to_buffers.items()}
    targets = [buffers[target] for target in signature.buffers_to_mutate.values()]
    targets += signature.user_inputs_to_mutate.values()
    return ", ".join(f"nothing writes to {name}" for name in targets if name not in written)


def with_patterns_traced_once(program: Any) -> Any:
    """QuantFusionPass traces the same patterns for each program, which takes most of its time."""
    import contextlib
    import functools

    from executorch.exir.passes import quant_fusion_pass

    patterns = quant_fusion_pass.get_quant_patterns_and_replacements
    if not hasattr(patterns, "cache_info"):
        quant_fusion_pass.get_quant_patterns_and_replacements = functools.cache(patterns)
    return contextlib.nullcontext()
