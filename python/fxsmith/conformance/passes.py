"""Upstream's counterpart of each built-in pass, called as its own pipeline calls it."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from typing import Any

import torch
from torch._export.passes.lift_constants_pass import ConstantAttrMap, lift_constants_pass
from torch.export import graph_signature as specs
from torch.utils import _pytree as pytree

from fxsmith import ir
from fxsmith.errors import Unsupported
from fxsmith.standalone.behaviour import graph_modules


def lift_constants(ep: Any, program: ir.Program, known: Any = None) -> None:
    module = ep.graph_module
    for node in module.graph.find_nodes(op="get_attr"):
        node.meta.setdefault("nn_module_stack", {})
    known = ConstantAttrMap() if known is None else known
    ep._constants.update(lift_constants_pass(module, ep.graph_signature, known))
    # As ExportedProgram does, keep only the attributes that are still read.
    ep._graph_module = torch.fx.GraphModule(module, module.graph)
    program.lifted = True


def unlift(ep: Any, program: ir.Program) -> None:
    if any(spec.kind == "CUSTOM_OBJ" for spec in program.inputs):
        raise Unsupported("upstream unlifts only objects of a real TorchBind class")
    inputs = [spec for spec in ep.graph_signature.input_specs if spec.kind.name == "USER_INPUT"]
    outputs = [spec for spec in ep.graph_signature.output_specs if spec.kind.name == "USER_OUTPUT"]
    program.lifted &= len(inputs) + len(outputs) == len(program.inputs) + len(program.outputs)
    module = ep.module(check_guards=False)
    # The result is a module. What is left of the signature only has to follow its names.
    ep._graph_signature = specs.ExportGraphSignature(
        _renamed(inputs, module.graph.find_nodes(op="placeholder")),
        _renamed(outputs, module.graph.output_node().args[0]),
    )
    module.graph.set_codegen(torch.fx.graph.CodeGen())
    ep._graph_module, ep._state_dict, ep._constants = module, {}, {}


@torch.no_grad()
def to_out_variant(ep: Any, _: ir.Program) -> None:
    import executorch.kernels.quantized  # noqa: F401  (It registers their out overloads.)
    from executorch.exir.passes import ReplaceBrokenOpsWithFunctionalOpsPass, ToOutVarPass

    nodes = [node for module in graph_modules(ep) for node in module.graph.nodes]
    if any(getattr(node.target, "is_view", False) for node in nodes):
        ep._graph_module = ReplaceBrokenOpsWithFunctionalOpsPass()(ep.graph_module).graph_module
        signature, graph = ep.graph_signature, ep.graph_module.graph
        signature.input_specs = _renamed(signature.input_specs, graph.find_nodes(op="placeholder"))
        signature.output_specs = _renamed(signature.output_specs, graph.output_node().args[0])
    for module in graph_modules(ep):
        for node in module.graph.nodes:  # The passes before it leave these two keys on every node.
            val = node.meta.get("val")
            if node.op == "call_function" and not node.meta.get("tensor_meta"):
                node.meta.update(val=val, tensor_meta=pytree.tree_map(lambda _: None, val))
    ToOutVarPass()(ep.graph_module)


def _renamed(listed: list[Any], nodes: Any) -> list[Any]:
    return [
        dataclasses.replace(spec, arg=dataclasses.replace(spec.arg, name=node.name))
        if isinstance(node, torch.fx.Node)
        else spec
        for spec, node in zip(listed, nodes, strict=True)
    ]


# Each edits the ExportedProgram, and notes on the engine's program whether it is now lifted.
PASSES: dict[str, Callable[[Any, ir.Program], None]] = {
    "lift-constants": lift_constants,
    "unlift": unlift,
    "to-out-variant": to_out_variant,
}
