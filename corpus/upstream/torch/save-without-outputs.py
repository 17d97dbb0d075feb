# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# save_load breaks crash/exception: ValueError: not enough values to unpack (expected 2, got 0)
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import io
import torch
import traceback


class Model(torch.nn.Module):
    def forward(self):
        return ()


program = torch.export.export(Model(), ())
try:
    archive = io.BytesIO()
    torch.export.save(program, archive)
    archive.seek(0)
    program = torch.export.load(archive)
except Exception:
    assert "ValueError: not enough values to unpack" in traceback.format_exc()
    print("FAULT crash/exception", traceback.format_exc(), sep="\n")
    sys.exit(1)
