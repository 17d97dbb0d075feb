import pytest
import torch
from torch.nn import functional

from fxsmith.worker.comparison import Comparison

SPECIAL = torch.tensor([0.0, -0.0, 1.0, float("nan"), float("inf"), -float("inf"), 3e38, 1e-45])
GENERATOR = torch.Generator().manual_seed(0)
SMALL = torch.randn(4, 64, generator=GENERATOR)
# Its rows nearly cancel against a vector of ones.
CANCELLING = torch.cat([SMALL * 1e4, -SMALL * 1e4 + SMALL.flip(1)], 1)


def rules_broken(before, after, x, **changes):
    def exported(function):
        module = type("Model", (torch.nn.Module,), {"forward": lambda self, x: function(x)})()
        return torch.export.export(module, (x,))

    comparison = Comparison(exported(before), exported(after), changes)
    return [difference.rule for difference in comparison.differences()]


def softmax_by_hand(x):
    powers = (x - x.amax(1, keepdim=True)).exp()
    return powers / powers.sum(1, keepdim=True)


def topk_from_the_end(x):
    values, indices = x.flip(0).topk(2)
    return values, len(x) - 1 - indices


SOUND = {
    "reassociated": (lambda x: (x + 1e4) - 1e4, lambda x: x + 0, SMALL),
    "summed in another order": (
        lambda x: x.sum(1),
        lambda x: x.flip(1).cumsum(1)[:, -1] * 1,
        CANCELLING,
    ),
    "product as a sum": (
        lambda x: x @ x.new_ones(128),
        lambda x: x.double().sum(1).float(),
        CANCELLING,
    ),
    "softmax in half": (lambda x: x.softmax(1), softmax_by_hand, SMALL.half() * 8),
    "gelu's tail": (functional.gelu, lambda x: x * 0.5 * (1 + (x * 0.5**0.5).erf()), SMALL * 4),
    "jump after rounding": (
        lambda x: (x / 49).floor(),
        lambda x: (x * (1 / 49)).floor(),
        torch.arange(9.0).double() * 49,
    ),
    "comparison after rounding": (lambda x: x / 10 * 10 == x, lambda x: x == x, SMALL),
    "tied indices": (lambda x: tuple(x.topk(2)), topk_from_the_end, torch.tensor([1, 3, 3, 3])),
    "special values": (lambda x: x * 2 - x, lambda x: x + 0, SPECIAL),
    "special values moved": (lambda x: x.flip(0).flip(0), lambda x: x.clone(), SPECIAL),
    "draws in another order": (
        lambda x: (torch.rand(3), torch.rand(4)),
        lambda x: (torch.rand(4), torch.rand(3))[::-1],
        SMALL,
    ),
}
WRONG = {
    "a double's constant rounded": (
        lambda x: x * 0.1,
        lambda x: x * 0.10000000149011612,
        SMALL.double(),
        "result/values",
    ),
    "one unit where nothing rounds": (
        lambda x: x.relu(),
        lambda x: x.relu() * (1 + 2**-23),
        SMALL,
        "result/values",
    ),
    "a lossy cast dropped": (
        lambda x: x.half().float(),
        lambda x: x.clone(),
        SMALL,
        "result/values",
    ),
    "ties rounded up": (
        lambda x: x.round(),
        lambda x: (x + 0.5).floor(),
        torch.tensor([0.5, 1.5]),
        "result/values",
    ),
    "large integers": (lambda x: x + 1, lambda x: x + 2, torch.tensor([2**60]), "result/values"),
    "gelu approximated": (
        functional.gelu,
        lambda x: functional.gelu(x, approximate="tanh"),
        SMALL,
        "result/values",
    ),
    "NaN from nowhere": (lambda x: x * x, lambda x: (2 * x.log()).exp(), SMALL, "result/values"),
    "infinity lost": (
        lambda x: x.clone(),
        lambda x: x.clamp(-1e9, 1e9),
        SPECIAL[4:6],
        "result/values",
    ),
    "shape": (lambda x: x.sum(0), lambda x: x.sum(0, keepdim=True), SMALL, "result/shape"),
    "input kept": (
        lambda x: x.add_(1).sum(),
        lambda x: (x + 1).sum(),
        SMALL,
        "result/input-mutation",
    ),
    "draws merged": (
        lambda x: (torch.rand(3), torch.rand(3)),
        lambda x: (torch.rand(3),) * 2,
        SMALL,
        "result/random",
    ),
    "index out of range": (
        lambda x: x[x],
        lambda x: x[x + 5],
        torch.arange(3),
        "result/fails-to-run",
    ),
}


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_rewrite_raises_no_alarm(name):
    assert rules_broken(*SOUND[name], dim_order="free") == []


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_rewrite_is_seen(name):
    *arguments, rule = WRONG[name]
    assert rules_broken(*arguments) == [rule]


def test_a_declared_tolerance_is_a_share_of_the_largest_result():
    rewrite = (lambda x: x.clone(), lambda x: (x * 8).round() / 8, SMALL)
    assert rules_broken(*rewrite, tolerance=0.05) == []
    assert rules_broken(*rewrite, tolerance=0.001) == ["result/values"]


class KeepsThenOverwrites(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.kept = torch.nn.Buffer(torch.zeros(2))

    def forward(self, x, y):
        self.kept.copy_(x)
        x.copy_(y)
        return self.kept


def test_an_input_that_is_stored_and_returned_is_read_before_it_is_overwritten():
    before = torch.export.export(KeepsThenOverwrites(), (torch.ones(2), torch.full([2], 5.0)))
    after = before.run_decompositions()
    assert Comparison(before, after, {}).differences() == []
    assert after.module()(torch.ones(2), torch.full([2], 5.0)).tolist() == [1, 1]


def test_an_output_may_take_the_order_that_its_metadata_always_had():
    def norm(x):
        statistics = x.new_zeros(2), x.new_ones(2)
        return torch.ops.aten._native_batch_norm_legit_no_training(
            x, None, None, *statistics, 0.1, 1e-9
        )[0]

    x = SMALL[:3, :8].reshape(3, 4, 2).contiguous().transpose(1, 2)
    assert norm(x).is_contiguous(), "the kernel now agrees with its metadata"
    assert rules_broken(norm, lambda x: x * 1, x) == []
    reversed_in_memory = lambda x: x.permute(2, 1, 0).contiguous().permute(2, 1, 0)  # noqa: E731
    assert rules_broken(norm, reversed_in_memory, x) == ["layout/dim-order"]
