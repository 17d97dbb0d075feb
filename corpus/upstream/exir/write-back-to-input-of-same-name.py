# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# insert_write_back_for_buffers_pass breaks result/input-mutation: expected user input 0 after the
# call to have 1.0 at element 0, found 1.75; 1 of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import torch
from executorch import exir
from executorch.exir.passes.insert_write_back_for_buffers_pass import insert_write_back_for_buffers_pass


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("x", torch.tensor([1.0]))

    def forward(self, x, y):
        self.x.copy_(y)
        return ()


x = torch.tensor([1.0])
y = torch.tensor([1.75])
program = torch.export.export(Model(), (x, y))
program = exir.to_edge(program).exported_program()
module = copy.deepcopy(program.module())
expected = x.clone()
module(expected, y.clone())
insert_write_back_for_buffers_pass(program)
module = copy.deepcopy(program.module())
actual = x.clone()
module(actual, y.clone())
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
except AssertionError as error:
    print("FAULT result/input-mutation", error, sep="\n")
    sys.exit(1)
