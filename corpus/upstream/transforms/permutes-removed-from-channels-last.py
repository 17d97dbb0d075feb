# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# RemovePermutesAroundElementwiseOps breaks layout/dim-order: expected output 0 to be laid out as
# f32[1,2,2,2], found f32[1,2,2,2]{8,1,4,2}
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.transforms.remove_permutes_around_elementwise_ops import RemovePermutesAroundElementwiseOps


class Model(torch.nn.Module):
    def forward(self, b_total, y):
        permute = torch.permute(y, [0, 2, 3, 1])
        mul = torch.mul(permute, b_total)
        return torch.permute(mul, [0, 3, 1, 2])


b_total = torch.tensor([[[[0.125, -1.8125], [-0.4375, -0.3125]]]])
y = torch.tensor(
    [[[[1.75, 2.0], [-0.125, 0.3125]], [[-1.75, 0.25], [-1.625, 0.75]]]]
).clone(memory_format=torch.channels_last)
program = torch.export.export(Model(), (b_total, y))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(b_total, y)
program = edge.transform([RemovePermutesAroundElementwiseOps()]).exported_program()
actual = program.module()(b_total, y)
if actual.squeeze().dim_order() != expected.squeeze().dim_order():
    print("FAULT layout/dim-order", f"expected {expected.squeeze().dim_order()}, found {actual.squeeze().dim_order()}", sep="\n")
    sys.exit(1)
