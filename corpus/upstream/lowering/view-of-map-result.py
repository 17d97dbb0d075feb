# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# to_executorch breaks crash/exception: Exception: Guard shape_dynamism_eq_base failed.  Expected to
# see value True, but saw value False.
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch import exir
from executorch.exir import ExecutorchBackendConfig


class Model(torch.nn.Module):
    def forward(self, x, y):
        def body_graph(arg):
            mul = torch.ops.aten.mul.Tensor(arg, 0)
            return (mul,)

        (getitem,) = torch._higher_order_ops.map(body_graph, x)
        view = torch.ops.aten.view.default(getitem, [-1])
        return torch.ops.aten.add.Tensor(view, y)


x = torch.tensor(
    [
        [[1.0, 0.6875, 0.5625], [1.6875, 0.3125, -0.5625]],
        [[-1.125, -1.8125, 1.8125], [1.0625, 0.6875, -1.125]]
    ]
)
y = torch.tensor([1.75])
program = torch.export.export(Model(), (x, y))
edge = exir.to_edge(program)
program = edge.exported_program()
try:
    lowered = edge.to_executorch(ExecutorchBackendConfig())
except Exception:
    assert "Exception: Guard" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
