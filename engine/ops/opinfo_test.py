"""Inference and kernels against the installed PyTorch, on the calls that its OpInfo samples make.

FXSMITH_OPINFO=full takes every sample in every dtype, which needs minutes. FXSMITH_OPINFO_SEED
draws another selection and other values.
"""

import contextlib
import os
import random
import warnings
from collections import defaultdict
from unittest import mock

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_map_only

from .calls_testing import (
    Call,
    assert_none,
    copied,
    inference_faults,
    kernel_faults,
    listed_operators,
    tensors_in,
)

FULL = os.environ.get("FXSMITH_OPINFO") == "full"
SEED = int(os.environ.get("FXSMITH_OPINFO_SEED", "0"))
SAMPLES_OF_AN_OPINFO = 3
CALLS_OF_AN_OPERATOR = 150 if FULL else 10
MOST_ELEMENTS = 5000
OTHER_DTYPES = [
    *(torch.bool, torch.uint8, torch.int32, torch.int64),
    *(torch.float16, torch.bfloat16, torch.float64, torch.complex64),
]
STORABLE = {torch.float32, torch.int8, torch.int16, *OTHER_DTYPES}
# Slow to sample, and made of operators that other samples reach as well.
LEFT_OUT = ("linalg.", "special.", "signal.", "masked.", "sparse.", "jiterator", "svd", "pca")


def reads(call, *dtypes):
    return any(tensor.dtype in dtypes for tensor in call.inputs())


def has_ties(call):
    return call.args[0].unique().numel() < call.args[0].numel()


# Calls that are not compared, by a part of the operator's name.
NOT_INFERRED = {
    # PyTorch lets an empty input of any rank through.
    "batch_norm": lambda call: call.args[0].dim() < 2,
    # The strides of a channels-last convolution over three axes depend on the machine.
    "conv": lambda call: (
        any(t.dim() == 5 and not t.is_contiguous() for t in call.inputs())
        or (call.args[1].dim() == 5 and not call.args[0].is_contiguous())
    ),
    "rms_norm": lambda call: reads(call, torch.complex64),
}
NOT_RUN = {
    **{name: NOT_INFERRED[name] for name in ("batch_norm", "rms_norm")},
    # There are no kernels for these.
    "attention": lambda call: len(call.args) > 4 and call.args[4] > 0,
    "logaddexp": lambda call: reads(call, torch.complex64),
    "logsumexp": lambda call: reads(call, torch.complex64),
    "upsample_bi": lambda call: reads(call, torch.uint8),
    # An input file holds no storage outside the tensor.
    "as_strided": lambda call: call.args[0].untyped_storage().nbytes() > call.args[0].nbytes,
    # PyTorch rounds the coordinates to 16 bits.
    "grid_sampler": lambda call: reads(call, torch.float16, torch.bfloat16),
    # Which of equal values it takes is unspecified.
    "kthvalue": has_ties,
    # A circular pad that also crops reads what it has just written.
    "aten.pad": lambda call: "circular" in call.args[2:] and min(call.args[1]) < 0,
}


def is_among(call, exceptions):
    return any(part in str(call.op) and holds(call) for part, holds in exceptions.items())


def is_plain(tensor):
    small = tensor.numel() <= MOST_ELEMENTS
    return type(tensor) is torch.Tensor and tensor.layout == torch.strided and small


class Recorder(TorchDispatchMode):
    """Keeps each call of a known operator, and the calls into which it decomposes."""

    def __init__(self, known):
        super().__init__()
        self.known = known
        self.calls = defaultdict(dict)

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        kwargs = kwargs or {}
        if not all(is_plain(t) and t.dtype in STORABLE for t in tensors_in((args, kwargs))):
            return func(*args, **kwargs)
        if str(func) in self.known:
            call = Call(func, *copied((args, kwargs)))
            self.calls[str(func)].setdefault(str(call), call)
        if func._can_decompose():
            inner_args, inner_kwargs = copied((args, kwargs))
            with self, contextlib.suppress(Exception):
                func.decompose(*inner_args, **inner_kwargs)
        return func(*args, **kwargs)


def chosen_samples(info, draw):
    others = [dtype for dtype in OTHER_DTYPES if dtype in info.dtypes]
    if not FULL:
        others = draw.sample(others, min(len(others), 1))
    for dtype in [torch.float32] * (torch.float32 in info.dtypes) + others:
        torch.manual_seed(draw.getrandbits(32))
        samples = list(info.sample_inputs("cpu", dtype, set_seed=False))
        yield from (
            samples if FULL else draw.sample(samples, min(len(samples), SAMPLES_OF_AN_OPINFO))
        )


def record_calls(known, draw):
    from torch.testing._internal.common_methods_invocations import op_db

    recorder = Recorder(known)
    for info in op_db:
        if info.name.startswith(LEFT_OUT) and info.name != "linalg.vector_norm":
            continue
        for sample in chosen_samples(info, draw):
            for variant in filter(None, (info.op, info.inplace_variant)):
                first = (
                    copied(sample.input) if all(map(is_plain, tensors_in(sample.input))) else None
                )
                # Without autograd, composite operators reach the recorder whole.
                with torch.inference_mode(), recorder, contextlib.suppress(Exception):
                    variant(first, *sample.args, **sample.kwargs)
    return recorder.calls


def in_another_order(call, draw):
    """The same call, with the dimensions of its tensors nested otherwise in memory."""

    def relaid(tensor):
        order = draw.sample(range(tensor.dim()), tensor.dim())
        if tensor.dim() > 3 and draw.random() < 0.5:
            order = [0, *range(2, tensor.dim()), 1]
        return torch.empty_permuted(tensor.shape, order, dtype=tensor.dtype).copy_(tensor)

    return Call(call.op, *tree_map_only(torch.Tensor, relaid, (call.args, call.kwargs)))


def draw_calls(listed):
    draw = random.Random(SEED)
    known = {name for name, op in listed.items() if "lowered" not in op.traits}
    calls = []
    for name, recorded in sorted(record_calls(known, draw).items()):
        for call in draw.sample(list(recorded.values()), min(len(recorded), CALLS_OF_AN_OPERATOR)):
            relay = "reads-layout" not in listed[name].traits and draw.random() < 0.4
            calls.append(in_another_order(call, draw) if relay else call)
    return [
        call
        for call in calls
        if call.evaluate()
        and all(is_plain(t) and t.dtype in STORABLE for t in tensors_in(call.expected))
    ]


@pytest.fixture(scope="module")
def listed(fxsmith):
    return listed_operators(fxsmith)


@pytest.fixture(scope="module")
def calls(listed):
    # For each OpInfo, PyTorch would search the whole stack and every module for its own test case.
    no_test_case = mock.patch("torch.testing._internal.common_utils.extract_test_fn", lambda: None)
    with warnings.catch_warnings(), no_test_case:
        warnings.simplefilter("ignore")
        return draw_calls(listed)


def test_the_samples_reach_most_core_operators(calls, listed):
    core = {name for name, op in listed.items() if "core" in op.traits and name.startswith("aten.")}
    assert len(core & {str(call.op) for call in calls}) > 0.75 * len(core)


def test_inference_gives_what_fake_tensors_record(fxsmith, tmp_path, calls):
    compared = [call for call in calls if not is_among(call, NOT_INFERRED)]
    assert_none(inference_faults(fxsmith, tmp_path, compared))


def test_kernels_give_pytorchs_results(fxsmith, tmp_path, calls, listed):
    defined = [call for call in calls if not listed[str(call.op)].traits & {"random", "undefined"}]
    compared = [call for call in defined if not is_among(call, NOT_RUN)]
    assert_none(kernel_faults(fxsmith, tmp_path, compared, listed))


def test_a_wrong_type_and_a_wrong_result_are_noticed(fxsmith, tmp_path, listed):
    call = Call(torch.ops.aten.sin.default, (torch.ones(2, 3),), {})
    assert call.evaluate()
    call.recorded, call.expected = "f32[2,3]{1,2}", call.expected + 0.001
    assert len(inference_faults(fxsmith, tmp_path, [call])) == 1
    assert len(kernel_faults(fxsmith, tmp_path, [call], listed)) == 1
