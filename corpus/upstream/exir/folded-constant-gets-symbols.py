# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# ConstPropPass breaks symbol/no-source: its metadata has the symbol s26, which no input and no
# data-dependent call brings
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import dataclasses
from executorch import exir
import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def forward(self, x, y):
        full = aten.full.default([2, 3], 0.0)
        aten.copy_.default(x, y)
        return full


def example_inputs():
    x = torch.tensor([1], dtype=torch.int8)
    y = torch.tensor([1], dtype=torch.int8)
    return (x, y), {}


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


def placeholders(program):
    return [node for node in program.graph.nodes if node.op == "placeholder"]


def unexplained_symbols(program):
    from torch.fx.experimental.symbolic_shapes import free_symbols

    def symbols(node):
        values = torch.utils._pytree.tree_leaves(node.meta.get("val"))
        sizes = [n for v in values for n in (v.shape if torch.is_tensor(v) else [v])]
        return set(free_symbols([size for size in sizes if isinstance(size, torch.SymInt)]))

    from_inputs = {symbol for node in placeholders(program) for symbol in symbols(node)}
    for node in program.graph.nodes:
        for symbol in symbols(node) if node.op != "output" else ():
            if symbol not in program.range_constraints:
                yield f"{symbol}, of {node}, has no range"
            elif symbol not in from_inputs and str(symbol).startswith("s"):
                yield f"{symbol}, of {node}, comes from no input"


from executorch.exir.passes.const_prop_pass import ConstPropPass


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    program = exir.to_edge(program, compile_config=config).exported_program()
    return program


def run_pass(program):
    result = ConstPropPass()(program.graph_module)
    return with_module(program, result)


def problems(run_pass):
    yield from unexplained_symbols(run_pass(export()))


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT symbol/no-source", problem, sep="\n")
    sys.exit(1)
