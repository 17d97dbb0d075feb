# Seen with PyTorch 2.14.1+cu130.
#
# save_load breaks crash/exception: ValueError: not enough values to unpack (expected 2, got 0)
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import io
import torch


class Model(torch.nn.Module):
    def forward(self):
        return ()


def example_inputs():
    return (), {}


DYNAMIC_SHAPES = None


def save_load(exported_program):
    archive = io.BytesIO()
    torch.export.save(exported_program, archive)
    archive.seek(0)
    return torch.export.load(archive)


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    return program


def run_pass(program):
    return save_load(program) or program


def problems(run_pass):
    program = export()
    try:
        run_pass(program)
    except BaseException as error:
        traceback.print_exc()
        while error.__cause__:
            error = error.__cause__
        if type(error).__name__ != "ValueError":
            raise
        yield repr(error)


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT crash/exception", problem, sep="\n")
    sys.exit(1)
