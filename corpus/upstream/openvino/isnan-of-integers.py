# Seen with PyTorch 2.14.1+cu130.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# flow breaks crash/exception: OpConversionFailure: Check 'false' failed at
# src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed [...]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import traceback
import torch
sys.modules['openvino_telemetry'] = None
import openvino


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.isnan(x)


x = torch.tensor([1, 0], dtype=torch.int32)
program = torch.export.export(Model(), (x,))
try:
    settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
    model = openvino.compile_model(openvino.convert_model(program), "CPU", settings)
    read = [program.graph_signature.user_inputs.index(it.node.friendly_name) for it in model.inputs]
    lowered = lambda *inputs: model([inputs[at].detach().numpy() for at in read]).to_tuple()
except Exception:
    assert "OpConversionFailure: Check" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
