"""What upstream's lowerings say that they do not take, written as `refusals` are declared."""

EMITTER = [
    "RuntimeError: Missing out variants",
    "InternalError: does not fit in 64 bits",  # A size without an upper bound.
    "RuntimeError: is not supported for ExecuTorch",
    "InternalError: Unsupported control flow operator",
    "RuntimeError: Multiple outputs are not supported",
    "RuntimeError: Emitting map with more than one mapped args",
    "InternalError: is not yet supported in the emitter",
]
# Its verifiers turn down the operators, dtypes and dim orders that the runtime lacks.
TO_EDGE = [
    "SpecViolationError: is not in Core ATen opset",
    "SpecViolationError: mismatched dtypes",
    "AssertionError: Failed to map a given dim_order",
    "AssertionError: Failed to generate dim_order",
]
ONNX = ["DispatchError"]
# Any flow may be built on any of them.
FLOWS = ["Refusal", *EMITTER, *TO_EDGE, *ONNX]
# No partitioner has promised anything yet.
QUANTISERS = [
    "Exception: not supported",
    "Exception: nsupported",
    "AssertionError: Expecting input to have dtype",
]
