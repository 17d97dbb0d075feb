"""What a pass can make worse although the program's results stay right.

The worker and the scripts run these same tests, on the programs before and after the pass.
"""

from __future__ import annotations

import operator
from collections.abc import Iterator
from typing import Any

import torch

from fxsmith.standalone.structure import all_nodes


def stored_tensors(program: Any) -> dict[str, Any]:
    stored = {**program.state_dict, **program.constants}
    return {name: value for name, value in stored.items() if torch.is_tensor(value)}


def zero_strides(before: Any, after: Any) -> Iterator[str]:
    def has_one(tensor: Any) -> bool:
        return tensor.layout == torch.strided and tensor.numel() > 0 and 0 in tensor.stride()

    if not any(map(has_one, stored_tensors(before).values())):
        for name, tensor in stored_tensors(after).items():
            if has_one(tensor):
                yield f"'{name}' is stored with the strides {tensor.stride()}"


def stored_non_leaves(_: Any, after: Any) -> Iterator[str]:
    for name, tensor in stored_tensors(after).items():
        if not tensor.is_leaf:
            yield f"'{name}' is stored with its {type(tensor.grad_fn).__name__}"


def lost_metadata(before: Any, after: Any) -> Iterator[str]:
    old, new = (
        [node for node in all_nodes(program) if hasattr(node.target, "_schema")]
        for program in (before, after)
    )
    for key in ("nn_module_stack", "stack_trace", "debug_handle") if len(old) == len(new) else ():
        if all(node.meta.get(key) for node in old):
            yield from (f"{node} has no {key}" for node in new if not node.meta.get(key))


def stale_specs(before: Any, after: Any) -> Iterator[str]:
    def differences(program: Any) -> Iterator[str]:
        for node in all_nodes(program):
            pairs = node.meta.get("spec"), node.meta.get("val")
            specs, values = (torch.utils._pytree.tree_leaves(each) for each in pairs)
            for spec, val in zip(specs, values, strict=False) if node.op != "output" else ():
                if not hasattr(spec, "dim_order") or not torch.is_tensor(val):
                    continue
                is_static = all(type(size) is int for size in (*val.shape, *spec.shape))
                if spec.dtype != val.dtype or (is_static and list(spec.shape) != list(val.shape)):
                    yield f"{node} has a spec of {spec.dtype} {list(spec.shape)}, and is {val}"
                elif is_static and val.numel() and moving_strides(spec) != moving_strides(val):
                    yield f"{node} has a spec with strides {spec.stride}, not {val.stride()}"

    if not any(differences(before)):
        yield from differences(after)


def moving_strides(tensor: Any) -> list[int]:
    """The order of its dimensions in memory, but for those of size 1."""
    strides = tensor.stride() if callable(tensor.stride) else tensor.stride
    return sorted((d for d, size in enumerate(tensor.shape) if size > 1), key=lambda d: -strides[d])


def symbolic_allocs(before: Any, after: Any) -> Iterator[str]:
    def symbolic(program: Any) -> Iterator[str]:
        for node in all_nodes(program):
            leaves = torch.utils._pytree.tree_leaves(node.args, lambda it: type(it) is torch.Size)
            sizes = [n for leaf in leaves for n in (leaf if type(leaf) is torch.Size else [leaf])]
            is_alloc = getattr(node.target, "__name__", "") == "alloc"
            if is_alloc and any(isinstance(size, torch.SymInt) for size in sizes):
                yield f"{node} allocates {node.args[0]}, and not its upper bound"

    if not any(symbolic(before)):
        yield from symbolic(after)


def memory_owner(node: Any) -> Any:
    while node.op == "call_function" and node.args and isinstance(node.args[0], torch.fx.Node):
        call = node.args[0] if node.target is operator.getitem else node
        results = getattr(getattr(call.target, "_schema", None), "returns", ())
        if not any(result.alias_info for result in results):
            break
        node = node.args[0]
    return node


def shared_outputs(program: Any) -> list[bool]:
    """For each user output, whether it shares memory with an input or with an earlier one."""
    specs, results = program.graph_signature.output_specs, program.graph.output_node().args[0]
    owners = [
        memory_owner(result) if isinstance(result, torch.fx.Node) else None
        for spec, result in zip(specs, results, strict=False)
        if spec.kind.name == "USER_OUTPUT"
    ]
    return [
        owner is not None and (owner.op != "call_function" or owner in owners[:number])
        for number, owner in enumerate(owners)
    ]


def new_aliases(before: Any, after: Any) -> Iterator[str]:
    pairs = zip(shared_outputs(before), shared_outputs(after), strict=False)
    for number, (was_shared, is_shared) in enumerate(pairs):
        if is_shared and not was_shared:
            yield f"output {number} had memory of its own, and now shares that of another tensor"


def metadata_keys(program: Any) -> list[Any]:
    return [sorted(key for key in node.meta if key != "from_node") for node in all_nodes(program)]
