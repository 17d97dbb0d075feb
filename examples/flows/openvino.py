"""A flow of one's own: `fxsmith fuzz examples/flows/openvino.py:flow --out out`."""

import sys

import fxsmith
import torch

sys.modules["openvino_telemetry"] = None  # Without that package, OpenVINO reports to nobody.
import openvino  # noqa: E402

SETTINGS = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}


@fxsmith.declare(
    runtime="openvino",
    requires={"no_mutation": True, "dtypes": ["float32"]},
    refusals=["OpConversionFailure: No conversion rule found"],
)
def flow(program):
    args, kwargs = program.example_inputs
    if kwargs or not args or not all(map(torch.is_tensor, args)):
        raise fxsmith.Refusal("this flow takes only tensors, by position")
    model = openvino.Core().compile_model(openvino.convert_model(program), "CPU", SETTINGS)
    return lambda *inputs: model([tensor.detach().numpy() for tensor in inputs]).to_tuple()
