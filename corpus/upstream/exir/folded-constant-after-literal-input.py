# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# constant_prop_pass breaks signature/input-order: expected this constant before every user input
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

from executorch import exir
import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bias = torch.nn.Parameter(torch.tensor([[0.125]]))
        self.table_12 = torch.tensor([1.625])

    def forward(self, option, x):
        permute = aten.permute.default(self.bias, [1, 0])
        addmm = aten.addmm.default(self.table_12, x, permute)
        return addmm


def example_inputs():
    x = torch.tensor([[1.0]])
    return (0.5, x), {}


DYNAMIC_SHAPES = None


def misordered_specs(program):
    for specs in program.graph_signature.input_specs, program.graph_signature.output_specs:
        is_user = [spec.kind.name in ("USER_INPUT", "USER_OUTPUT") for spec in specs]
        if is_user != sorted(is_user):
            yield f"the user's own do not come last: {[spec.kind.name for spec in specs]}"


from executorch.exir.passes.constant_prop_pass import (
    constant_prop_pass as constant_prop_pass_under_test,
)


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    program = exir.to_edge(program, compile_config=config).exported_program()
    return program


def run_pass(program):
    return constant_prop_pass_under_test(program) or program


def problems(run_pass):
    yield from misordered_specs(run_pass(export()))


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT signature/input-order", problem, sep="\n")
    sys.exit(1)
