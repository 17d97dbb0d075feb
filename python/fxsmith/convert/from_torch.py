"""Reads an ExportedProgram into the engine's form. It only copies, so that faults survive."""

from __future__ import annotations

import numbers
from collections.abc import Callable
from typing import Any

import torch
from torch._subclasses.fake_tensor import FakeTensor
from torch.export import graph_signature as specs
from torch.fx.passes.shape_prop import TensorMetadata
from torch.utils import _pytree as pytree

from fxsmith import ir
from fxsmith.convert.blocks import bytes_of
from fxsmith.convert.symbols import read_ranges, read_symbolic
from fxsmith.convert.targets import is_operator, target_name
from fxsmith.convert.trees import read_tree
from fxsmith.errors import Unsupported

_AS_THEY_ARE = {
    *(type(None), bool, int, float, complex, str),
    *(torch.dtype, torch.memory_format, torch.layout, torch.device),
}
_SYMBOLIC = (torch.SymInt, torch.SymBool, torch.SymFloat)
_DIALECTS = {"TRAINING": "aten", "EDGE": "edge"}
_MODULE_FIELDS = {*vars(torch.fx.GraphModule(torch.nn.Module(), torch.fx.Graph()))}


def from_exported(ep: Any, like: ir.Program | None = None) -> ir.Program:
    """`like` is the program that `ep` was built from, for what PyTorch has no place for."""
    return ProgramReader().program(ep, like)


class ProgramReader:
    """Keeps identity and shared storage among all that it reads."""

    def __init__(
        self, content_of: Callable[[Any], bytes | memoryview | ir.Block] = bytes_of
    ) -> None:
        self._content_of = content_of  # Of a storage.
        self._read: dict[int, tuple[Any, Any]] = {}  # By id, with the original to keep that valid.
        self._storages: dict[int, ir.Storage] = {}
        self._names: dict[Any, str] = {}
        self._shape_env: Any = None
        self._symbols: set[Any] = set()

    def program(
        self, ep: Any, like: ir.Program | None = None, with_examples: bool = True
    ) -> ir.Program:
        graph = self.graph(ep.graph_module)
        dialect = _DIALECTS.get(ep.dialect, "core")
        inputs = [self.input_spec(spec) for spec in ep.graph_signature.input_specs]
        root, *calls = ep.module_call_graph
        # ExecuTorch's verifier lets a pass leave tensors as attributes; PyTorch's does not.
        attributes = [graph.attributes.get(n.target) for n in graph.nodes if n.kind == "get_attr"]
        reads_tensor = any(each and isinstance(each.value, ir.Tensor) for each in attributes)
        examples = pytree.tree_leaves(ep.example_inputs or ()) if with_examples and not like else []
        users = [spec.name for spec in inputs if spec.kind == "USER_INPUT"]
        return ir.Program(
            dialect=dialect,
            lifted=(like is None or like.lifted) and not (dialect == "edge" and reads_tensor),
            symbols=read_ranges(ep.range_constraints, self._shape_env),
            graph=graph,
            inputs=inputs,
            outputs=[self._output_spec(spec) for spec in ep.graph_signature.output_specs],
            state_dict=self.value(dict(ep.state_dict)),
            constants=self.value(dict(ep.constants)),
            call_spec=_call_spec(root.signature, like.call_spec if like else None),
            module_calls=[self._module_call(call) for call in calls],
            example_inputs=like.example_inputs
            if like and with_examples
            else self.value(dict(zip(users, examples))),  # noqa: B905
            annotations={},
        )

    def symbols(self, ranges: dict[Any, Any]) -> dict[str, ir.SymbolRange]:
        """Of all that has been read. A pass manager brings `ranges` up to date only later."""
        known = getattr(self._shape_env, "var_to_range", {})
        met = {symbol: known[symbol] for symbol in self._symbols if symbol in known}
        return read_ranges(met | ranges, self._shape_env)

    def graph(self, module: Any) -> ir.Graph:
        nodes = list(module.graph.nodes)
        self._names.update((node, node.name) for node in nodes)
        outputs = [node for node in nodes if node.op == "output" and node.args]
        bare = bool(outputs) and not isinstance(outputs[-1].args[0], list | tuple)
        read = [self._node(node) for node in nodes]
        for node in nodes:
            del self._names[node]
        attributes = self._attributes(module)
        for node in nodes:
            if node.op in ("get_attr", "call_module") and node.target not in attributes:
                found = _attribute_at(module, str(node.target))
                if found is not ir.ABSENT:
                    attributes[node.target] = ir.Attribute(self.value(found))
        return ir.Graph(read, attributes, bare)

    def value(self, value: Any, recorded: bool = False) -> Any:
        """With `recorded`, a tensor stands for its type alone, as in `meta["val"]`."""
        if type(value) in _AS_THEY_ARE:
            return value
        if isinstance(value, torch.fx.Node):
            # A node that is not in the graph must not pass for one that has taken its name.
            known = value in self._names or value.name not in self._names.values()
            return ir.NodeRef(value.name if known else f"{value.name}_erased")
        if isinstance(value, torch.Tensor):
            return self._type(value) if recorded else self._once(value, self._tensor)
        if isinstance(value, TensorMetadata):
            sizes, strides = self.value(tuple(value.shape)), self.value(tuple(value.stride))
            return ir.TensorType(
                value.dtype, sizes, strides, 0, value.requires_grad, torch.strided, "cpu"
            )
        if isinstance(value, list | tuple):
            items = [self.value(item, recorded) for item in value]
            return tuple(items) if isinstance(value, tuple) else items
        if isinstance(value, dict):
            return {str(key): self.value(item, recorded) for key, item in value.items()}
        if isinstance(value, _SYMBOLIC):
            self._shape_env = value.node.shape_env
            self._symbols |= value.node.expr.free_symbols
            return read_symbolic(value)
        return self._rare_value(value)

    def _rare_value(self, value: Any) -> Any:
        if isinstance(value, torch.fx.GraphModule):
            return self.graph(value)
        if isinstance(value, torch.nn.Module):
            lowered = type(value).__name__ == "LoweredBackendModule"
            return ir.Opaque("lowered_module" if lowered else "module", type(value).__name__)
        if isinstance(value, specs.CustomObjArgument):
            return ir.CustomObject(value.class_fqn)
        if isinstance(value, torch.ScriptObject):
            return self._once(value, lambda it: ir.CustomObject(it._type().qualified_name()))
        if is_operator(value):
            return ir.Opaque("operator", target_name(value))
        if isinstance(value, numbers.Real):  # NumPy's, which operators take as they take Python's.
            return int(value) if isinstance(value, numbers.Integral) else float(value)
        return ir.Opaque("other", type(value).__name__)

    def _once(self, value: Any, read: Any) -> Any:
        if id(value) not in self._read:
            self._read[id(value)] = (read(value), value)
        return self._read[id(value)][0]

    def _type(self, tensor: Any) -> ir.TensorType:
        if tensor.layout != torch.strided:
            raise Unsupported(f"tensors of layout {tensor.layout} are not read")
        geometry = (tuple(tensor.shape), tensor.stride(), tensor.storage_offset())
        sizes, strides, offset = self.value(geometry)
        device = str(tensor.device)
        return ir.TensorType(
            tensor.dtype, sizes, strides, offset, tensor.requires_grad, tensor.layout, device
        )

    def _tensor(self, tensor: Any) -> ir.Tensor:
        if isinstance(tensor, FakeTensor) or tensor.is_meta:
            return ir.Tensor(self._type(tensor), None, "a fake tensor")
        if tensor.device.type != "cpu" or type(tensor.data) is not torch.Tensor:
            raise Unsupported(f"a {type(tensor).__name__} on {tensor.device} is not read")
        tensor = tensor.resolve_conj().resolve_neg()
        storage = tensor.untyped_storage()
        self._read[id(storage)] = (None, storage)
        if id(storage) not in self._storages:
            self._storages[id(storage)] = ir.Storage(self._content_of(storage))
        return ir.Tensor(self._type(tensor), self._storages[id(storage)])

    def _node(self, node: Any) -> ir.Node:
        read = ir.Node(node.name, node.op)
        if node.op == "output":
            results = self.value(node.args[0]) if node.args else ()
            read.args = list(results) if isinstance(results, list | tuple) else [results]
            return read
        if node.op != "placeholder":
            read.target = target_name(node.target) if node.op == "call_function" else node.target
            read.args = self.value(list(node.args))
            read.kwargs = self.value(node.kwargs)
        if "val" in node.meta:
            read.val = self.value(node.meta["val"], recorded=True)
        elif node.meta.get("tensor_meta") is not None:
            read.tensor_meta = self.value(node.meta["tensor_meta"], recorded=True)
        stack = node.meta.get("nn_module_stack")
        if isinstance(stack, dict):
            read.module_stack = [(str(frame[0]), str(frame[1])) for frame in stack.values()]
        return read

    def _attributes(self, module: Any, prefix: str = "") -> dict[str, ir.Attribute]:
        plain = {
            name: value
            for name, value in vars(module).items()
            if name not in _MODULE_FIELDS and isinstance(value, torch.Tensor | torch.ScriptObject)
        }
        found = {prefix + name: ir.Attribute(self.value(value)) for name, value in plain.items()}
        for name, value in module._parameters.items():
            found[prefix + name] = ir.Attribute(self.value(value), "parameter")
        for name, value in module._buffers.items():
            role = (
                "non_persistent_buffer" if name in module._non_persistent_buffers_set else "buffer"
            )
            found[prefix + name] = ir.Attribute(self.value(value), role)
        for name, child in module._modules.items():
            if type(child) is torch.nn.Module:
                found.update(self._attributes(child, f"{prefix}{name}."))
            else:
                found[prefix + name] = ir.Attribute(self.value(child))
        return found

    def _argument(self, argument: Any) -> Any:
        if isinstance(argument, specs.ConstantArgument):
            return self.value(argument.value)
        return ir.NodeRef(str(argument.name))

    def input_spec(self, spec: Any) -> ir.InputSpec:
        constant = isinstance(spec.arg, specs.ConstantArgument)
        return ir.InputSpec(
            spec.kind.name,
            str(spec.arg.name),
            str(spec.target or ""),
            spec.kind.name != "BUFFER" or spec.persistent is not False,
            getattr(spec.arg, "class_fqn", ""),
            self._argument(spec.arg) if constant else ir.ABSENT,
        )

    def _output_spec(self, spec: Any) -> ir.OutputSpec:
        return ir.OutputSpec(spec.kind.name, self._argument(spec.arg), str(spec.target or ""))

    def _module_call(self, call: Any) -> ir.ModuleCall:
        if call.signature is None:
            return ir.ModuleCall(call.fqn, None, [], [])
        inputs = [self._argument(argument) for argument in call.signature.inputs]
        outputs = [self._argument(argument) for argument in call.signature.outputs]
        return ir.ModuleCall(call.fqn, _call_spec(call.signature, None), inputs, outputs)


def _call_spec(signature: Any, like: ir.CallSpec | None) -> ir.CallSpec:
    return ir.CallSpec(
        read_tree(signature.in_spec, like.inputs if like else None),
        read_tree(signature.out_spec, like.outputs if like else None),
        list(signature.forward_arg_names or ()),
    )


def _attribute_at(owner: Any, path: str) -> Any:
    for name in path.split("."):
        owner = getattr(owner, name, ir.ABSENT)
    return owner
