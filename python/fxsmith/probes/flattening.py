"""Reads a graph as one lifted program that PyTorch can run.

Weights that are attributes become inputs, a delegate gives way to the graph that it was made from,
and an observer to nothing, or to the quantisation that it stands for.
"""

from __future__ import annotations

import functools
import re
import warnings
from dataclasses import replace
from typing import Any

import torch

from fxsmith import ir
from fxsmith.convert import ProgramReader
from fxsmith.errors import Unsupported
from fxsmith.probes.fingerprints import attribute_of, is_delegate
from fxsmith.probes.holders import Held, held_by

_DELEGATE_CALL = "higher_order.executorch_call_delegate"
_BATCH_NORM = "aten.batch_norm.default"
_GUARDS = "_guards_fn"
_INPUT_ORDER = ("TOKEN", "PARAMETER", "BUFFER", "CONSTANT_TENSOR", "CUSTOM_OBJ", "USER_INPUT")
_KINDS_OF_ROLES = {"parameter": "PARAMETER", "plain": "CONSTANT_TENSOR"}
_FRAME = re.compile(r'File "(.*)", line (\d+), in .*\n *(.*)')
_STORED_AS = {torch.quint8: torch.uint8, torch.qint8: torch.int8, torch.qint32: torch.int32}


def flattened(held: Held, reader: ProgramReader, with_quantisation: bool) -> ir.Program:
    return _Flattener(reader, with_quantisation).program(held)


class _Flattener:
    def __init__(self, reader: ProgramReader, with_quantisation: bool) -> None:
        self._reader, self._with_quantisation = reader, with_quantisation
        self._nodes: list[ir.Node] = []
        self._attributes: dict[str, ir.Attribute] = {}
        self._inputs: dict[str, ir.InputSpec] = {}  # By placeholder.
        self._stored: dict[str, tuple[ir.InputSpec, Any]] = {}  # By target.
        self._writes: list[ir.OutputSpec] = []
        self._has_added_inputs = False
        self._delegates = 0

    def program(self, held: Held) -> ir.Program:
        returned = self._add(held, "", None)
        outputs = [*self._writes, *returned]
        nodes = [*self._nodes, ir.Node("output", "output", args=[spec.value for spec in outputs])]
        if self._has_added_inputs or self._delegates:
            ranks = {name: _INPUT_ORDER.index(spec.kind) for name, spec in self._inputs.items()}
            nodes.sort(key=lambda node: ranks.get(node.name, len(_INPUT_ORDER)))
        inputs = [self._inputs[node.name] for node in nodes if node.kind == "placeholder"]
        tables: dict[bool, dict[str, Any]] = {True: {}, False: {}}
        for spec, value in self._stored.values():
            tables[spec.kind in ("PARAMETER", "BUFFER") and spec.persistent][spec.target] = value
        return ir.Program(
            dialect=_dialect_of(nodes, held),
            lifted=True,
            symbols=self._reader.symbols(held.owners[0].range_constraints if held.owners else {}),
            graph=ir.Graph(nodes, self._attributes),
            inputs=inputs,
            outputs=outputs,
            state_dict=tables[True],
            constants=tables[False],
            call_spec=_flat_call(inputs, outputs),
            module_calls=[],
            example_inputs={},
            annotations={},
        )

    def _add(self, held: Held, prefix: str, operands: list[Any] | None) -> list[ir.OutputSpec]:
        """With `operands`, as the body of a call. Gives its outputs."""
        graph = self._reader.graph(held.module)
        specs, given = iter(held.inputs), iter(operands or [])
        values: dict[str, Any] = {}  # What stands for each node that is not taken as it is.
        for real, node in zip(held.module.graph.nodes, graph.nodes, strict=True):
            name = node.name
            if values:
                node.args, node.kwargs = _replaced([node.args, node.kwargs], values)
            if node.kind == "output":
                return self._outputs(held, node.args)
            node.name = prefix + name
            if source := _source_in(real.meta.get("stack_trace") or ""):
                node.annotations["stack_trace"] = source
            if self._with_quantisation and node.target == _BATCH_NORM and node.args[5] is True:
                raise Unsupported("it also ends the training of a batch norm")
            if node.kind == "placeholder":
                spec = next(specs)
                is_operand = operands is not None and not (spec and spec.target)
                value = next(given) if is_operand else self._input(node, spec, held)
            elif node.kind == "get_attr":
                value = self._attribute(node, graph, held.module, prefix)
            elif node.kind == "call_module":
                value = self._module_call(node, attribute_of(held.module, node.target))
            elif node.target == _DELEGATE_CALL and is_delegate(node.args[0]):
                body = held_by(node.args[0].original_module)
                self._delegates += 1
                results = self._add(body, f"part{self._delegates}_", node.args[1:])
                self._writes += [spec for spec in results if spec.kind == "BUFFER_MUTATION"]
                value = [spec.value for spec in results if spec.kind == "USER_OUTPUT"]
            elif node.target == "getitem" and isinstance(node.args[0], list):
                value = node.args[0][node.args[1]]
            else:
                value = self._append(node)
            if value != ir.NodeRef(name):
                values[name] = value
        raise Unsupported("the graph has no output")

    def _append(self, node: ir.Node) -> ir.NodeRef:
        self._nodes.append(node)
        return ir.NodeRef(node.name)

    def _input(self, node: ir.Node, real_spec: Any, held: Held) -> ir.NodeRef:
        spec = ir.InputSpec("USER_INPUT", node.name)
        if real_spec is not None:
            spec = replace(self._reader.input_spec(real_spec), name=node.name)
        elif isinstance(node.val, int | float | str | None):
            spec.literal = node.val
        if not spec.target:
            self._inputs[node.name] = spec
            return self._append(node)
        return self._state(node, spec, self._reader.value(held.stored(spec.target)))

    def _state(self, node: ir.Node, spec: ir.InputSpec, value: Any) -> ir.NodeRef:
        if isinstance(value, ir.Tensor) and value.storage is None:
            raise Unsupported("its weights are fake tensors")
        if spec.target in self._stored:
            return ir.NodeRef(self._stored[spec.target][0].name)
        self._inputs[node.name], self._stored[spec.target] = spec, (spec, value)
        return self._append(node)

    def _lifted(self, name: str, target: str, attribute: ir.Attribute) -> ir.NodeRef:
        kind = _KINDS_OF_ROLES.get(attribute.role, "BUFFER")
        spec = ir.InputSpec(kind, name, target, attribute.role != "non_persistent_buffer")
        while self._stored.get(spec.target, (spec, attribute.value))[1] is not attribute.value:
            spec.target += "_"
        self._has_added_inputs = True
        node = ir.Node(name, "placeholder", val=attribute.value.type)
        return self._state(node, spec, attribute.value)

    def _attribute(self, node: ir.Node, graph: ir.Graph, module: Any, prefix: str) -> Any:
        attribute = graph.attributes.get(node.target)
        if is_delegate(real := attribute_of(module, node.target)):
            return real
        if attribute is not None and isinstance(attribute.value, ir.Tensor):
            return self._lifted(node.name, prefix + node.target, attribute)
        node.target = prefix + node.target
        if attribute is not None:
            self._attributes[node.target] = attribute
        return self._append(node)

    def _module_call(self, node: ir.Node, module: Any) -> Any:
        if node.target == _GUARDS:
            return None
        if not hasattr(module, "calculate_qparams"):
            raise Unsupported(f"it calls the module {node.target}, which export would have inlined")
        dtype = _STORED_AS.get(module.dtype, module.dtype) if hasattr(module, "dtype") else None
        if not self._with_quantisation or dtype == torch.float32:
            return node.args[0]
        if dtype is None or dtype.is_floating_point:
            raise Unsupported(f"what a {type(module).__name__} stands for is not known")
        return self._quantised(node, module, dtype)

    def _quantised(self, node: ir.Node, observer: Any, dtype: Any) -> ir.NodeRef:
        """The engine infers the metadata of these calls."""

        def call(suffix: str, target: str, *args: Any) -> ir.NodeRef:
            target = target if target == "getitem" else f"quantized_decomposed.{target}"
            made = replace(node, name=node.name + suffix, kind="call_function", val=ir.ABSENT)
            return self._append(
                replace(made, target=target, args=list(args), tensor_meta=ir.ABSENT)
            )

        found: list[Any]
        limits = (observer.quant_min, observer.quant_max)
        scheme = str(getattr(observer, "qscheme", ""))
        if getattr(observer, "is_dynamic", False):
            choice = f"choose_qparams{'_symmetric' * ('symmetric' in scheme)}.tensor"
            epsilon = float(getattr(observer, "eps", torch.finfo(torch.float32).eps))
            both = call("_both", choice, node.args[0], *limits, epsilon, dtype)
            form, found = "per_tensor.tensor", [call(f"_{n}", "getitem", both, n) for n in (0, 1)]
        else:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # The conversion gives them too.
                scale, zero = observer.calculate_qparams()
            form, found = "per_tensor.default", [float(scale.flatten()[0]), int(zero.flatten()[0])]
            if "per_channel" in scheme:
                names = {f"{node.name}_scales": scale, f"{node.name}_zeros": zero}
                stored = {k: ir.Attribute(self._reader.value(v)) for k, v in names.items()}
                found = [*(self._lifted(k, k, v) for k, v in stored.items()), observer.ch_axis]
                form = "per_channel.default"
        steps = call("_steps", f"quantize_{form}", node.args[0], *found, *limits, dtype)
        return call("", f"dequantize_{form}", steps, *found, *limits, dtype)

    def _outputs(self, held: Held, results: list[Any]) -> list[ir.OutputSpec]:
        names = [node.name for node in held.module.graph.find_nodes(op="placeholder")]
        renamed = {spec.arg.name: n for spec, n in zip(held.inputs, names, strict=True) if spec}
        outputs = []
        for spec, value in zip(held.outputs, _leaves(results), strict=True):
            kind, target = (spec.kind.name, spec.target or "") if spec else ("USER_OUTPUT", "")
            is_input = kind == "USER_INPUT_MUTATION"
            outputs.append(
                ir.OutputSpec(kind, value, renamed.get(target, target) if is_input else target)
            )
        return outputs


def _leaves(values: Any) -> list[Any]:
    is_many = isinstance(values, list | tuple)
    return [leaf for value in values for leaf in _leaves(value)] if is_many else [values]


def _replaced(value: Any, values: dict[str, Any]) -> Any:
    kind = type(value)
    if kind is ir.NodeRef:
        return values.get(value.name, value)
    if kind is dict:
        return {key: _replaced(item, values) for key, item in value.items()}
    return kind([_replaced(item, values) for item in value]) if kind in (list, tuple) else value


@functools.lru_cache(4096)
def _source_in(stack_trace: str) -> str:
    """The innermost line of the model itself."""
    frames = _FRAME.findall(stack_trace)
    own = [frame for frame in frames if "/torch/" not in frame[0] and frame[0][:1] != "<"]
    return "{}:{}: {}".format(*(own or frames)[-1]) if frames else ""


def _dialect_of(nodes: list[ir.Node], held: Held) -> str:
    if any(node.target.startswith(("edge.", "backend.")) for node in nodes):
        return "edge"
    dialect = held.owners[0].dialect if held.owners else "TRAINING"
    return {"TRAINING": "aten", "EDGE": "edge"}.get(dialect, "core")


def _flat_call(inputs: list[ir.InputSpec], outputs: list[ir.OutputSpec]) -> ir.CallSpec:
    given = [ir.TreeSpec() for spec in inputs if spec.kind == "USER_INPUT"]
    returned = [ir.TreeSpec() for spec in outputs if spec.kind == "USER_OUTPUT"]
    arguments = ir.TreeSpec("tuple", [ir.TreeSpec("tuple", given), ir.TreeSpec("dict")])
    result = returned[0] if len(returned) == 1 else ir.TreeSpec("tuple", returned)
    return ir.CallSpec(arguments, result, [])
