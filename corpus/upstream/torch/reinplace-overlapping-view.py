# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# reinplace breaks result/values: expected output 0 to have -1 at element 1, found 1; 4 of 6
# elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import torch
from torch.fx.passes.reinplace import reinplace


class Model(torch.nn.Module):
    def forward(self, x):
        clone = torch.clone(x)
        as_strided = torch.as_strided(clone, [2, 1, 3], [1, 1, 1])
        return torch.neg(as_strided)


x = torch.tensor([[3, 1], [1, 3]], dtype=torch.int32)
program = torch.export.export(Model(), (x,)).run_decompositions()
expected = program.module()(x)
state, rest = (copy.deepcopy({k: v.detach() if torch.is_tensor(v) else v for k, v in {**program.constants, **program.state_dict}.items()}), iter(torch.utils._pytree.tree_leaves(program.example_inputs)))
specs = program.graph_signature.input_specs
samples = [state[spec.target] if spec.target else next(rest) for spec in specs]
reinplace(program.graph_module, *samples)
actual = program.module()(x)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
