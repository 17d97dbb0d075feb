"""The patterns that a pass hands to PyTorch's matchers, as graphs.

engine/trial/pass_trace.h describes how they are written.
"""

from __future__ import annotations

from typing import Any

import torch

from fxsmith import ir
from fxsmith.convert.from_torch import ProgramReader
from fxsmith.convert.targets import target_name

_ANY_FURTHER = {"...": None}


def of_graph(pattern: Any) -> ir.Graph:
    """Of `SubgraphMatcher` and `replace_pattern`."""
    reader, nodes = ProgramReader(), []
    for node in pattern.nodes:
        made = ir.Node(node.name, "placeholder")
        if node.op == "call_function":
            made.kind, made.target = node.op, target_name(node.target)
            made.args, made.kwargs = reader.value(list(node.args)), reader.value(node.kwargs)
        elif node.op == "get_attr":
            made.kind = node.op
        elif node.op == "output":
            made.kind, made.args = node.op, reader.value(node.all_input_nodes)
        elif torch.is_tensor(example := node.meta.get("val")):
            made.val = reader.value(example, recorded=True)
        nodes.append(made)
    return ir.Graph(nodes)


def of_expression(pattern: Any) -> ir.Graph:
    """Of Inductor's matcher, whose classes are told by name so that it need not be imported."""
    reader = ProgramReader()
    nodes: dict[Any, ir.Node] = {}

    def use(part: Any) -> Any:
        kinds = [kind.__name__ for kind in type(part).__mro__]
        if isinstance(part, list | tuple):
            return [use(item) for item in part]
        if "PatternExpr" not in kinds:
            return reader.value(part)
        if "ListOf" in kinds:
            return [use(part.pattern)]
        if "RepeatedExpr" in kinds:
            return use(part.inner_pattern)
        key = getattr(part, "name", id(part))
        if key not in nodes:
            node = ir.Node("", "placeholder")
            if "_TargetExpr" in kinds:
                node.kind, node.target = "call_function", "|".join(map(target_name, part.fns))
                node.args = use(getattr(part, "args", ()))
                node.kwargs = {k: use(v) for k, v in getattr(part, "kwargs", _ANY_FURTHER).items()}
            node.name = f"part_{len(nodes)}"
            nodes[key] = node
        return ir.NodeRef(nodes[key].name)

    results = use([each for each in getattr(pattern, "outputs", [pattern]) if each is not None])
    return ir.Graph([*nodes.values(), ir.Node("output", "output", args=results)])
