# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# QuantFusionPass breaks crash/exception: RuntimeError: Cannot call storage_offset() on tensor with
# symbolic sizes/strides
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
    def forward(self, x):
        dequantize_per_tensor = torch.ops.quantized_decomposed.dequantize_per_tensor.default(
            x, 0.125, 3, 0, 255, torch.uint8
        )
        slice_1 = aten.slice.Tensor(dequantize_per_tensor, 1, 0, 1)
        quantize_per_tensor = torch.ops.quantized_decomposed.quantize_per_tensor.default(
            slice_1, 0.125, 3, 0, 255, torch.uint8
        )
        return quantize_per_tensor


def example_inputs():
    x = torch.tensor([[1], [0], [0], [0]], dtype=torch.uint8)
    return (x,), {}


DYNAMIC_SHAPES = {"x": {0: torch.export.Dim.AUTO(min=2, max=8)}}


def with_patterns_traced_once(program):
    """QuantFusionPass traces the same patterns for each program, which takes most of its time."""
    import contextlib
    import functools

    from executorch.exir.passes import quant_fusion_pass

    patterns = quant_fusion_pass.get_quant_patterns_and_replacements
    if not hasattr(patterns, "cache_info"):
        quant_fusion_pass.get_quant_patterns_and_replacements = functools.cache(patterns)
    return contextlib.nullcontext()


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


from executorch.exir.passes.quant_fusion_pass import QuantFusionPass


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    program = exir.to_edge(program, compile_config=config).exported_program()
    return program


def run_pass(program):
    with with_patterns_traced_once(program):
        result = QuantFusionPass(_fix_node_meta_val=True)(program.graph_module)
    return with_module(program, result)


def problems(run_pass):
    program = export()
    try:
        run_pass(program)
    except BaseException as error:
        traceback.print_exc()
        while error.__cause__:
            error = error.__cause__
        if type(error).__name__ != "RuntimeError":
            raise
        yield repr(error)


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT crash/exception", problem, sep="\n")
    sys.exit(1)
