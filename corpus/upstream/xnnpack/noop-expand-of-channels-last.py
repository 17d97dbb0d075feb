# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# RemoveNoopExpandCopyPass breaks layout/dim-order: expected output 0 to be laid out as
# f32[1,2,1,2], found f32[1,2,1,2]{4,1,4,2}
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.xnnpack._passes.remove_noop_expand_copy_pass import RemoveNoopExpandCopyPass


class Model(torch.nn.Module):
    def forward(self, x):
        return x.expand([1, -1, 1, 2])


x = torch.tensor(
    [[[[1.0, 0.5625]], [[0.6875, 1.6875]]]]
).clone(memory_format=torch.channels_last)
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program)
program = edge.exported_program()
expected = program.module()(x)
program = edge.transform([RemoveNoopExpandCopyPass()]).exported_program()
actual = program.module()(x)
if actual.squeeze().dim_order() != expected.squeeze().dim_order():
    print("FAULT layout/dim-order", f"expected {expected.squeeze().dim_order()}, found {actual.squeeze().dim_order()}", sep="\n")
    sys.exit(1)
