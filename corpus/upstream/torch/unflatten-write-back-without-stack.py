# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# unflatten breaks crash/exception: RuntimeError: Unable to find nn_module_stack for node
# copy__default
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = torch.nn.Module()
        self.layers.add_module("10", torch.nn.Module())
        getattr(self.layers, "10").register_buffer("total", torch.tensor([1.875]))

    def forward(self, x):
        getattr(self.layers, "10").total.copy_(x)
        return ()


x = torch.tensor([1.0])
program = torch.export.export(Model(), (x,)).run_decompositions()
try:
    program = torch.export.export(torch.export.unflatten(program), (x,))
except Exception:
    assert "RuntimeError: Unable to find" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
