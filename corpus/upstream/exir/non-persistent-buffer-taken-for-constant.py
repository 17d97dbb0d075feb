# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# convert_constant_dim_order_pass breaks crash/exception: RuntimeError: Missing input spec for
# lifted tensor layers.0.cache.
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import torch


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = torch.nn.Module()
        self.layers.add_module("0", torch.nn.Module())
        getattr(self.layers, "0").register_buffer(
            "cache",
            torch.tensor([-1.9375, 0.5625, -0.875, -1.0]).as_strided([2, 2], [1, 2]),
            persistent=False,
        )

    def forward(self):
        return getattr(self.layers, "0").cache


def example_inputs():
    return (), {}


DYNAMIC_SHAPES = None


from executorch.exir.passes.convert_constant_dim_order_pass import (
    convert_constant_dim_order_pass as convert_constant_dim_order_pass_under_test,
)


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    program = program.run_decompositions()
    return program


def run_pass(program):
    return convert_constant_dim_order_pass_under_test(program) or program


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
