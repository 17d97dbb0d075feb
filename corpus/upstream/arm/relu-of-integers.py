# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-int breaks crash/exception: ValueError: TOSA-1.0+INT doesn't support tensor
# TosaArg(name='aten_clamp_default', dtype=FP32, shape=(1,))
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
import traceback
from executorch import exir
from executorch.backends.arm.quantizer import TOSAQuantizer, get_symmetric_quantization_config
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from executorch.backends.arm.tosa.partitioner import TOSAPartitioner
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.relu(x)


x = torch.tensor([1], dtype=torch.int32)
program = torch.export.export(Model(), (x,))
config = get_symmetric_quantization_config(is_per_channel=False)
quantizer = TOSAQuantizer(TosaCompileSpec("TOSA-1.0+INT")).set_global(config)
prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
prepared(x)
program = torch.export.export(convert_pt2e(prepared), (x,))
try:
    partitioner = TOSAPartitioner(TosaCompileSpec("TOSA-1.0+INT"))
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    edge = exir.to_edge_transform_and_lower(program, None, [partitioner], compile_config=config)
    lowered = edge.exported_program().module()
except Exception:
    assert "ValueError" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
