# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable_with_folding breaks crash/exception: RuntimeError: Cannot call storage_offset() on tensor
# with symbolic sizes/strides
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import torch.ao.quantization.fx._decomposed
import traceback


aten = torch.ops.aten


class Model(torch.nn.Module):
    def forward(self, x):
        dequantize_per_tensor = torch.ops.quantized_decomposed.dequantize_per_tensor.default(
            x, 0.125, 3, 0, 255, torch.uint8
        )
        slice_1 = aten.slice.Tensor(dequantize_per_tensor, 1, 0, 1)
        quantize_per_tensor = torch.ops.quantized_decomposed.quantize_per_tensor.default(
            slice_1, 0.125, 3, 0, 255, torch.uint8
        )
        return quantize_per_tensor


def example_inputs():
    x = torch.tensor([[1], [0], [0], [0]], dtype=torch.uint8)
    return (x,), {}


DYNAMIC_SHAPES = {"x": {0: torch.export.Dim.AUTO(min=2, max=8)}}


def to_edge(exported_program):
    from executorch.exir import to_edge as convert

    return convert(exported_program).exported_program()


def portable_with_folding(exported_program):
    from executorch.exir import ExecutorchBackendConfig, to_edge

    config = ExecutorchBackendConfig(do_quant_fusion_and_const_prop=True)
    return to_edge(exported_program).to_executorch(config)


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    return program


def run_pass(program):
    return portable_with_folding(program)


def problems(run_pass):
    program = export()
    try:
        run_pass(program)
    except BaseException as error:
        traceback.print_exc()
        while error.__cause__:
            error = error.__cause__
        if type(error).__name__ != 'RuntimeError':
            raise
        yield repr(error)


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print('FAULT crash/exception', problem, sep="\n")
    sys.exit(1)
