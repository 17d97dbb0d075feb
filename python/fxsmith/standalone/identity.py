"""What a program is, up to the names that FX makes up, so that two can be compared."""

from __future__ import annotations

import ctypes
import re
import zlib
from typing import Any

import torch


def with_other_weights(program: Any) -> Any:
    """Another model of the same build, for a pass object to remember."""
    for tensor in *program.state_dict.values(), *program.constants.values():
        if torch.is_tensor(tensor) and tensor.is_floating_point():
            tensor.data = tensor.data * 0.5 + 0.25
    return program


def describe_value(value: Any, with_data: bool = False) -> Any:
    if isinstance(value, list | tuple):
        return [describe_value(item, with_data) for item in value]
    if isinstance(value, torch.fx.GraphModule):
        return describe_graph(value, {})
    if not torch.is_tensor(value):
        return type(value).__name__ if isinstance(value, torch.nn.Module) else repr(value)
    sizes = [repr(size) for size in value.shape]
    strides = [repr(n) for size, n in zip(sizes, value.stride(), strict=True) if size != "1"]
    checksum = None
    if with_data and not hasattr(value, "fake_mode") and not value.is_meta:
        dense = value.detach().resolve_conj().contiguous()
        checksum = zlib.crc32((ctypes.c_char * dense.nbytes).from_address(dense.data_ptr()))
    return [value.dtype, sizes, [] if "0" in sizes else strides, checksum]


def describe_graph(module: Any, numbers: dict[str, int]) -> list[Any]:
    places = {node: number for number, node in enumerate(module.graph.nodes)}
    numbers.update((node.name, number) for node, number in places.items())
    described: list[Any] = [len(numbers)]
    for node in places:
        uses = torch.fx.node.map_arg((node.args, node.kwargs), lambda n: f"%{places.get(n)}")
        target = None if node.op == "placeholder" else node.target
        value = node.meta.get("val") if node.op != "output" else None
        if node.op in ("get_attr", "call_module"):
            target, value = None, module
            for name in node.target.split("."):
                value = getattr(value, name, None)
        keywords = [(key, describe_value(uses[1][key])) for key in sorted(uses[1])]
        # Each retrace gives new numbers to the sizes that depend on data.
        text = re.sub(r"\b(u|zuf)\d+", "u", repr(describe_value(value, node.op == "get_attr")))
        described.append((node.op, target, describe_value(uses[0], True), keywords, text))
    return described


def describe(program: Any, with_targets: bool = True) -> list[Any]:
    numbers: dict[str, int] = {}
    described = describe_graph(program.graph_module, numbers)
    signature = program.graph_signature
    for spec in *signature.input_specs, *signature.output_specs:
        target = (
            numbers.get(spec.target) if spec.kind.name == "USER_INPUT_MUTATION" else spec.target
        )
        value = repr(getattr(spec.arg, "value", None))
        place = numbers.get(spec.arg.name), getattr(spec, "persistent", None) is False
        described.append((spec.kind, place, value, with_targets and target))
    for table in program.state_dict, program.constants:
        stored = [(with_targets and k, type(v), describe_value(v, True)) for k, v in table.items()]
        described.append(sorted(map(repr, stored)))
    ranges = {k: v for k, v in program.range_constraints.items() if str(k).startswith("s")}
    # `call_spec` makes a class at each read.
    calls = [entry.signature for entry in program.module_call_graph[:1]]
    return [*described, [it and (it.in_spec, it.out_spec) for it in calls], ranges]
