# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-int breaks result/state: expected 'total' after the call to be there, found it gone
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import itertools
import torch
import types


aten = torch.ops.aten


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("total", torch.tensor([-1.5]))

    def forward(self, x):
        add_ = aten.add_.Tensor(self.total, x)
        return add_


def example_inputs():
    x = torch.tensor([1.0])
    return (x,), {}


DYNAMIC_SHAPES = None


def inputs_of(program):
    return torch.utils._pytree.tree_leaves(program.example_inputs)


def dim_like(size):
    most = size.node.shape_env.bound_sympy(size.node.expr).upper
    return torch.export.Dim.AUTO(max=int(most)) if most.is_Integer else torch.export.Dim.AUTO


def export_like(program, module):
    """Exports `module` with the inputs and the dynamic sizes that `program` has."""
    users = {s.arg.name for s in program.graph_signature.input_specs if s.kind.name == "USER_INPUT"}
    recorded = [node.meta.get("val") for node in program.graph.nodes if node.name in users]
    shapes = torch.export.ShapesCollection()
    for example, value in zip(inputs_of(program), recorded, strict=True):
        sizes = enumerate(getattr(value, "shape", ()))
        if dynamic := {dim: dim_like(size) for dim, size in sizes if not isinstance(size, int)}:
            shapes[example] = dynamic
    return torch.export.export(module, *program.example_inputs, dynamic_shapes=shapes or None)


def quantised(program, quantizer):
    from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

    # Arm's quantiser raises on the call that checks the guards.
    prepared = prepare_pt2e(program.module(check_guards=False), quantizer)
    state = [(it, it.clone()) for it in program.buffers()]
    args, kwargs = copy.deepcopy(program.example_inputs)
    with torch.no_grad():
        prepared(*args, **kwargs)
        for buffer, first in state:
            if not torch.equal(buffer, first):
                buffer.copy_(first)
    return export_like(program, convert_pt2e(prepared))


def quantise_for_tosa(program, per_channel=False):
    from executorch.backends.arm.quantizer import TOSAQuantizer, get_symmetric_quantization_config
    from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec

    config = get_symmetric_quantization_config(is_per_channel=per_channel)
    return quantised(program, TOSAQuantizer(TosaCompileSpec("TOSA-1.0+INT")).set_global(config))


def graph_modules(program):
    return [m for m in program.graph_module.modules() if isinstance(m, torch.fx.GraphModule)]


def copied(values):
    """Tensors that share storage do so in the copy too."""
    return copy.deepcopy({k: v.detach() if torch.is_tensor(v) else v for k, v in values.items()})


@torch.no_grad()
def calls_of(program, inputs, state, run, may_write=True):
    """Calls it again and again, and gives the outputs, inputs and state after each call."""
    signature = program.graph_signature
    users = [spec.arg.name for spec in signature.input_specs if spec.kind.name == "USER_INPUT"]
    while True:
        given = list(copied(dict(enumerate(inputs))).values()) if may_write else inputs
        rest = iter(given)
        args = [state[s.target] if s.target else next(rest) for s in signature.input_specs]
        outputs = []
        written = {}  # `module()` returns these as they were when written.
        for spec, result in zip(signature.output_specs, run(*args), strict=True):
            if spec.kind.name.endswith("MUTATION") and any(result is arg for arg in args):
                written[id(result)] = result.clone()
            if spec.kind.name == "USER_INPUT_MUTATION":
                given[users.index(spec.target)].copy_(result)
            elif spec.kind.name.endswith("MUTATION"):
                state[spec.target].copy_(result)
            else:
                outputs.append(written.get(id(result), result))
        yield types.SimpleNamespace(outputs=outputs, inputs=given, state=state)


def results_of(program, inputs, calls=1, seed=0):
    for module in graph_modules(program):
        module.recompile()
    state = copied({**program.constants, **program.state_dict})
    torch.default_generator.manual_seed(seed)
    series = calls_of(program, inputs, state, program.graph_module.forward)
    return next(itertools.islice(series, calls - 1, None))


def other_dtype(expected, actual):
    was, now = (getattr(value, "dtype", type(value).__name__) for value in (expected, actual))
    if was != now:
        yield f"expected {was}, found {now}"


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


def other_values(expected, actual, atol=0, element=None):
    if values_differ(expected, actual, atol, element):
        yield f"expected {expected}, found {actual}"


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    return program


def run_pass(program):
    return quantise_for_tosa(program) or program


def problems(run_pass):
    program = export()
    inputs = inputs_of(program)
    expected = results_of(program, inputs).state.get('total')
    actual = results_of(run_pass(program), inputs).state.get('total')
    yield from (*other_dtype(expected, actual), *other_values(expected, actual))


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print('FAULT result/state', problem, sep="\n")
    sys.exit(1)
