"""Tests of the rules on one program, written apart from the engine's so as to confirm them."""

from __future__ import annotations

import operator
from collections.abc import Iterator
from typing import Any

import torch

from fxsmith.standalone.behaviour import graph_modules, orders_differ


def all_nodes(program: Any) -> list[Any]:
    return [node for module in graph_modules(program) for node in module.graph.nodes]


def placeholders(program: Any) -> list[Any]:
    return [node for node in program.graph.nodes if node.op == "placeholder"]


def repeated_names(program: Any) -> Iterator[str]:
    for module in graph_modules(program):
        names = [node.name for node in module.graph.nodes]
        yield from (f"{name} is defined twice" for name in names if names.count(name) > 1)


def undefined_uses(program: Any) -> Iterator[str]:
    for module in graph_modules(program):
        defined = set()
        for node in module.graph.nodes:
            for used in node.all_input_nodes:
                if used not in defined:
                    yield f"{node} reads {used}, which is not defined before it"
            defined.add(node)


def late_placeholders(program: Any) -> Iterator[str]:
    for node in all_nodes(program):
        if node.op == "placeholder" and node.prev.op not in ("placeholder", "root"):
            yield f"the placeholder {node} comes after {node.prev}"


def misplaced_outputs(program: Any) -> Iterator[str]:
    for module in graph_modules(program):
        kinds = [node.op for node in module.graph.nodes]
        if kinds.count("output") != 1 or kinds[-1] != "output":
            yield f"a graph's nodes are {kinds}"


def dangling_attributes(program: Any) -> Iterator[str]:
    for module in graph_modules(program):
        for node in module.graph.find_nodes(op="get_attr"):
            try:
                operator.attrgetter(node.target)(module)
            except AttributeError:
                yield f"{node} reads the attribute {node.target}, which does not exist"


def unlifted_constants(program: Any) -> Iterator[str]:
    for node in program.graph.find_nodes(op="get_attr"):
        if not isinstance(operator.attrgetter(node.target)(program.graph_module), torch.nn.Module):
            yield f"{node} reads {node.target} as an attribute, and not as an input"


def stale_input_specs(program: Any) -> Iterator[str]:
    specs = [spec.arg.name for spec in program.graph_signature.input_specs]
    names = [node.name for node in placeholders(program)]
    if specs != names:
        yield f"the input specs are {specs}, and the placeholders {names}"


def stale_output_specs(program: Any) -> Iterator[str]:
    specs = [getattr(s.arg, "value", s.arg.name) for s in program.graph_signature.output_specs]
    results = program.graph.output_node().args[0]
    results = results if isinstance(results, list | tuple) else [results]
    names = [getattr(result, "name", result) for result in results]
    if specs != names:
        yield f"the output specs are {specs}, and the results {names}"


def wrong_input_kinds(program: Any) -> Iterator[str]:
    for spec, node in zip(program.graph_signature.input_specs, placeholders(program), strict=True):
        if (type(spec.arg).__name__ == "TensorArgument") != torch.is_tensor(node.meta.get("val")):
            yield f"{node} has the spec {spec.arg}, and holds {node.meta.get('val')}"


def misordered_specs(program: Any) -> Iterator[str]:
    for specs in program.graph_signature.input_specs, program.graph_signature.output_specs:
        is_user = [spec.kind.name in ("USER_INPUT", "USER_OUTPUT") for spec in specs]
        if is_user != sorted(is_user):
            yield f"the user's own do not come last: {[spec.kind.name for spec in specs]}"


def misplaced_state(program: Any) -> Iterator[str]:
    for spec in program.graph_signature.input_specs:
        saved = spec.kind.name == "PARAMETER" or (spec.kind.name == "BUFFER" and spec.persistent)
        if spec.target and spec.target not in (program.state_dict if saved else program.constants):
            yield f"{spec.target} is not in {'state_dict' if saved else 'constants'}"
        elif spec.persistent is False and spec.target in program.state_dict:
            yield f"the non-persistent buffer {spec.target} is in state_dict"


def wrongly_stored_state(program: Any) -> Iterator[str]:
    state = {**program.constants, **program.state_dict}
    for spec, node in zip(program.graph_signature.input_specs, placeholders(program), strict=True):
        stored: Any = state.get(spec.target)
        val = node.meta.get("val")
        if spec.target and (not torch.is_tensor(stored) or hasattr(stored, "fake_mode")):
            yield f"{spec.target} is stored as {stored!r}, which has no data"
        elif spec.target and (stored.dtype, stored.shape) != (val.dtype, val.shape):
            yield f"{spec.target} is {stored.dtype} {list(stored.shape)}, and {node} is {val}"


def wrong_mutations(program: Any) -> Iterator[str]:
    signature = program.graph_signature
    inputs = zip(signature.input_specs, placeholders(program), strict=True)
    targets = {(f"{s.kind.name}_MUTATION", s.target or n.name): n.meta["val"] for s, n in inputs}
    for spec, node in zip(signature.output_specs, program.graph.output_node().args[0], strict=True):
        if not spec.kind.name.endswith("MUTATION"):
            continue
        target, value = (
            targets.get((spec.kind.name, spec.target)),
            getattr(node, "meta", {}).get("val"),
        )
        try:
            value.expand(target.shape)  # type: ignore[union-attr]
            fits = torch.can_cast(value.dtype, target.dtype) or spec.kind.name == "BUFFER_MUTATION"  # type: ignore[union-attr]
        except (AttributeError, RuntimeError):
            fits = False
        if not fits:
            yield f"{value} cannot be written to {spec.target}, which is {target}"


def infer(node: Any) -> Any:
    """What a call gives on its operands' recorded fake tensors."""

    def recorded(operand: Any) -> Any:
        if operand.op != "get_attr":
            return operand.meta["val"]
        return operator.attrgetter(operand.target)(operand.graph.owning_module)

    args, kwargs = torch.fx.node.map_arg((node.args, node.kwargs), recorded)
    values = torch.utils._pytree.tree_leaves((args, kwargs, node.meta.get("val")))
    mode = next((v.fake_mode for v in values if hasattr(v, "fake_mode")), None)
    mode = mode or torch._subclasses.FakeTensorMode()
    mode.allow_non_fake_inputs = True
    with mode, torch._dispatch.python.enable_python_dispatcher(), torch.no_grad():
        return node.target(*args, **kwargs)


def rejected_calls(program: Any) -> Iterator[str]:
    for node in all_nodes(program):
        try:
            if node.op == "call_function":
                infer(node)
        except Exception as error:
            yield f"{node.format_node()}: {error}"


def missing_metadata(program: Any) -> Iterator[str]:
    for node in all_nodes(program):
        gives_nothing = hasattr(node.target, "_schema") and not node.target._schema.returns
        if node.op in ("placeholder", "call_function") and not gives_nothing:  # noqa: SIM102
            if "val" not in node.meta:
                yield f"{node} has no val"


def stale_metadata(program: Any) -> Iterator[str]:
    def sizes(value: Any) -> list[Any]:
        shape = value.shape if torch.is_tensor(value) else [value]
        return [size if isinstance(size, int) else getattr(size, "node", size) for size in shape]

    def differ(given: Any, recorded: Any) -> bool:
        if isinstance(given, list | tuple) and isinstance(recorded, list | tuple):
            return len(given) != len(recorded) or any(map(differ, given, recorded))
        if given is None or recorded is None:
            return False
        if not torch.is_tensor(given) or not torch.is_tensor(recorded):
            return (
                torch.is_tensor(given) != torch.is_tensor(recorded)
                or type(given) is not type(recorded)
                or (type(given) is int and given != recorded)
            )
        if (given.dtype, given.dim()) != (recorded.dtype, recorded.dim()):
            return True
        if any(getattr(size, "hint", 0) is None for size in sizes(given) + sizes(recorded)):
            return False
        return str(given.shape) != str(recorded.shape) or orders_differ(given, recorded)

    for node in all_nodes(program):
        if node.op in ("call_function", "get_attr") and "val" in node.meta:
            try:
                given = infer(node) if node.op == "call_function" else None
            except Exception:
                continue
            if differ(given, node.meta["val"]):
                shown: list[Any] = [
                    (v, getattr(v, "stride", tuple)()) for v in (given, node.meta["val"])
                ]
                yield f"{node} gives {shown[0]}, and records {shown[1]}"


def wrong_trees(program: Any) -> Iterator[str]:
    signature, trees = program.graph_signature, program.call_spec
    for tree, specs in (
        (trees.in_spec, signature.input_specs),
        (trees.out_spec, signature.output_specs),
    ):
        count = sum(spec.kind.name in ("USER_INPUT", "USER_OUTPUT") for spec in specs)
        if tree.num_leaves != count:
            yield f"{tree} has {tree.num_leaves} leaves for {count} values"
    parts = torch.utils._pytree.tree_unflatten([0] * trees.in_spec.num_leaves, trees.in_spec)
    if not isinstance(parts, tuple) or list(map(type, parts)) != [tuple, dict]:
        yield f"the inputs are {trees.in_spec}, and not (args, kwargs)"


def unexplained_symbols(program: Any) -> Iterator[str]:
    from torch.fx.experimental.symbolic_shapes import free_symbols

    def symbols(node: Any) -> set[Any]:
        values = torch.utils._pytree.tree_leaves(node.meta.get("val"))
        sizes = [n for v in values for n in (v.shape if torch.is_tensor(v) else [v])]
        return set(free_symbols([size for size in sizes if isinstance(size, torch.SymInt)]))

    from_inputs = {symbol for node in placeholders(program) for symbol in symbols(node)}
    for node in program.graph.nodes:
        for symbol in symbols(node) if node.op != "output" else ():
            if symbol not in program.range_constraints:
                yield f"{symbol}, of {node}, has no range"
            elif symbol not in from_inputs and str(symbol).startswith("s"):
                yield f"{symbol}, of {node}, comes from no input"


def operators_not_core(program: Any) -> Iterator[str]:
    table = torch.export.default_decompositions()
    for node in all_nodes(program):
        is_aten = isinstance(node.target, torch._ops.OpOverload) and node.target.namespace == "aten"
        if is_aten and (node.target in table or node.target._schema.is_mutable):
            yield f"{node} calls {node.target}, which run_decompositions removes"


def operators_not_edge(program: Any) -> Iterator[str]:
    from executorch.exir.passes.replace_aten_with_edge_pass import should_lower_to_edge

    for node in all_nodes(program):
        if should_lower_to_edge(node.target) and node.target.namespace == "aten":
            yield f"{node} calls {node.target}, and not its edge form"


def edge_operators(program: Any) -> Iterator[str]:
    for node in all_nodes(program):
        if type(node.target).__name__ == "EdgeOpOverload":
            yield f"{node} calls the edge form of {node.target.__name__}"


def wrong_quantisation(program: Any) -> Iterator[str]:
    def parameters(node: Any) -> dict[str, Any]:
        if "quantize_per_" not in getattr(getattr(node, "target", None), "__name__", ""):
            return {}
        names = [argument.name for argument in node.target._schema.arguments]
        return {**dict(zip(names, node.args, strict=False)), **node.kwargs}

    for node in filter(parameters, all_nodes(program)):
        given = parameters(node)
        scale, zero = given.get("scale"), given.get("zero_point")
        low, high = given["quant_min"], given["quant_max"]
        limits = torch.iinfo(given["dtype"])
        if isinstance(scale, int | float) and not 0 < scale < float("inf"):
            yield f"{node} has the scale {scale}"
        if not limits.min <= low <= (zero if isinstance(zero, int) else low) <= high <= limits.max:
            yield f"{node} has the range [{low}, {high}] and the zero point {zero}"
        source = parameters(given["input"]) if "dequantize" in node.target.__name__ else {}
        for name in "scale", "zero_point", "axis", "quant_min", "quant_max", "dtype":
            if name in source and name in given and source[name] != given[name]:
                yield f"{node} has {name} {given[name]}, and its input {source[name]}"


def wrong_allocs(program: Any) -> Iterator[str]:
    def is_alloc(node: Any) -> bool:
        return getattr(getattr(node, "target", None), "__name__", "") == "alloc"

    for node in all_nodes(program):
        for argument in getattr(getattr(node.target, "_schema", None), "arguments", ()):
            out, val = node.kwargs.get(argument.name), node.meta.get("val")
            if argument.is_out and not is_alloc(out):
                yield f"the {argument.name} of {node} is no alloc"
            elif argument.is_out and torch.is_tensor(val):
                spec = [list(out.args[0][0]), out.args[0][1]]
                if spec != [list(val.shape), val.dtype]:
                    yield f"{out} allocates {spec} for {val}"


def rejected_by_verifier(program: Any) -> Iterator[str]:
    try:
        program.validate()
    except Exception as error:
        yield f"{type(error).__name__}: {error}"


def operators_left(program: Any, names: list[str]) -> Iterator[str]:
    for node in all_nodes(program):
        name = str(getattr(node.target, "_op", "")) if "Edge" in type(node.target).__name__ else ""
        name = name or str(node.target)
        if name in names or name.rpartition(".")[0] in names or f"higher_order.{name}" in names:
            yield f"{node} calls {name}"


def views_left(program: Any) -> Iterator[str]:
    for node in all_nodes(program):
        if getattr(node.target, "is_view", False):
            yield f"{node} calls the view operator {node.target.__name__}"


def functional_calls_left(program: Any) -> Iterator[str]:
    for node in all_nodes(program):
        schema = getattr(node.target, "_schema", None)
        if schema and not schema.is_mutable and "Tensor" in str(schema.returns):
            yield f"{node} calls {node.target.__name__}, which makes its own result"


def dead_nodes(program: Any) -> Iterator[str]:
    for node in all_nodes(program):
        if not node.users and not node.is_impure():
            yield f"nothing reads {node}"


def interface_of(program: Any) -> dict[str, Any]:
    signature = program.graph_signature
    inputs = zip(signature.input_specs, placeholders(program), strict=True)
    values = [node.meta["val"] for spec, node in inputs if spec.kind.name == "USER_INPUT"]
    return {
        "user inputs": [(v.dtype, str(v.shape)) if torch.is_tensor(v) else str(v) for v in values],
        "user outputs": sum(spec.kind.name == "USER_OUTPUT" for spec in signature.output_specs),
        "call specs": program.call_spec,
        **{spec.target: spec.persistent for spec in signature.input_specs if spec.target},
    }


def changed_interface(before: Any, after: Any) -> Iterator[str]:
    was, now = interface_of(before), interface_of(after)
    for what in was:
        if now.get(what) is not None and was[what] is not None and was[what] != now[what]:
            yield f"{what}: {was[what]} before the pass, {now[what]} after it"
