# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# reinplace breaks crash/exception: AttributeError: 'float' object has no attribute 'meta'
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import torch
import traceback
from torch.fx.passes.reinplace import reinplace


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.add(2.0, x)


x = torch.tensor([1.0])
program = torch.export.export(Model(), (x,)).run_decompositions()
try:
    state, rest = (copy.deepcopy({k: v.detach() if torch.is_tensor(v) else v for k, v in {**program.constants, **program.state_dict}.items()}), iter(torch.utils._pytree.tree_leaves(program.example_inputs)))
    specs = program.graph_signature.input_specs
    samples = [state[spec.target] if spec.target else next(rest) for spec in specs]
    program = reinplace(program.graph_module, *samples)
except Exception:
    assert "AttributeError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
