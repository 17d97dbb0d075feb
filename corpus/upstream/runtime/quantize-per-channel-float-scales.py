# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack-int8 breaks result/fails-to-run: on the runtime: [op_quantize.cpp:427] In function
# quantize_per_channel_out(), assert failed (scale.scalar_type() == ScalarType::Double): [...]
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import importlib.util
import multiprocessing
import torch
import torch.ao.quantization.fx._decomposed
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Model(torch.nn.Module):
    def forward(self, x, y, z):
        return torch.ops.quantized_decomposed.quantize_per_channel.default(
            z, y, x, 2, -128, 127, torch.int8
        )


x = torch.tensor([1, 0, 0, 0])
y = torch.tensor([1.75, -1.75, 2.0, 0.25])
z = torch.tensor([[[1.25, 2.0, -0.9375, 1.375]], [[-0.6875, -0.6875, -0.5, -0.625]]])
program = torch.export.export(Model(), (x, y, z))
importlib.import_module("executorch.extension.pybindings.portable_lib")
importlib.import_module("executorch.kernels.quantized")
config = xnnpack_quantizer.get_symmetric_quantization_config(is_per_channel=False, is_dynamic=False)
quantizer = xnnpack_quantizer.XNNPACKQuantizer().set_global(config)
prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
prepared(x, y, z)
program = torch.export.export(convert_pt2e(prepared), (x, y, z))
lowered = to_edge_transform_and_lower(program, partitioner=[XnnpackPartitioner()]).to_executorch()


def run(program):
    loaded = Runtime.get().load_program(lowered.buffer)
    method = loaded.load_method("forward")
    method.execute([x, y, z])
    method.execute([x, y, z])


child = multiprocessing.get_context("fork").Process(target=run, args=[program])
child.start()
child.join()
if child.exitcode != 0:
    print("FAULT result/fails-to-run", f"it ends with status {child.exitcode}", sep="\n")
    sys.exit(1)
