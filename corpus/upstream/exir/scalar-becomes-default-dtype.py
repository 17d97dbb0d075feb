# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# to_edge breaks result/dtype: expected output 0 to be bf16[], found f32[]
import sys

sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import contextlib
import torch
from executorch.exir import to_edge as convert


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.div(x, 2.0)


def causes_of(error):
    """The error, then what it was raised from: pass managers wrap what a pass raises."""
    chain = [error]
    while chain[-1].__cause__ is not None and chain[-1].__cause__ not in chain:
        chain.append(chain[-1].__cause__)
    return chain


def is_refusal(error, refusals):
    return any(
        kind.strip().rpartition(".")[2] in [base.__name__ for base in type(cause).__mro__]
        and text.strip() in str(cause)
        for kind, _, text in (refusal.partition(":") for refusal in refusals)
        for cause in causes_of(error)
    )


@contextlib.contextmanager
def gone_if_refused(refusals):
    try:
        yield
    except Exception as error:
        if not is_refusal(error, refusals):
            raise
        print(f"gone: the pass now refuses this program with {error!r}")
        sys.exit(0)


x = torch.tensor(1.0, dtype=torch.bfloat16)
program = torch.export.export(Model(), (x,)).run_decompositions()
expected = program.module()(x)
with gone_if_refused(
    [
        "SpecViolationError: is not in Core ATen opset",
        "SpecViolationError: mismatched dtypes",
        "AssertionError: Failed to map a given dim_order",
        "AssertionError: Failed to generate dim_order",
    ]
):
    program = convert(program).exported_program()
actual = program.module()(x)
if actual.dtype != expected.dtype:
    print("FAULT result/dtype", f"expected {expected.dtype}, found {actual.dtype}", sep="\n")
    sys.exit(1)
