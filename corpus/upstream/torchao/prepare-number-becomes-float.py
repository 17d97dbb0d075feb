# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# prepare_pt2e breaks result/dtype: expected output 0 to be i16[], found f32[]
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from torchao.quantization.pt2e.quantize_pt2e import prepare_pt2e


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.add(x, 1)


def eight_bit_quantizer(program):
    """XNNPACK's, but with observers that export can trace and that clip nothing."""
    import dataclasses

    from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
    from torchao.quantization.pt2e import MinMaxObserver

    config = xnnpack_quantizer.get_symmetric_quantization_config()
    observer = MinMaxObserver.with_args(eps=2**-12)
    spec = dataclasses.replace(config.input_activation, observer_or_fake_quant_ctr=observer)
    config = dataclasses.replace(config, input_activation=spec, output_activation=spec)
    quantizer = xnnpack_quantizer.XNNPACKQuantizer().set_global(config)
    # These take seconds to export, and are for batch norms that are still being trained.
    quantizer.SUPPORTED_PATTERNS = [p for p in quantizer.SUPPORTED_PATTERNS if not p.is_qat]
    return quantizer


x = torch.tensor(1, dtype=torch.int16)
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
module = program.module(check_guards=False)
prepare_pt2e(module, quantizer=eight_bit_quantizer(program))
program = torch.export.export(module, (x,))
actual = program.module()(x)
if actual.dtype != expected.dtype:
    print("FAULT result/dtype", f"expected {expected.dtype}, found {actual.dtype}", sep="\n")
    sys.exit(1)
