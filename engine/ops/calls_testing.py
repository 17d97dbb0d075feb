"""Holds fxsmith's operators to PyTorch's, one ATen call at a time.

Many independent calls make one program in graph text, whose types are those that fake tensors give.
`fxsmith check` then tests inference, and `fxsmith run` the kernels.
"""

import json
import re
from dataclasses import dataclass

import torch
import torch.ao.quantization.fx._decomposed  # Registers the quantized_decomposed operators.
from safetensors.torch import load_file, save_file
from torch._dispatch.python import enable_python_dispatcher
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.fx.experimental.symbolic_shapes import ShapeEnv
from torch.utils._pytree import tree_leaves, tree_map_only

CALLS_IN_A_PROGRAM = 150
# Of the largest expected value. PyTorch rounds after each step, and the reference kernels once.
TOLERANCE = {
    torch.float64: 1e-9,
    torch.float32: 3e-5,
    torch.complex64: 1e-4,
    torch.float16: 1e-2,
    torch.bfloat16: 6e-2,
}


@dataclass
class Listed:
    """A line of `fxsmith list ops`."""

    parameters: str
    traits: set
    forms: dict


def listed_operators(fxsmith):
    listed = {}
    for line in fxsmith("list", "ops").stdout.splitlines():
        name, parameters, rest = re.fullmatch(r"(\S+) +\((.*)\)(.*)", line).groups()
        forms = dict(word.split("=") for word in rest.split() if "=" in word)
        listed[name] = Listed(parameters, {word for word in rest.split() if "=" not in word}, forms)
    return listed


def tensors_in(tree):
    return [leaf for leaf in tree_leaves(tree) if isinstance(leaf, torch.Tensor)]


def copied(tree):
    """With the same strides, gaps and overlaps, in storage of its own."""

    def copy(tensor):
        tensor = tensor.detach().resolve_conj().resolve_neg()
        storage = tensor.untyped_storage().clone()
        place = (tensor.storage_offset(), tensor.shape, tensor.stride())
        return torch.empty(0, dtype=tensor.dtype).set_(storage, *place)

    return tree_map_only(torch.Tensor, copy, tree)


def value_text(value, name_of=None):
    """A literal or a type. With `name_of`, a tensor is written as the name that it gives."""
    if isinstance(value, torch.Tensor):
        if name_of:
            return name_of(value)
        sizes, strides = (",".join(map(str, each)) for each in (value.shape, value.stride()))
        place = f"{{{strides}}}+{value.storage_offset()}"
        return f"{value_text(value.dtype)}[{sizes}]{place}"
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(value_text(item, name_of) for item in value) + "]"
    if isinstance(value, torch.dtype):
        return re.sub(r"torch\.(?:(b?f)loat|(u)int|(i)nt|(c)omplex)?", r"\1\2\3\4", str(value))
    if isinstance(value, complex):
        return f"complex({value.real}, {value.imag})"
    if isinstance(value, (str, torch.device)):
        return json.dumps(str(value))
    return str(value).removeprefix("torch.")


@dataclass
class Call:
    op: torch._ops.OpOverload
    args: tuple
    kwargs: dict
    expected: object = None
    recorded: str = ""  # The type that fake tensors give, or else that of `expected`.

    def __str__(self):
        return self.text()

    def text(self, name_of=None):
        arguments = [value_text(value, name_of) for value in self.args]
        arguments += [f"{key}={value_text(value, name_of)}" for key, value in self.kwargs.items()]
        return f"{self.op}({', '.join(arguments)})"

    def inputs(self):
        return tensors_in((self.args, self.kwargs))

    def evaluate(self):
        """Asks PyTorch. False if it declines, or gives something that is no tensor."""
        try:
            args, kwargs = copied((self.args, self.kwargs))
            self.expected = self.op(*args, **kwargs)
            mode = FakeTensorMode(shape_env=ShapeEnv(), static_shapes=True)
            args, kwargs = tree_map_only(torch.Tensor, mode.from_tensor, (self.args, self.kwargs))
            with mode, enable_python_dispatcher():
                fake = self.op(*args, **kwargs)
        except Exception:
            return False
        results = tensors_in(fake)
        if any(isinstance(size, torch.SymInt) for result in results for size in result.shape):
            fake = self.expected
        self.recorded = value_text(fake)
        return bool(results) and len(results) == len(tree_leaves(self.expected))


def program_text(calls, with_types):
    inputs, lines, results = [], [], []

    def name_of(tensor):
        inputs.append(f"x{len(inputs)}: {value_text(tensor)} = input")
        return f"x{len(inputs) - 1}"

    for number, call in enumerate(calls):
        name = f"call{number}"
        written = f": {call.recorded}" if with_types else ""
        lines.append(f"{name}{written} = {call.text(name_of)}")
        if isinstance(call.expected, torch.Tensor):
            results.append(name)
            continue
        for index in range(len(call.expected)):
            results.append(f"{name}_{index}")
            lines.append(f"{name}_{index} = getitem({name}, {index})")
    graph = "\n    ".join([*inputs, *lines, "return " + ", ".join(results)])
    return f"name: calls\nprogram:\n  graph: |\n    {graph}\n"


def in_programs(calls, judge):
    """What `judge` finds in each program. It raises if it can only blame the whole program."""

    def divided(batch):
        try:
            return judge(batch)
        except AssertionError as error:
            if len(batch) == 1:
                return [(batch[0], str(error).splitlines()[0])]
            return divided(batch[: len(batch) // 2]) + divided(batch[len(batch) // 2 :])

    starts = range(0, len(calls), CALLS_IN_A_PROGRAM)
    return [each for at in starts for each in divided(calls[at : at + CALLS_IN_A_PROGRAM])]


def inference_faults(fxsmith, folder, calls):
    """(call, message) for each call whose recorded type `check` rejects, or leaves unchecked."""

    def judge(batch):
        (folder / "calls.yaml").write_text(program_text(batch, with_types=True))
        done = fxsmith("check", folder / "calls.yaml", "--json", status=None)
        assert done.returncode in (0, 1), done.stderr or f"exit status {done.returncode}"
        (report,) = json.loads(done.stdout)["files"]
        assert not report["unchecked"], "unchecked"
        found = report["diagnostics"]
        return [(batch[int(re.search(r"\d+", d["node"])[0])], d["message"]) for d in found]

    return in_programs(calls, judge)


def difference(found, expected, exact=False, precision=()):
    """Describes how the two differ, or gives None. No dtype in `precision` need be exceeded."""
    if (found.dtype, found.shape) != (expected.dtype, expected.shape):
        return f"expected {value_text(expected)}, found {value_text(found)}"
    close = (found == expected) | (found.isnan() & expected.isnan())
    if expected.dtype in TOLERANCE and expected.numel() and not exact:
        tolerance = max(TOLERANCE.get(dtype, 0) for dtype in (expected.dtype, *precision))
        wide = torch.promote_types(expected.dtype, torch.float64)
        scale = expected.to(wide).abs().nan_to_num(0, 0, 0).max().clamp(min=1)
        close |= (found.to(wide) - expected.to(wide)).abs() <= tolerance * scale
    if close.all():
        return None
    return f"expected {expected[~close][:4].tolist()}, found {found[~close][:4].tolist()}"


def kernel_faults(fxsmith, folder, calls, listed):
    """(call, message) for each result of `run` that is not PyTorch's."""

    def judge(batch):
        (folder / "calls.yaml").write_text(program_text(batch, with_types=False))
        inputs = [tensor for call in batch for tensor in call.inputs()]
        packed = [tensor.clone(memory_format=torch.contiguous_format) for tensor in inputs]
        save_file({f"input.{i}": tensor for i, tensor in enumerate(packed)}, folder / "in")
        fxsmith("run", folder / "calls.yaml", "--inputs", folder / "in", "-o", folder / "out")
        outputs = load_file(folder / "out")
        wanted = [(call, result) for call in batch for result in tensors_in(call.expected)]
        faults = []
        for number, (call, expected) in enumerate(wanted):
            if "embedding_bag" in str(call.op) and expected is not call.expected[0]:
                continue  # The other results serve the backward pass, and vary with the kernel.
            exact = "exact" in listed[str(call.op)].traits and not any(
                tensor.is_complex() for tensor in call.inputs()
            )
            precision = [tensor.dtype for tensor in call.inputs()]
            if message := difference(outputs[f"output.{number}"], expected, exact, precision):
                faults.append((call, message))
        return faults

    return in_programs(calls, judge)


def assert_none(faults):
    assert not faults, "\n".join(f"{call}: {message}" for call, message in faults[:40])
