"""Loads a pass, and makes a program of whatever it returns."""

from __future__ import annotations

import dataclasses
import importlib.util
import sys
from pathlib import Path
from typing import Any

import torch


def load_file(path: str) -> Any:
    name = Path(path).stem
    other = name in sys.modules or (name.isidentifier() and importlib.util.find_spec(name))
    name += "_pass" if other and getattr(other, "origin", None) != path else ""
    sys.path.append(str(Path(path).parent))
    spec: Any = importlib.util.spec_from_file_location(name, path)
    sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]


def load_from_path(file: str) -> Any:
    """For a file that `import` cannot name. The folders that were added last come first."""
    paths = (Path(folder, file).resolve() for folder in reversed(sys.path))
    return load_file(str(next(path for path in paths if path.is_file())))


def shape_env_of(program: Any) -> Any:
    values = torch.utils._pytree.tree_leaves([n.meta.get("val") for n in program.graph.nodes])
    return next((v.fake_mode.shape_env for v in values if hasattr(v, "fake_mode")), None)


def with_module(program: Any, result: Any) -> Any:
    """Takes over a pass's graph module and renames the specs by position, as `transform` does."""
    module = getattr(result, "graph_module", result)
    if isinstance(module, torch.fx.GraphModule):
        program._graph_module = module
    signature = program.graph_signature
    renamed: dict[str, str] = {}
    inputs = [node for node in program.graph.nodes if node.op == "placeholder"]
    outputs = torch.utils._pytree.tree_leaves(
        [n.args for n in program.graph.find_nodes(op="output")]
    )
    for specs, nodes in (signature.input_specs, inputs), (signature.output_specs, outputs):
        for spec, node in zip(specs, nodes, strict=True) if len(specs) == len(nodes) else ():
            if spec.kind.name == "USER_INPUT_MUTATION":
                spec.target = renamed.get(spec.target, spec.target)
            if spec.arg.name and isinstance(node, torch.fx.Node):
                renamed.setdefault(spec.arg.name, node.name)
                spec.arg = dataclasses.replace(spec.arg, name=node.name)
    sizes = shape_env_of(program)
    ranges = (
        {k: v for k, v in sizes.var_to_range.items() if k not in sizes.replacements}
        if sizes
        else {}
    )
    program._range_constraints = {**ranges, **program.range_constraints}
    return program


def as_program(program: Any, result: Any) -> Any:
    """What a pass made of `program`, whether it returned that or edited in place."""
    if isinstance(result, torch.export.ExportedProgram):
        return result
    if hasattr(result, "exported_program"):
        found = result.exported_program
        return found if isinstance(found, torch.export.ExportedProgram) else found()
    if hasattr(result, "graph_module") or isinstance(result, torch.fx.GraphModule):
        return with_module(program, result)
    if isinstance(result, tuple) and isinstance(result[0], torch.fx.GraphModule):
        program._graph_module, program._graph_signature = result[:2]
    return program


def as_edited(program: Any, result: Any) -> Any:
    """The same, with the names in its signature brought up to date, as the next stage will."""
    return with_module(as_program(program, result), None)


def said_modified(result: Any) -> bool | None:
    said = result if isinstance(result, bool) else getattr(result, "modified", None)
    return None if said is None else bool(said)


def export_as(
    dialect: str, model: Any, args: Any, kwargs: Any, dynamic_shapes: Any, preserved: Any = ()
) -> Any:
    """The real front end. Backends turn the check of operators off as well."""
    program = torch.export.export(model, args, kwargs, dynamic_shapes=dynamic_shapes)
    if dialect == "edge":
        from executorch.exir import EdgeCompileConfig, to_edge

        config = EdgeCompileConfig(_check_ir_validity=False, preserve_ops=list(preserved))
        return to_edge(program, compile_config=config).exported_program()
    return program.run_decompositions() if dialect == "core" else program


def lower(program: Any, to_out_var_pass: Any) -> Any:
    from executorch.exir import EdgeCompileConfig, EdgeProgramManager, ExecutorchBackendConfig

    edge = EdgeProgramManager(program, compile_config=EdgeCompileConfig(_check_ir_validity=False))
    config = ExecutorchBackendConfig(to_out_var_pass=to_out_var_pass)
    lowered = edge.to_executorch(config).exported_program()
    # The graph now writes its buffers itself, and the emitter has taken them off its outputs.
    signature = lowered.graph_signature
    signature.output_specs = [s for s in signature.output_specs if s.kind.name != "BUFFER_MUTATION"]
    return lowered


def with_users_reversed(program: Any) -> Any:
    """Each edit moves a user to the end, so after an earlier pass they come in any order."""
    for node in program.graph.nodes:
        for user in reversed(list(node.users)) if torch.is_tensor(node.meta.get("val")) else ():
            node.users[user] = node.users.pop(user)
    return program
