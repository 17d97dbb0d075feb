"""Passes that fire only on what has to be learnt from them."""

import torch
from executorch.exir.dialects._ops import ops
from executorch.exir.pass_base import ExportPass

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


def drops_marked_calls(program):
    for node in calls_of(program.graph, aten.relu.default):
        if node.meta.get("is_redundant"):
            node.replace_all_uses_with(node.args[0])
    return program


def takes_logarithm_of_softmax_over_five(program):
    for node in calls_of(program.graph, aten._softmax.default):
        if node.meta["val"].shape[node.args[1]] == 5:
            node.target = aten._log_softmax.default
    return program
