# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack-int8 breaks result/fails-to-run: on the runtime: [XNNCompiler.cpp:1314] Failed to create
# depthwise convolution node 4 with code: xnn_status_invalid_parameter
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import importlib.util
import multiprocessing
import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bias_5 = torch.nn.Parameter(
            torch.tensor([[[[-2.0], [-1.8125], [-2.0]]], [[[0.0625], [1.9375], [0.8125]]]])
        )
        self.weight = torch.nn.Parameter(torch.tensor([0.0625, 0.6875]))

    def forward(self, x, y):
        conv2d = torch.conv2d(x, self.bias_5, self.weight, [2, 2], [0, 0], [1, 2], 2)
        conv2d_1 = torch.conv2d(y, self.bias_5, self.weight, [2, 2], [0, 0], [1, 2], 2)
        return conv2d, conv2d_1


x = torch.linspace(0.5, 2, 36).reshape([2, 2, 3, 3])
y = torch.linspace(0.5, 2, 36).reshape([2, 2, 3, 3])
program = torch.export.export(Model(), (x, y))
importlib.import_module("executorch.extension.pybindings.portable_lib")
importlib.import_module("executorch.kernels.quantized")
config = xnnpack_quantizer.get_symmetric_quantization_config(is_per_channel=False, is_dynamic=False)
quantizer = xnnpack_quantizer.XNNPACKQuantizer().set_global(config)
prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
prepared(x, y)
program = torch.export.export(convert_pt2e(prepared), (x, y))
lowered = to_edge_transform_and_lower(program, partitioner=[XnnpackPartitioner()]).to_executorch()


def run(program):
    loaded = Runtime.get().load_program(lowered.buffer)
    method = loaded.load_method("forward")
    method.execute([x, y])
    method.execute([x, y])


child = multiprocessing.get_context("fork").Process(target=run, args=[program])
child.start()
child.join()
if child.exitcode != 0:
    print("FAULT result/fails-to-run", f"it ends with status {child.exitcode}", sep="\n")
    sys.exit(1)
