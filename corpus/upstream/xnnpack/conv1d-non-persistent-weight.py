# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# Conv1dUnsqueezePass breaks state/wrong-table: expected the non-persistent buffer 'total' in
# constants only, found it in state_dict
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import dataclasses
from executorch import exir
import torch
import torch.ao.quantization.fx._decomposed

aten = torch.ops.aten


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("total", torch.tensor([[[1]]], dtype=torch.int8), persistent=False)

    def forward(self, x):
        dequantize_per_tensor = torch.ops.quantized_decomposed.dequantize_per_tensor.default(
            x, 0.125, -3, -128, 127, torch.int8
        )
        dequantize_per_tensor_1 = torch.ops.quantized_decomposed.dequantize_per_tensor.default(
            self.total, 0.0078125, 0, -127, 127, torch.int8
        )
        convolution = aten.convolution.default(
            dequantize_per_tensor, dequantize_per_tensor_1, None, [1], [0], [1], False, [0], 1
        )
        quantize_per_tensor = torch.ops.quantized_decomposed.quantize_per_tensor.default(
            convolution, 0.3, 0, -128, 127, torch.int8
        )
        return quantize_per_tensor


def example_inputs():
    x = torch.tensor([[[1]]], dtype=torch.int8)
    return (x,), {}


DYNAMIC_SHAPES = None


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
    ranges = getattr(shape_env_of(program), "var_to_range", {})
    program._range_constraints = {**ranges, **program.range_constraints}
    return program


def misplaced_state(program):
    for spec in program.graph_signature.input_specs:
        saved = spec.kind.name == "PARAMETER" or (spec.kind.name == "BUFFER" and spec.persistent)
        if spec.target and spec.target not in (program.state_dict if saved else program.constants):
            yield f"{spec.target} is not in {'state_dict' if saved else 'constants'}"
        elif spec.persistent is False and spec.target in program.state_dict:
            yield f"the non-persistent buffer {spec.target} is in state_dict"


from executorch.backends.xnnpack._passes.conv1d_unsqueeze_pass import Conv1dUnsqueezePass


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    program = exir.to_edge(program, compile_config=config).exported_program()
    return program


def run_pass(program):
    result = Conv1dUnsqueezePass(program)(program.graph_module)
    return with_module(program, result)


def problems(run_pass):
    yield from misplaced_state(run_pass(export()))


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT state/wrong-table", problem, sep="\n")
    sys.exit(1)
