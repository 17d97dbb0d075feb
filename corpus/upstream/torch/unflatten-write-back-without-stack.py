# Seen with PyTorch 2.14.1+cu130.
#
# unflatten breaks crash/exception: RuntimeError: Unable to find nn_module_stack for node
# copy__default
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import torch


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = torch.nn.Module()
        self.layers.add_module("10", torch.nn.Module())
        getattr(self.layers, "10").register_buffer("total", torch.tensor([1.875]))

    def forward(self, x):
        getattr(self.layers, "10").total.copy_(x)
        return ()


def example_inputs():
    x = torch.tensor([1.0])
    return (x,), {}


DYNAMIC_SHAPES = None


def inputs_of(program):
    return torch.utils._pytree.tree_leaves(program.example_inputs)


def export_like(program, module):
    """Exports `module` with the inputs and the dynamic sizes that `program` has."""
    users = {s.arg.name for s in program.graph_signature.input_specs if s.kind.name == "USER_INPUT"}
    recorded = [node.meta.get("val") for node in program.graph.nodes if node.name in users]
    shapes = torch.export.ShapesCollection()
    for example, value in zip(inputs_of(program), recorded, strict=True):
        sizes = enumerate(getattr(value, "shape", ()))
        if dynamic := {dim: torch.export.Dim.AUTO for dim, n in sizes if not isinstance(n, int)}:
            shapes[example] = dynamic
    return torch.export.export(module, *program.example_inputs, dynamic_shapes=shapes or None)


def unflatten(exported_program):
    return export_like(exported_program, torch.export.unflatten(exported_program))


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    program = program.run_decompositions()
    return program


def run_pass(program):
    return unflatten(program) or program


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
