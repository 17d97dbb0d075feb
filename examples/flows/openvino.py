"""A flow of one's own: `fxsmith fuzz examples/flows/openvino.py:flow --out out`."""

import sys

import fxsmith
import torch

sys.modules["openvino_telemetry"] = None  # Without that package, OpenVINO reports to nobody.
import openvino  # noqa: E402

LIMITS = ["No conversion rule", "not support", "n't support", "Unsupported", "unsupported"]
LIMITS += ["Unexpected value of"]


def takes_only_tensors(program):
    args, kwargs = program.example_inputs
    return bool(args) and not kwargs and all(map(torch.is_tensor, args))


@fxsmith.declare(runtime="openvino", standalone=True, changes={"precision": 1e-4})
@fxsmith.declare(requires={"no_mutation": True, "dtypes": "float32", "checks": takes_only_tensors})
@fxsmith.declare(refusals=[f"Exception: {limit}" for limit in LIMITS])
def flow(program):
    settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
    model = openvino.compile_model(openvino.convert_model(program), "CPU", settings)
    names = program.graph_signature.user_inputs  # It drops those that nothing reads.
    read = [next(at for at, name in enumerate(names) if name in it.names) for it in model.inputs]
    return lambda *inputs: model([inputs[at].detach().numpy() for at in read]).to_tuple()
