# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# constant_prop_pass breaks signature/input-order: expected this constant before every user input
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.exir.passes.constant_prop_pass import constant_prop_pass


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bias = torch.nn.Parameter(torch.tensor([[0.125]]))
        self.table_12 = torch.tensor([1.625])

    def forward(self, option, x):
        permute = torch.permute(self.bias, [1, 0])
        return torch.addmm(self.table_12, x, permute)


def misordered_specs(program):
    for specs in program.graph_signature.input_specs, program.graph_signature.output_specs:
        is_user = [spec.kind.name in ("USER_INPUT", "USER_OUTPUT") for spec in specs]
        if is_user != sorted(is_user):
            yield f"the user's own do not come last: {[spec.kind.name for spec in specs]}"


x = torch.tensor([[1.0]])
program = torch.export.export(Model(), (0.5, x))
program = exir.to_edge(program).exported_program()
assert not any(misordered_specs(program))
program = constant_prop_pass(program)
for problem in misordered_specs(program):
    print("FAULT signature/input-order", problem, sep="\n")
    sys.exit(1)
