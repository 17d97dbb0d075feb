# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# FuseTransposeOrPermuteOpPairsPass breaks meta/shape: expected i8[1,2], found i8[2,1]
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import dataclasses
import operator
from executorch import exir
import torch
import torch.ao.quantization.fx._decomposed

aten = torch.ops.aten


class Model(torch.nn.Module):
    def forward(self, x):
        permute = aten.permute.default(x, [1, -2])
        quantize_per_tensor = torch.ops.quantized_decomposed.quantize_per_tensor.default(
            permute, 0.125, 0, -128, 127, torch.int8
        )
        permute_1 = aten.permute.default(quantize_per_tensor, [1, 0])
        return permute_1


def example_inputs():
    x = torch.tensor([[1.0, 0.6875]])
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


def graph_modules(program):
    return [m for m in program.graph_module.modules() if isinstance(m, torch.fx.GraphModule)]


def all_nodes(program):
    return [node for module in graph_modules(program) for node in module.graph.nodes]


def orders_differ(expected, actual):
    """Dimensions of size 1, broadcast ones and empty tensors have no place in memory."""
    strides = zip(expected.shape, expected.stride(), actual.stride(), strict=False)
    pairs = sorted((int(a), int(b)) for size, a, b in strides if size > 1 and a != 0 and b != 0)
    return expected.numel() > 0 and [b for _, b in pairs] != sorted(b for _, b in pairs)


def infer(node):
    """What a call gives on its operands' recorded fake tensors."""

    def recorded(operand):
        if operand.op != "get_attr":
            return operand.meta["val"]
        return operator.attrgetter(operand.target)(operand.graph.owning_module)

    args, kwargs = torch.fx.node.map_arg((node.args, node.kwargs), recorded)
    values = torch.utils._pytree.tree_leaves((args, kwargs, node.meta.get("val")))
    mode = next((v.fake_mode for v in values if hasattr(v, "fake_mode")), None)
    mode = mode or torch._subclasses.FakeTensorMode()
    mode.allow_non_fake_inputs = True
    with mode, torch._dispatch.python.enable_python_dispatcher(), torch.no_grad():
        return node.target(*args, **kwargs)


def stale_metadata(program):
    def sizes(value):
        shape = value.shape if torch.is_tensor(value) else [value]
        return [size if isinstance(size, int) else getattr(size, "node", size) for size in shape]

    def differ(given, recorded):
        if isinstance(given, list | tuple) and isinstance(recorded, list | tuple):
            return len(given) != len(recorded) or any(map(differ, given, recorded))
        if given is None or recorded is None:
            return False
        if not torch.is_tensor(given) or not torch.is_tensor(recorded):
            return (
                torch.is_tensor(given) != torch.is_tensor(recorded)
                or type(given) is not type(recorded)
                or (type(given) is int and given != recorded)
            )
        if (given.dtype, given.dim()) != (recorded.dtype, recorded.dim()):
            return True
        if any(getattr(size, "hint", 0) is None for size in sizes(given) + sizes(recorded)):
            return False
        return str(given.shape) != str(recorded.shape) or orders_differ(given, recorded)

    for node in all_nodes(program):
        if node.op in ("call_function", "get_attr") and "val" in node.meta:
            try:
                given = infer(node) if node.op == "call_function" else None
            except Exception:
                continue
            if differ(given, node.meta["val"]):
                shown = [(v, getattr(v, "stride", tuple)()) for v in (given, node.meta["val"])]
                yield f"{node} gives {shown[0]}, and records {shown[1]}"


from executorch.backends.transforms.fuse_transpose_or_permute_op_pairs_pass import (
    FuseTransposeOrPermuteOpPairsPass,
)


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    program = exir.to_edge(program, compile_config=config).exported_program()
    return program


def run_pass(program):
    result = FuseTransposeOrPermuteOpPairsPass()(program.graph_module)
    return with_module(program, result)


def problems(run_pass):
    yield from stale_metadata(run_pass(export()))


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT meta/shape", problem, sep="\n")
    sys.exit(1)
