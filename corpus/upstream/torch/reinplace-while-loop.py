# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# reinplace breaks crash/exception: AttributeError: 'NoneType' object has no attribute
# 'ignore_fresh_unbacked_symbols'
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import torch
import traceback
from torch.fx.passes.reinplace import reinplace


class Model(torch.nn.Module):
    def forward(self, x, y):
        def while_loop_cond_graph(arg, arg_1):
            lt = torch.ops.aten.lt.Scalar(arg, 3)
            return lt

        def while_loop_body_graph(arg_2, arg_1_1):
            add = torch.ops.aten.add.Tensor(arg_2, 1)
            neg = torch.ops.aten.neg.default(arg_1_1)
            return (add, neg)

        getitem, _ = torch.while_loop(while_loop_cond_graph, while_loop_body_graph, (y, x))
        return getitem


x = torch.tensor([[[[1.0, 0.6875], [0.5625, 1.6875]], [[0.3125, -0.5625], [-1.125, -1.8125]]]])
y = torch.tensor(1)
program = torch.export.export(Model(), (x, y)).run_decompositions()
try:
    state, rest = (copy.deepcopy({k: v.detach() if torch.is_tensor(v) else v for k, v in {**program.constants, **program.state_dict}.items()}), iter(torch.utils._pytree.tree_leaves(program.example_inputs)))
    specs = program.graph_signature.input_specs
    samples = [state[spec.target] if spec.target else next(rest) for spec in specs]
    program = reinplace(program.graph_module, *samples)
except Exception:
    assert "AttributeError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
