"""Passes whose results are right, and that break one rule of hygiene each."""

import torch
from torch.fx.passes.infra.pass_base import PassResult

aten = torch.ops.aten


def calls_of(graph, target):
    return graph.find_nodes(op="call_function", target=target)


def _store(ep, change):
    for name, value in ep.state_dict.items():
        ep.state_dict[name] = change(value)
    return _as_clamp(ep)


def _as_clamp(ep):
    for node in calls_of(ep.graph, aten.relu.default):
        node.target, node.args = aten.clamp.default, (node.args[0], 0)
    ep.graph_module.recompile()
    return ep


def tidy(ep):
    return _as_clamp(ep)


def stores_a_broadcast(ep):
    return _store(ep, lambda value: value[:1].expand(value.shape))


def stores_a_non_leaf(ep):
    return _store(ep, lambda value: value.detach().requires_grad_() * 1)


def loses_the_stack(ep):
    for node in calls_of(ep.graph, aten.relu.default):
        del node.meta["stack_trace"]
    return _as_clamp(ep)


def leaves_a_wrong_spec(ep):
    from executorch.exir.tensor import TensorSpec

    for node in calls_of(ep.graph, aten.relu.default):
        node.meta["spec"] = TensorSpec(torch.int8, node.meta["val"].shape)
    return _as_clamp(ep)


def allocates_a_symbol(ep):
    from executorch.exir import memory

    for node in [node for node in ep.graph.nodes if "relu" in str(node.target)]:
        val = node.meta["val"]
        with ep.graph.inserting_before(node):
            ep.graph.call_function(memory.alloc, ((tuple(val.shape), val.dtype),)).meta["val"] = val
    return ep


def returns_its_input(gm):
    for node in calls_of(gm.graph, aten.clone.default):
        node.replace_all_uses_with(node.args[0])
        gm.graph.erase_node(node)
    gm.recompile()


def always_says_modified(gm):
    return PassResult(gm, True)
