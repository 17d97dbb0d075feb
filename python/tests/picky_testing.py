"""Passes that fire only on what has to be learnt from them, and passes that are untidy."""

import torch
from executorch.exir import memory
from executorch.exir.dialects._ops import ops
from executorch.exir.pass_base import ExportPass
from executorch.exir.tensor import TensorSpec
from torch.fx.passes.infra.pass_base import PassResult

aten = torch.ops.aten


def calls_of(graph, target):
    return graph.find_nodes(op="call_function", target=target)


class DropsLinearBias(ExportPass):
    def call_operator(self, op, args, kwargs, meta):
        args = args[:2] if op == ops.edge.aten.linear.default else args
        return super().call_operator(op, args, kwargs, meta)


def takes_first_user_for_earliest(graph):
    for node in graph.nodes:
        users = [user for user in node.users if user.target == aten.neg.default]
        if len(users) == 2:
            users[1].replace_all_uses_with(users[0])
            graph.erase_node(users[1])


def doubles_attribute_weights(gm):
    for node in calls_of(gm.graph, aten.linear.default):
        if node.args[1].op == "get_attr":
            owner, _, name = node.args[1].target.rpartition(".")
            weight = getattr(gm.get_submodule(owner), name)
            setattr(gm.get_submodule(owner), name, type(weight)(weight.detach() * 2))


def overwrites_its_own_constant(ep):
    for node in calls_of(ep.graph, aten.relu.default):
        node.target, node.args = aten.clamp.default, (node.args[0], 0)
        if "_folded_constant" + "0" in ep.constants:
            ep.constants["_folded_constant" + "0"] = ep.constants["_folded_constant" + "0"] * 0
    ep.graph_module.recompile()
    return ep


def wants_the_impossible(graph):
    for node in graph.nodes:
        if node.target == aten.relu.default and node.meta["val"].dim() == 9:
            node.target = aten.abs.default


def matches_by_statement(graph):
    for node in graph.nodes:
        match node.target:
            case aten.sinh.default if "erf" in str(node.args[0].target).removeprefix("aten."):
                node.target = aten.sin.default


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
    for node in calls_of(ep.graph, aten.relu.default):
        node.meta["spec"] = TensorSpec(torch.int8, node.meta["val"].shape)
    return _as_clamp(ep)


def allocates_a_symbol(ep):
    for node in calls_of(ep.graph, aten.relu.default):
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
