"""What the fusion passes of this folder share."""

import torch
from torch.fx import Node

aten = torch.ops.aten


def fused(function):
    """Makes a custom operator of a function, which is also its fake kernel."""
    operator = torch.library.custom_op(f"fusions::{function.__name__}", function, mutates_args=())
    operator.register_fake(function)
    return getattr(torch.ops.fusions, function.__name__).default


def calls(node, target):
    return isinstance(node, Node) and node.op == "call_function" and node.target == target


def value(node):
    return node.meta["val"]


def all_float(*nodes):
    values = [value(n) if isinstance(n, Node) else n for n in nodes]
    return all(torch.is_tensor(each) and each.dtype == torch.float32 for each in values)


def plain(*nodes):
    return all_float(*nodes) and all(value(n).is_contiguous() for n in nodes)


def replace(node, operator, *args):
    with node.graph.inserting_before(node):
        new = node.graph.call_function(operator, args)
    new.meta = dict(node.meta)
    node.replace_all_uses_with(new)
    node.graph.erase_node(node)
    return new


def tidied(graph_module):
    graph_module.graph.eliminate_dead_code(lambda n: n.op != "call_function" or n.is_impure())
    graph_module.recompile()
    return graph_module


def both(match):
    """A faulty pass and its fixed one, of `match(node, fixed)`, which gives what replaces it."""

    def fusion(fixed):
        def run(gm):
            found = False
            for node in list(gm.graph.nodes):
                if replacement := match(node, fixed):
                    replace(node, *replacement)
                    found = True
            return tidied(gm) if found else gm

        return run

    return fusion(False), fusion(True)
