# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# to_edge breaks crash/exception: SpecViolationError: Input spec name _lifted_tensor_constant0 does
# not match node name _lifted_tensor_constant1
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.view = torch.tensor([[-0.65625], [-1.015625], [-0.9375]])

    def forward(self):
        mul = aten.mul.Tensor(self.view, 2)
        mul_1 = aten.mul.Tensor(self.view, 2)
        return mul, mul_1


def example_inputs():
    return (), {}


DYNAMIC_SHAPES = None


def to_edge(exported_program):
    from executorch.exir import to_edge as convert

    return convert(exported_program).exported_program()


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    program = program.run_decompositions()
    return program


def run_pass(program):
    return to_edge(program) or program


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
