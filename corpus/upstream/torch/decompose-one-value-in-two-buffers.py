# Seen with PyTorch 2.14.1+cu130.
#
# decompose breaks crash/exception: SpecViolationError: User output tanh is not in the correct order
# or is not found in the exported program's user_output list: ('arg_0',).
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("cache", torch.tensor([-1.5625]))
        self.register_buffer("cache_3", torch.tensor([-1.616]))

    def forward(self, x):
        tanh_ = aten.tanh_.default(self.cache)
        aten.copy_.default(self.cache_3, tanh_)
        return x


def example_inputs():
    x = torch.tensor([1.875])
    return (x,), {}


DYNAMIC_SHAPES = None


def decompose(exported_program):
    return exported_program.run_decompositions()


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    return program


def run_pass(program):
    return decompose(program) or program


def problems(run_pass):
    program = export()
    try:
        run_pass(program)
    except BaseException as error:
        traceback.print_exc()
        while error.__cause__:
            error = error.__cause__
        if type(error).__name__ != "SpecViolationError":
            raise
        yield repr(error)


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT crash/exception", problem, sep="\n")
    sys.exit(1)
