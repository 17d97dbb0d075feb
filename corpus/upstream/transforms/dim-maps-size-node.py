# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# PropagateViewCopyPermuteUpPass breaks crash/exception: AttributeError: 'Node' object has no
# attribute 'node'
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import dataclasses
from executorch import exir
import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def forward(self, x):
        sym_size = x.size(0)
        permute = aten.permute.default(x, [0, -1, -2, 1])
        view = aten.view.default(permute, [sym_size, -1, 2])
        permute_1 = aten.permute.default(view, [0, 2, 1])
        return permute_1


def example_inputs():
    x = torch.tensor(
        [
            [[[1.0, 0.6875]], [[0.5625, 1.6875]]],
            [[[0.3125, -0.5625]], [[-1.125, -1.8125]]],
            [[[1.8125, 1.0625]], [[0.6875, -1.125]]],
            [[[0.125, -1.1875]], [[1.875, 0.3125]]],
        ]
    )
    return (x,), {}


DYNAMIC_SHAPES = {"x": {0: torch.export.Dim.AUTO(min=2, max=8)}}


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


from executorch.backends.transforms.propagate_view_copy_permute_pass import (
    PropagateViewCopyPermuteUpPass,
)


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    program = exir.to_edge(program, compile_config=config).exported_program()
    return program


def run_pass(program):
    result = PropagateViewCopyPermuteUpPass(exported_program=program)(program.graph_module)
    return with_module(program, result)


def problems(run_pass):
    program = export()
    try:
        run_pass(program)
    except BaseException as error:
        traceback.print_exc()
        while error.__cause__:
            error = error.__cause__
        if type(error).__name__ != "AttributeError":
            raise
        yield repr(error)


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT crash/exception", problem, sep="\n")
    sys.exit(1)
