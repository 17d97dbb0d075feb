# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# convert_pt2e breaks crash/exception: AssertionError: Expecting input to have dtype torch.float32,
# but got dtype: torch.bool
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import ctypes
import dataclasses
import re
import torch
import traceback
import zlib
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
from torchao.quantization.pt2e import MinMaxObserver
from torchao.quantization.pt2e.quantize_pt2e import prepare_pt2e
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.w_2 = torch.tensor([True])

    def forward(self, x):
        return torch.cat([x, self.w_2])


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


x = torch.tensor([True])
program = torch.export.export(Model(), (x,))
try:
    def quantised(module):
        config = xnnpack_quantizer.get_symmetric_quantization_config()
        observer = MinMaxObserver.with_args(eps=2 ** (-12))
        spec = dataclasses.replace(config.input_activation, observer_or_fake_quant_ctr=observer)
        config = dataclasses.replace(config, input_activation=spec, output_activation=spec)
        quantizer = xnnpack_quantizer.XNNPACKQuantizer().set_global(config)
        quantizer.SUPPORTED_PATTERNS = [p for p in quantizer.SUPPORTED_PATTERNS if not p.is_qat]
        quantizer.transform_for_annotation = lambda unchanged: unchanged
        module = prepare_pt2e(module, quantizer)
        state = copy.deepcopy({k: v.detach() if torch.is_tensor(v) else v for k, v in dict(enumerate(program.buffers())).items()})
        with torch.no_grad():
            for _ in range(2):
                args, kwargs = copy.deepcopy({k: v.detach() if torch.is_tensor(v) else v for k, v in {"inputs": program.example_inputs}.items()})["inputs"]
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
    program = program if describe_graph(module, {}) == untouched else torch.export.export(module, (x,))
except Exception:
    assert "AssertionError: Expecting input to have dtype" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
