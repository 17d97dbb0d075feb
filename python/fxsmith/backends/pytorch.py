"""How PyTorch's own passes are called. catalogue/torch.yaml refers to these."""

from __future__ import annotations

from typing import Any

import torch

from fxsmith.standalone.behaviour import copied, inputs_of
from fxsmith.standalone.harness import shape_env_of, with_module
from fxsmith.standalone.identity import describe_graph


def dim_like(size: Any) -> Any:
    most = size.node.shape_env.bound_sympy(size.node.expr).upper
    return torch.export.Dim.AUTO(max=int(most)) if most.is_Integer else torch.export.Dim.AUTO


def export_like(program: Any, module: Any) -> Any:
    """Exports `module` with the inputs and the dynamic sizes that `program` has."""
    users = {s.arg.name for s in program.graph_signature.input_specs if s.kind.name == "USER_INPUT"}
    recorded = [node.meta.get("val") for node in program.graph.nodes if node.name in users]
    shapes = torch.export.ShapesCollection()
    for example, value in zip(inputs_of(program), recorded, strict=True):
        sizes = enumerate(getattr(value, "shape", ()))
        if dynamic := {dim: dim_like(size) for dim, size in sizes if not isinstance(size, int)}:
            shapes[example] = dynamic
    return torch.export.export(module, *program.example_inputs, dynamic_shapes=shapes or None)


def on_unlifted_module(the_pass: Any, program: Any) -> Any:
    """For a pass that looks for weights among a module's attributes."""
    module = program.module(check_guards=False)
    untouched = describe_graph(module, {})
    result = the_pass(module)
    module = (
        result if isinstance(result, torch.nn.Module) else getattr(result, "graph_module", module)
    )
    return program if describe_graph(module, {}) == untouched else export_like(program, module)


def lifted_or_else_unlifted(the_pass: Any, program: Any) -> Any:
    """For a pass that may be meant for `program.module()`, whose weights are attributes."""
    untouched = describe_graph(program.graph_module, {})
    result = the_pass(program.graph_module)
    program = with_module(program, result)
    if describe_graph(program.graph_module, {}) != untouched:
        return result if hasattr(result, "graph_module") else program
    return on_unlifted_module(the_pass, program)


def as_inductor_compiles(program: Any) -> Any:
    from torch._guards import detect_fake_mode
    from torch._inductor.virtualized import V

    recorded = [node.meta.get("val") for node in program.graph.nodes]
    return V.set_fake_mode(detect_fake_mode(recorded) or torch._subclasses.FakeTensorMode())


def fold_constants(the_pass: Any, program: Any) -> Any:
    # The folder names quantisation's operators, which nothing in its own module registers.
    import torch.ao.quantization.fx._decomposed  # noqa: F401

    return on_unlifted_module(the_pass, program)


def on_graph(the_pass: Any, program: Any) -> Any:
    the_pass(program.graph)
    program.graph_module.recompile()
    return program


def without_repair(the_pass: Any, program: Any) -> Any:
    """For a pass that keeps the signature up to date itself."""
    the_pass(program.graph_module)
    return program


def with_sample_inputs(the_pass: Any, program: Any) -> Any:
    state, rest = copied({**program.constants, **program.state_dict}), iter(inputs_of(program))
    specs = program.graph_signature.input_specs
    samples = [state[spec.target] if spec.target else next(rest) for spec in specs]
    return the_pass(program.graph_module, *samples)


def has_parameter_that_is_not_dense(program: Any) -> str | None:
    if any(tensor.clone().stride() != tensor.stride() for tensor in program.parameters()):
        return "a parameter has gaps or overlaps, which a clone does not keep"
    return None


def with_constants_as_attributes(the_pass: Any, program: Any) -> Any:
    """Tracing leaves the tensors that a model makes from literals as attributes."""
    graph, specs = program.graph, program.graph_signature.input_specs
    first_call = next(node for node in graph.nodes if node.op != "placeholder")
    inputs = list(zip(specs, graph.find_nodes(op="placeholder"), strict=True))
    for number, (spec, node) in enumerate(inputs):
        if spec.kind.name == "CONSTANT_TENSOR":
            name = f"_tensor_constant{number}"
            program.graph_module.register_buffer(name, program.constants.pop(spec.target))
            with graph.inserting_before(first_call):
                read = graph.get_attr(name)
            read.meta = {"nn_module_stack": {}, **node.meta}
            node.replace_all_uses_with(read)
            graph.erase_node(node)
            specs.remove(spec)
            program.graph_signature.replace_all_uses(node.name, read.name)
    program.constants.update(the_pass(program.graph_module))
    return program


def graph_signature(program: Any) -> Any:
    return program.graph_signature


def no_named_constants(program: Any) -> Any:
    from torch._export.passes.lift_constants_pass import ConstantAttrMap

    return ConstantAttrMap()


def shape_environment(program: Any) -> Any:
    from torch.fx.experimental.symbolic_shapes import ShapeEnv

    return shape_env_of(program) or ShapeEnv()


def range_constraints(program: Any) -> Any:
    return program.range_constraints


def random_and_in_place_operators(program: Any) -> Any:
    from torch.fx.passes.dialect.common.cse_pass import get_CSE_banned_ops

    return get_CSE_banned_ops()
