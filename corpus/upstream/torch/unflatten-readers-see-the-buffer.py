# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# unflatten breaks layout/dim-order: expected output 0 to be laid out as f32[2,2], found
# f32[2,2]{1,2}
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import torch


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer(
            "cache", torch.tensor([[0.3125, -1.5625], [0.25, -0.875]]), persistent=False
        )

    def forward(self, x):
        permute = torch.permute(x, [-1, 0])
        permute_1 = torch.permute(permute, [-1, 0])
        self.cache.copy_(permute)
        return permute_1


x = torch.tensor([[1.0, 0.6875], [0.5625, 1.6875]])
program = torch.export.export(Model(), (x,)).run_decompositions()
module = copy.deepcopy(program.module())
expected = module(x.clone())
program = torch.export.export(torch.export.unflatten(program), (x,))
module = copy.deepcopy(program.module())
actual = module(x.clone())
if actual.squeeze().dim_order() != expected.squeeze().dim_order():
    print("FAULT layout/dim-order", f"expected {expected.squeeze().dim_order()}, found {actual.squeeze().dim_order()}", sep="\n")
    sys.exit(1)
