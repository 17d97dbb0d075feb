"""Passes for the rules that only a Python pass can break."""

from typing import Any

import torch
from fxsmith.declarations import declare


def keeps_every_node(before: Any, after: Any) -> bool:
    return len(after.graph.nodes) == len(before.graph.nodes)


@declare(checks=[keeps_every_node])
def drop_clones(ep: Any) -> Any:
    for node in list(ep.graph.nodes):
        if node.name == "c":
            node.replace_all_uses_with(node.args[0])
            ep.graph.erase_node(node)
    return ep


def relu_from_python(ep: Any) -> Any:
    """The values stay right, but an exported program may call only operators."""
    for node in ep.graph.find_nodes(op="call_function", target=torch.ops.aten.relu.default):
        node.target = torch.nn.functional.relu
    return ep


def scale_in_place(ep: Any) -> Any:
    """The results stay right, but the model that was exported holds the same tensor."""
    for node in ep.graph.find_nodes(op="call_function", target=torch.ops.aten.add.Tensor):
        ep.state_dict["w"].data.mul_(2)
        node.kwargs = {"alpha": node.kwargs.get("alpha", 1) / 2}
    return ep
