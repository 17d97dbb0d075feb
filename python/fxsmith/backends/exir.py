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


def reads_each_parameter(before: Any, after: Any) -> str:
    names = after.graph_signature.inputs_to_parameters
    return ", ".join(
        f"nothing reads {n}" for n in after.graph.nodes if n.name in names and not n.users
    )


def has_no_view_with_a_copy_form(before: Any, after: Any) -> str:
    import torch

    views = {node.target for node in after.graph.nodes if getattr(node.target, "is_view", False)}
    copies = {view: getattr(torch.ops.aten, f"{view._opname}_copy", None) for view in views}
    return ", ".join(f"{v} is left" for v, copy in copies.items() if hasattr(copy, v._overloadname))


def passes_no_number_as_a_tensor(before: Any, after: Any) -> str:
    return ", ".join(
        f"{node} gets {given} as its {argument.name}"
        for node in after.graph.nodes
        for argument, given in zip(
            getattr(getattr(node.target, "_schema", None), "arguments", ()), node.args, strict=False
        )
        if str(argument.type) == "Tensor" and isinstance(given, int | float)
    )


def mixes_no_dtypes(before: Any, after: Any) -> str:
    """ExecuTorch's arithmetic kernels take operands of one dtype."""
    arithmetic = ("add.Tensor", "sub.Tensor", "mul.Tensor", "div.Tensor", "div.Tensor_mode")
    dtypes = {
        node: {getattr(operand.meta.get("val"), "dtype", None) for operand in node.all_input_nodes}
        for node in after.graph.nodes
        if getattr(node.target, "__name__", "") in arithmetic
    }
    return ", ".join(
        f"{node} mixes {each}" for node, each in dtypes.items() if len(each - {None}) > 1
    )


def with_patterns_traced_once(program: Any) -> Any:
    """QuantFusionPass traces the same patterns for each program, which takes most of its time."""
    import contextlib
    import functools

    from executorch.exir.passes import quant_fusion_pass

    patterns = quant_fusion_pass.get_quant_patterns_and_replacements
    if not hasattr(patterns, "cache_info"):
        quant_fusion_pass.get_quant_patterns_and_replacements = functools.cache(patterns)
    return contextlib.nullcontext()


def exported_for_layout(program: Any, layout: Any) -> Any:
    """The program, exported again with inputs in another layout than those that it will be fed."""
    import torch

    from fxsmith.standalone.harness import export_as

    def relaid(tensor: Any) -> Any:
        return tensor.contiguous(memory_format=layout) if tensor.dim() == 4 else tensor.contiguous()

    args, kwargs = torch.utils._pytree.tree_map_only(torch.Tensor, relaid, program.example_inputs)
    return export_as("edge", program.module(check_guards=False), args, kwargs, None)
