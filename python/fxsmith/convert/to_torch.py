"""Builds a real ExportedProgram from the engine's program, in about a millisecond."""

from __future__ import annotations

import functools
import keyword
from typing import Any

import torch
from torch._export.verifier import TrainingIRVerifier, Verifier
from torch.export import ExportedProgram, ModuleCallEntry, ModuleCallSignature
from torch.export import graph_signature as specs

from fxsmith import ir
from fxsmith.convert.metadata import add_provenance, bind_data_dependent_sizes, number_module_calls
from fxsmith.convert.targets import resolve_target
from fxsmith.convert.trees import build_tree
from fxsmith.convert.values import ObjectMaker, ValueBuilder

_ARGUMENTS = {
    torch.SymInt: specs.SymIntArgument,
    torch.SymFloat: specs.SymFloatArgument,
    torch.SymBool: specs.SymBoolArgument,
}


def to_exported(program: ir.Program, make_object: ObjectMaker | None = None) -> Any:
    """A new ExportedProgram that shares nothing with any other. It is not validated.

    Raises Unsupported for an operator that is not installed, or a custom object that there is no
    `make_object` for. The attributes of an unlifted program are on its `graph_module`.
    """
    return ProgramBuilder(program, make_object).exported()


@functools.cache
def _verifier(dialect: str) -> Any:
    if dialect != "edge":
        return TrainingIRVerifier if dialect == "aten" else Verifier
    from executorch.exir import EdgeCompileConfig
    from executorch.exir.verification.verifier import EXIREdgeDialectVerifier

    return EXIREdgeDialectVerifier(EdgeCompileConfig(_check_ir_validity=False), class_only=True)


class ProgramBuilder:
    """`values` builds further values, which keep their identity with those of the program."""

    def __init__(self, program: ir.Program, make_object: ObjectMaker | None = None) -> None:
        self.values = ValueBuilder(program.symbols, make_object)
        self._program = program
        self._nodes_made = 0
        self._bound_symbols: set[Any] = set()

    def exported(self) -> Any:
        program = self._program
        for spec in program.inputs:
            stored = program.state_dict.get(spec.target)
            if spec.kind == "PARAMETER" and isinstance(stored, ir.Tensor):
                self.values.tensor(stored, parameter=True)
        module = self.module(program.graph)
        recorded = {node.name: node.meta.get("val") for node in module.graph.nodes}
        # The constructor validates and tidies, so it is slow and cannot hold a wrong program.
        ep = ExportedProgram.__new__(ExportedProgram)
        ep._graph_module = module
        ep._graph_signature = specs.ExportGraphSignature(
            [_input_spec(spec, recorded) for spec in program.inputs],
            [_output_spec(spec, recorded) for spec in program.outputs],
        )
        ep._state_dict = self.values.value(program.state_dict)
        ep._constants = self.values.value(program.constants)
        ep._range_constraints = self.values.symbols.range_constraints()
        root = ir.ModuleCall("", program.call_spec, [], [])
        ep._module_call_graph = [_call_entry(c, recorded) for c in (root, *program.module_calls)]
        ep._example_inputs = self._example_inputs(ep._module_call_graph[0].signature.in_spec)
        ep._verifiers = [_verifier(program.dialect)]
        ep._guards_code = []
        for spec in program.inputs:
            # `to_edge` keeps the value of each Python number that it turns into a buffer.
            if spec.target.startswith("_lifted_tensor_constant") and spec.target in ep.state_dict:
                recorded[spec.name].constant = ep.state_dict[spec.target]
            # As after `export`, or a pass on `module()` would give the constant symbolic sizes.
            constant, fake = ep.constants.get(spec.target), recorded.get(spec.name)
            if torch.is_tensor(constant) and (mode := getattr(fake, "fake_mode", None)):
                mode.fake_tensor_converter.set_tensor_memo(constant, fake)
        return ep

    def module(self, graph: ir.Graph) -> Any:
        fx_graph = self._graph(graph)
        reads = [node.target for node in graph.nodes if node.kind in ("get_attr", "call_module")]
        # GraphModule copies the attributes that are read, and fails on one that is missing.
        module = torch.fx.GraphModule(torch.nn.Module(), torch.fx.Graph() if reads else fx_graph)
        for path, attribute in graph.attributes.items():
            self._set_attribute(module, path, attribute)
        if reads:
            module.graph = fx_graph
        return module

    def _set_attribute(self, module: Any, path: str, attribute: ir.Attribute) -> None:
        *owners, name = path.split(".")
        for owner in owners:
            if not hasattr(module, owner):
                module.add_module(owner, torch.nn.Module())
            module = getattr(module, owner)
        if isinstance(attribute.value, ir.Graph):
            module.add_module(name, self.module(attribute.value))
        elif attribute.role == "parameter":
            module.register_parameter(name, self.values.tensor(attribute.value, parameter=True))
        elif attribute.role == "plain":
            object.__setattr__(module, name, self.values.value(attribute.value))
        else:
            persistent = attribute.role == "buffer"
            module.register_buffer(name, self.values.value(attribute.value), persistent)

    def _graph(self, graph: ir.Graph) -> Any:
        fx_graph = torch.fx.Graph()
        made = [(source, _empty_node(fx_graph, source)) for source in graph.nodes]
        by_name = {source.name: node for source, node in reversed(made)}

        def node_named(name: str) -> Any:
            if name not in by_name:  # A use of a node that is gone.
                by_name[name] = torch.fx.Node(fx_graph, name, "placeholder", name, (), {})
            return by_name[name]

        for source, node in made:
            args = self.values.value(tuple(source.args), node_named)
            if source.kind == "output":
                node.args = args if graph.returns_bare_value else (args,)
            elif args:
                node.args = args
            if source.kwargs:
                node.kwargs = self.values.value(source.kwargs, node_named)
            if source.val is not ir.ABSENT:
                node.meta["val"] = self._recorded(node, source)
            self._nodes_made += 1
            add_provenance(node, source, self._program.dialect, self._nodes_made)
            if self._program.symbols:
                bind_data_dependent_sizes(node, self._bound_symbols)
        number_module_calls(fx_graph)
        return fx_graph

    def _recorded(self, node: Any, source: ir.Node) -> Any:
        is_view = isinstance(node.target, torch._ops.OpOverload) and node.target.is_view
        if is_view and isinstance(source.val, ir.TensorType) and node.all_input_nodes:
            return self.values.fake(source.val, node.all_input_nodes[0].meta.get("val"))
        if source.target.startswith("higher_order.") and isinstance(source.val, list):
            return self.values.value(tuple(source.val))
        return self.values.recorded(source.val, source.name)

    def _example_inputs(self, tree: Any) -> Any:
        given = self._program.example_inputs
        inputs = [spec for spec in self._program.inputs if spec.kind == "USER_INPUT"]
        leaves = [given.get(spec.name, spec.literal) for spec in inputs]
        if len(leaves) != tree.num_leaves or any(leaf is ir.ABSENT for leaf in leaves):
            return None
        return tree.unflatten(self.values.value(leaves))


def _empty_node(graph: Any, source: ir.Node) -> Any:
    target = source.target or source.kind
    if source.kind == "call_function":
        target = resolve_target(source.target)
    node = graph.create_node(source.kind, target, name=source.name)
    if source.kind == "placeholder":
        usable = source.name.isidentifier() and not keyword.iskeyword(source.name)
        node.target = source.name if usable and source.name != "self" else node.name
    node.name = source.name  # FX avoids some names that export gives, such as `input`.
    return node


def _argument(value: Any, recorded: dict[str, Any]) -> Any:
    if not isinstance(value, ir.NodeRef):
        return specs.ConstantArgument("", value)
    val = recorded.get(value.name)
    if isinstance(val, specs.CustomObjArgument):
        return specs.CustomObjArgument(value.name, val.class_fqn)
    kind = specs.SymIntArgument if type(val) is int else _ARGUMENTS.get(type(val))
    return (kind or specs.TensorArgument)(value.name)


def _input_spec(spec: ir.InputSpec, recorded: dict[str, Any]) -> Any:
    if spec.literal is not ir.ABSENT:
        argument = specs.ConstantArgument(spec.name, spec.literal)
    elif spec.kind == "CUSTOM_OBJ":
        argument = specs.CustomObjArgument(spec.name, spec.class_name)
    elif spec.kind == "TOKEN":
        argument = specs.TokenArgument(spec.name)
    else:
        argument = _argument(ir.NodeRef(spec.name), recorded)
    persistent = spec.persistent if spec.kind == "BUFFER" else None
    return specs.InputSpec(specs.InputKind[spec.kind], argument, spec.target or None, persistent)


def _output_spec(spec: ir.OutputSpec, recorded: dict[str, Any]) -> Any:
    argument = _argument(spec.value, recorded)
    if spec.kind == "TOKEN":
        argument = specs.TokenArgument(argument.name)
    return specs.OutputSpec(specs.OutputKind[spec.kind], argument, spec.target or None)


def _call_entry(call: ir.ModuleCall, recorded: dict[str, Any]) -> Any:
    if call.spec is None:
        return ModuleCallEntry(call.path)
    signature = ModuleCallSignature(
        [_argument(value, recorded) for value in call.inputs],
        [_argument(value, recorded) for value in call.outputs],
        build_tree(call.spec.inputs),
        build_tree(call.spec.outputs),
        list(call.spec.argument_names) or None,
    )
    return ModuleCallEntry(call.path, signature)
