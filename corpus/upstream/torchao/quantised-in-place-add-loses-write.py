# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# convert_pt2e breaks result/input-mutation: expected user input 0 after the call to have 2.75 at
# element 0, found 1.0; 1 of 1 elements differ
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import ctypes
import dataclasses
import re
import torch
import zlib
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
from torchao.quantization.pt2e import MinMaxObserver
from torchao.quantization.pt2e.quantize_pt2e import prepare_pt2e
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e


class Model(torch.nn.Module):
    def forward(self, x, y, z):
        x.add_(y)
        return z


def describe_graph(module, numbers):
    places = {node: number for number, node in enumerate(module.graph.nodes)}
    numbers.update((node.name, number) for node, number in places.items())
    described = [len(numbers)]
    for node in places:
        uses = torch.fx.node.map_arg((node.args, node.kwargs), lambda n: f"%{places.get(n)}")
        target = None if node.op == "placeholder" else node.target
        value = node.meta.get("val") if node.op != "output" else None
        if node.op in ("get_attr", "call_module"):
            target, value = None, module
            for name in node.target.split("."):
                value = getattr(value, name, None)
        keywords = [(key, describe_value(uses[1][key])) for key in sorted(uses[1])]
        # Each retrace gives new numbers to the sizes that depend on data.
        text = re.sub(r"\b(u|zuf)\d+", "u", repr(describe_value(value, node.op == "get_attr")))
        described.append((node.op, target, describe_value(uses[0], True), keywords, text))
    return described


def describe_value(value, with_data=False):
    if isinstance(value, list | tuple):
        return [describe_value(item, with_data) for item in value]
    if isinstance(value, torch.fx.GraphModule):
        return describe_graph(value, {})
    if not torch.is_tensor(value):
        return type(value).__name__ if isinstance(value, torch.nn.Module) else repr(value)
    sizes = [repr(size) for size in value.shape]
    strides = [repr(n) for size, n in zip(sizes, value.stride(), strict=True) if size != "1"]
    checksum = None
    if with_data and not hasattr(value, "fake_mode") and not value.is_meta:
        dense = value.detach().resolve_conj().contiguous()
        checksum = zlib.crc32((ctypes.c_char * dense.nbytes).from_address(dense.data_ptr()))
    return [value.dtype, sizes, [] if "0" in sizes else strides, checksum]


def shape_env_of(program):
    values = torch.utils._pytree.tree_leaves([n.meta.get("val") for n in program.graph.nodes])
    return next((v.fake_mode.shape_env for v in values if hasattr(v, "fake_mode")), None)


def with_module(program, result):
    """Takes over a pass's graph module and renames the specs by position, as `transform` does."""
    module = getattr(result, "graph_module", result)
    if isinstance(module, torch.fx.GraphModule):
        program._graph_module = module
    signature = program.graph_signature
    renamed = {}
    inputs = [node for node in program.graph.nodes if node.op == "placeholder"]
    outputs = torch.utils._pytree.tree_leaves(
        [n.args for n in program.graph.find_nodes(op="output")]
    )
    for specs, nodes in (signature.input_specs, inputs), (signature.output_specs, outputs):
        for spec, node in zip(specs, nodes, strict=True) if len(specs) == len(nodes) else ():
            if spec.kind.name == "USER_INPUT_MUTATION":
                spec.target = renamed.get(spec.target, spec.target)
            if spec.arg.name and isinstance(node, torch.fx.Node):
                renamed.setdefault(spec.arg.name, node.name)
                spec.arg = dataclasses.replace(spec.arg, name=node.name)
    sizes = shape_env_of(program)
    ranges = (
        {k: v for k, v in sizes.var_to_range.items() if k not in sizes.replacements}
        if sizes
        else {}
    )
    program._range_constraints = {**ranges, **program.range_constraints}
    return program


def as_program(program, result):
    """What a pass made of `program`, whether it returned that or edited in place."""
    if isinstance(result, torch.export.ExportedProgram):
        return result
    if hasattr(result, "exported_program"):
        found = result.exported_program
        return found if isinstance(found, torch.export.ExportedProgram) else found()
    if hasattr(result, "graph_module") or isinstance(result, torch.fx.GraphModule):
        return with_module(program, result)
    if isinstance(result, tuple) and isinstance(result[0], torch.fx.GraphModule):
        program._graph_module, program._graph_signature = result[:2]
    return program


x = torch.tensor([1.0])
y = torch.tensor([1.75])
z = torch.tensor(1)
program = torch.export.export(Model(), (x, y, z))
expected = x.clone()
program.module()(expected, y.clone(), z.clone())


def quantised(module):
    config = xnnpack_quantizer.get_symmetric_quantization_config()
    observer = MinMaxObserver.with_args(eps=2 ** (-12))
    spec = dataclasses.replace(config.input_activation, observer_or_fake_quant_ctr=observer)
    config = dataclasses.replace(config, input_activation=spec, output_activation=spec)
    quantizer = xnnpack_quantizer.XNNPACKQuantizer().set_global(config)
    quantizer.SUPPORTED_PATTERNS = [p for p in quantizer.SUPPORTED_PATTERNS if not p.is_qat]
    quantizer.transform_for_annotation = lambda unchanged: unchanged
    module = prepare_pt2e(module, quantizer)
    state = copy.deepcopy(
        {
            k: v.detach() if torch.is_tensor(v) else v
            for k, v in dict(enumerate(program.buffers())).items()
        }
    )
    with torch.no_grad():
        for _ in range(2):
            args, kwargs = copy.deepcopy(
                {
                    k: v.detach() if torch.is_tensor(v) else v
                    for k, v in {"inputs": program.example_inputs}.items()
                }
            )["inputs"]
            module(*args, **kwargs)
        for buffer, first in zip(program.buffers(), state.values(), strict=True):
            if not torch.equal(buffer, first):
                buffer.copy_(first)
    return convert_pt2e(module)


module = program.module(check_guards=False)
numbers = {}
places = {node: number for number, node in enumerate(module.graph.nodes)}
numbers.update(((node.name, number) for node, number in places.items()))
described = [len(numbers)]
for node in places:
    uses = torch.fx.node.map_arg((node.args, node.kwargs), lambda n: f"%{places.get(n)}")
    target = None if node.op == "placeholder" else node.target
    value = node.meta.get("val") if node.op != "output" else None
    if node.op in ("get_attr", "call_module"):
        target, value = (None, module)
        for name in node.target.split("."):
            value = getattr(value, name, None)
    keywords = [(key, describe_value(uses[1][key])) for key in sorted(uses[1])]
    text = re.sub("\\b(u|zuf)\\d+", "u", repr(describe_value(value, node.op == "get_attr")))
    described.append((node.op, target, describe_value(uses[0], True), keywords, text))
untouched = described
result = quantised(module)
module = result if isinstance(result, torch.nn.Module) else getattr(result, "graph_module", module)
result = (
    program if describe_graph(module, {}) == untouched else torch.export.export(module, (x, y, z))
)
program = as_program(program, result)
actual = x.clone()
program.module()(actual, y.clone(), z.clone())
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0.58, equal_nan=True)
except AssertionError as error:
    print("FAULT result/input-mutation", error, sep="\n")
    sys.exit(1)
