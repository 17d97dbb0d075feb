"""`run_decompositions` unlifts a program, runs it to learn what it writes, and only then traces it.

For most programs one light trace, with upstream's own decompositions, gives the same graph.
"""

from __future__ import annotations

import copy
import types
from typing import Any

import torch
from torch._C import _AutoDispatchBelowAutograd
from torch._dispatch.python import enable_python_dispatcher
from torch._export.utils import (
    _compiling_state_context,
    _detect_fake_mode_from_gm,
    apply_runtime_assertion_pass,
)
from torch._guards import TracingContext, tracing
from torch.export._trace import _ignore_backend_decomps
from torch.export.exported_program import _get_updated_range_constraints
from torch.export.graph_signature import OutputKind, OutputSpec, TensorArgument

from fxsmith.shortcuts.recording import GivesUp, Recording


def decomposed(program: Any, table: Any) -> Any:
    """Raises on a program that needs more, and perhaps on one that upstream would take."""
    if any(entry.signature for entry in program.module_call_graph[1:]):
        raise GivesUp("the signature of a submodule is preserved")
    signature = copy.deepcopy(program.graph_signature)
    placeholders = program.graph.find_nodes(op="placeholder")
    inputs = _in_order_of_modules(dict(zip(placeholders, signature.input_specs, strict=True)))
    _require_separate(program)
    fake_mode = _detect_fake_mode_from_gm(program.graph_module)
    with fake_mode, tracing(TracingContext(fake_mode)):
        with (
            enable_python_dispatcher(),
            _ignore_backend_decomps(),
            _compiling_state_context(),
            torch.no_grad(),
            _AutoDispatchBelowAutograd(),  # Or composite operators would never be seen whole.
        ):
            recording = Recording(table, program.graph_module, list(inputs))
            outputs = _outputs_of(recording, inputs, signature.output_specs)
            module = recording.finish(tuple(value for _, value in outputs))
        if program.range_constraints:
            apply_runtime_assertion_pass(module, types.SimpleNamespace())
    signature.input_specs = list(inputs.values())
    signature.output_specs = [spec for spec, _ in outputs]
    _name_outputs(module.graph, signature.output_specs)
    result = type(program)(
        root=module,
        graph=module.graph,
        graph_signature=signature,
        state_dict=dict(program.state_dict),
        range_constraints=_get_updated_range_constraints(
            program.graph_module, program.range_constraints
        ),
        module_call_graph=copy.deepcopy(program.module_call_graph),
        example_inputs=program.example_inputs,
        constants=dict(program.constants),
    )
    result.graph_module.meta.update(program.graph_module.meta)
    return result


def _in_order_of_modules(inputs: dict[Any, Any]) -> dict[Any, Any]:
    """As `named_parameters` goes, and then `named_buffers`, to which constants count."""
    modules: dict[tuple[str, ...], int] = {}

    def place(spec: Any) -> Any:
        path = tuple((spec.target or "").split(".")[:-1])
        ranks = [modules.setdefault(path[: end + 1], len(modules)) for end in range(len(path))]
        return spec.target is None, spec.kind.name != "PARAMETER", ranks, spec.kind.name != "BUFFER"

    return dict(sorted(inputs.items(), key=lambda each: place(each[1])))


def _require_separate(program: Any) -> None:
    stored = [*program.state_dict.values(), *program.constants.values()]
    if len({tensor.untyped_storage()._cdata for tensor in stored}) < len(stored):
        raise GivesUp("stored tensors share their memory")


def _outputs_of(recording: Recording, inputs: dict[Any, Any], specs: list[Any]) -> list[Any]:
    """Each spec with its value. A mutation that the program returns is first written back."""
    by_mutation = {
        (f"{spec.kind.name}_MUTATION", spec.target or node.name): node
        for node, spec in inputs.items()
    }
    returned = []
    copies: dict[int, Any] = {}
    for spec, value in zip(specs, recording.run(), strict=True):
        if spec.kind == OutputKind.USER_OUTPUT:
            returned.append((spec, copies.get(id(value), value)))
        else:
            copies[id(value)] = recording.write(by_mutation[spec.kind.name, spec.target], value)
    written = [
        (OutputSpec(OutputKind[kind], TensorArgument(""), target), value)
        for (kind, target), node in by_mutation.items()
        if (value := recording.written_value(node)) is not None
    ]
    return written + returned


def _name_outputs(graph: Any, specs: list[Any]) -> None:
    """A buffer takes its new value without a copy."""
    output = graph.output_node()
    for place, spec in enumerate(specs):
        result = output.args[0][place]
        if spec.kind == OutputKind.BUFFER_MUTATION and result.target is torch.ops.aten.copy.default:
            result.replace_all_uses_with(result.args[1])
            graph.erase_node(result)
    for spec, result in zip(specs, output.args[0], strict=True):
        if isinstance(result, torch.fx.Node):
            spec.arg = type(spec.arg)(result.name)
