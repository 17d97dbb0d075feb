# Seen with PyTorch 2.14.1+cu130.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# flow breaks crash/exception: RuntimeError: Exception from src/core/src/runtime/tensor.cpp:124:
# Check 'is_pointer_representable(element_type)' failed at [...]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch.nn.functional as F
import traceback
import torch
sys.modules['openvino_telemetry'] = None
import openvino


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.w = torch.tensor([-1.8125, 0.5])

    def forward(self, x):
        y = F.leaky_relu(self.w, 2)
        return torch.add(x, y)


x = torch.tensor([1.0, 0.6875])
program = torch.export.export(Model(), (x,))
try:
    settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
    model = openvino.compile_model(openvino.convert_model(program), "CPU", settings)
    names = program.graph_signature.user_inputs
    read = [next((at for at, name in enumerate(names) if name in it.names)) for it in model.inputs]
    lowered = lambda *inputs: model([inputs[at].detach().numpy() for at in read]).to_tuple()
except Exception:
    assert "RuntimeError: Exception from" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
