# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# ConstPropPass breaks result/random: expected output 0 to vary with the seed, found it the same in
# 16 runs
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.exir.passes.const_prop_pass import ConstPropPass


class Model(torch.nn.Module):
    def forward(self):
        return torch.ops.aten.randint.low(0, 10, [])


def values_differ(expected, actual, atol=0, element=None):
    """NaN and infinity equal only themselves."""
    if not all(isinstance(v, torch.Tensor | int | float | complex) for v in (expected, actual)):
        return torch.is_tensor(expected) or torch.is_tensor(actual) or expected != actual
    was, now = (torch.as_tensor(v, dtype=torch.cdouble).resolve_conj() for v in (expected, actual))
    if was.shape != now.shape:
        return True
    close = torch.view_as_real(now).isclose(torch.view_as_real(was), 0, atol, True).all(-1)
    if not atol and torch.is_tensor(expected) and expected.dtype == torch.int64:
        close &= expected == actual  # Doubles merge large integers.
    return not (close if element is None else close.flatten()[element]).all()


def fixed_draws(expected, actual):
    varies = [any(values_differ(runs[0], run) for run in runs) for runs in (expected, actual)]
    if varies == [True, False]:
        yield "it no longer depends on the seed"


program = torch.export.export(Model(), ())
edge = exir.to_edge(program, compile_config=exir.EdgeCompileConfig(_check_ir_validity=False))
program = edge.exported_program()


def draws(program):
    for seed in range(1, 17):
        torch.manual_seed(seed)
        drawn = program.module()()
        yield drawn


expected = list(draws(program))
program = edge.transform([ConstPropPass()]).exported_program()
actual = list(draws(program))
for problem in fixed_draws(expected, actual):
    print("FAULT result/random", problem, sep="\n")
    sys.exit(1)
