# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# FuseDuplicateUsersPass breaks result/random: expected output 1 and output 0 to be separate draws,
# found them equal in 16 runs
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.transforms.fuse_duplicate_users_pass import FuseDuplicateUsersPass


class Model(torch.nn.Module):
    def forward(self, x):
        rand_like = torch.rand_like(x, pin_memory=False)
        rand_like_1 = torch.rand_like(x, pin_memory=False)
        return rand_like, rand_like_1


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


def tied_draws(expected, actual):
    differs = [any(values_differ(*pair) for pair in runs) for runs in (expected, actual)]
    if differs == [True, False]:
        yield "it is no longer a draw of its own"


x = torch.tensor([1.0])
program = torch.export.export(Model(), (x,))
edge = exir.to_edge(program, compile_config=exir.EdgeCompileConfig(_check_ir_validity=False))
program = edge.exported_program()


def draws(program):
    for seed in range(1, 17):
        torch.manual_seed(seed)
        drawn = program.module()(x)[1]
        torch.manual_seed(seed)
        other = program.module()(x)[0]
        yield (drawn, other)


expected = list(draws(program))
program = edge.transform([FuseDuplicateUsersPass()]).exported_program()
actual = list(draws(program))
for problem in tied_draws(expected, actual):
    print("FAULT result/random", problem, sep="\n")
    sys.exit(1)
