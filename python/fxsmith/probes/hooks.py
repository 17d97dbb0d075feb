"""Where PyTorch, torchao and ExecuTorch run passes and stages. Without a probe, a hook is idle."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable
from typing import Any

from fxsmith.probes import probe
from fxsmith.probes.holders import holder_among
from fxsmith.probes.patching import Wrapper, for_each_subclass, when_imported, wrap
from fxsmith.probes.steps import Kind, Step, is_upstream, step_of_pass

_PASS_BASES = ("PassBase", "ExportedProgramPassBase")
_EDGE = "executorch.exir.program._program"
_PT2E = "torchao.quantization.pt2e.quantize_pt2e"


def _step(kind: Kind, name: str, **traits: bool) -> Wrapper:
    def run(original: Any, *args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        step = Step(kind, original, args, kwargs, name)
        step.holder = holder_among([*args, *kwargs.values()])
        vars(step).update(traits)
        return probe.around(step, lambda: original(*args, **kwargs))

    return run


def _around_pass(the_pass: Any, run: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    __tracebackhide__ = True
    if probe.current() is None:
        return run(*args, **kwargs)
    step = step_of_pass(the_pass, args, kwargs)
    step.holder = holder_among([*args, *kwargs.values()])
    return probe.around(step, lambda: run(*args, **kwargs))


def _on_pass_call(original: Any, the_pass: Any, *args: Any, **kwargs: Any) -> Any:
    __tracebackhide__ = True
    return _around_pass(the_pass, functools.partial(original, the_pass), *args, **kwargs)


def _hook_pass_class(kind: type) -> None:
    if "__call__" in vars(kind):
        wrap(kind, "__call__", _on_pass_call)


def probed(the_pass: Any) -> Any:
    """A pass that is no PassBase has no hook of its own."""
    inner = inspect.unwrap(the_pass)
    names = [kind.__name__ for kind in type(inner).__mro__]
    if not callable(inner) or any(name in (*_PASS_BASES, "PassManager") for name in names):
        return the_pass

    @functools.wraps(the_pass, updated=())
    def run(*args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        return _around_pass(inner, the_pass, *args, **kwargs)

    run.__name__ = the_pass.__name__ if inspect.isfunction(the_pass) else type(the_pass).__name__
    return run


def _on_manager_call(original: Any, manager: Any, *args: Any, **kwargs: Any) -> Any:
    __tracebackhide__ = True
    if probe.current() is None:
        return original(manager, *args, **kwargs)
    # Constraints tell passes by their identity.
    if not manager._validated:
        (getattr(manager, "solve_constraints", None) or manager.validate)()
    passes = manager.passes
    manager.passes = list(map(probed, passes))
    try:
        return original(manager, *args, **kwargs)
    finally:
        manager.passes = passes


def _on_passes_listed(original: Any, *args: Any, **kwargs: Any) -> Any:
    passes = original(*args, **kwargs)
    return passes if probe.current() is None else list(map(probed, passes))


def _on_inductor_pass(original: Any, observer: Any, the_pass: Any) -> Any:
    __tracebackhide__ = True
    is_custom = probe.current() is not None and "custom" in observer.passname
    return original(observer, probed(the_pass) if is_custom else the_pass)


def _on_compile(original: Any, module: Any, inputs: Any, *args: Any, **kwargs: Any) -> Any:
    __tracebackhide__ = True
    if listening := probe.current():
        listening.snapshots.note_examples(list(inputs))
    return original(module, inputs, *args, **kwargs)


def _on_own_compiler(original: Any, wrapper: Any, module: Any, inputs: Any, **kwargs: Any) -> Any:
    __tracebackhide__ = True
    if listening := probe.current():
        listening.snapshots.note_examples(list(inputs))
        listening.expect_functions()
    return original(wrapper, module, inputs, **kwargs)


def _on_program_made(original: Any, program: Any, *args: Any, **kwargs: Any) -> None:
    __tracebackhide__ = True
    original(program, *args, **kwargs)
    if listening := probe.current():
        listening.note_program(program)


def _on_program_checked(original: Any, manager: Any, program: Any) -> None:
    """The manager works on a shallow copy, which no constructor has seen."""
    __tracebackhide__ = True
    if listening := probe.current():
        listening.note_program(program)
    original(manager, program)


def _hook_backend(kind: type) -> None:
    if "preprocess" in vars(kind) and kind.__name__ != "BackendDetails":
        name = f"{kind.__module__}:{kind.__name__}.preprocess"
        wrap(kind, "preprocess", _step(Kind.BACKEND, name, is_own=not is_upstream(kind.__module__)))


def _made(name: str) -> Wrapper:
    return _step(Kind.UNJUDGED, name, is_opaque=True)


def _stage(name: str, **traits: bool) -> Wrapper:
    return _step(Kind.STAGE, name, **traits)


_WRAPPERS: dict[str, dict[str, Wrapper]] = {
    "torch": {"_TorchCompileWrapper.__call__": _on_own_compiler},
    "torch.export": {
        "export": _made("torch.export:export"),
        "load": _made("torch.export:load"),
        "ExportedProgram.__init__": _on_program_made,
        "ExportedProgram.module": _made("torch.export:ExportedProgram.module"),
        "ExportedProgram.run_decompositions": _stage(
            "torch.export:ExportedProgram.run_decompositions", is_opaque=True
        ),
    },
    "torch.fx.passes.infra.pass_manager": {"PassManager.__call__": _on_manager_call},
    "torch.fx.passes.pass_manager": {"PassManager.__call__": _on_manager_call},
    "torch.fx.passes.graph_transform_observer": {
        "GraphTransformObserver.apply_gm_pass": _on_inductor_pass,
        "GraphTransformObserver.apply_graph_pass": _on_inductor_pass,
    },
    "torch._inductor.compile_fx": {"compile_fx": _on_compile},
    "torch.onnx": {"export": _step(Kind.LOWERING, "torch.onnx:export")},
    _PT2E: {
        "prepare_pt2e": _stage(f"{_PT2E}:prepare_pt2e"),
        "prepare_qat_pt2e": _made(f"{_PT2E}:prepare_qat_pt2e"),
        "convert_pt2e": _stage(f"{_PT2E}:convert_pt2e", quantises=True),
    },
    "executorch.exir.pass_manager": {
        "ExportedProgramPassManager.__call__": _on_manager_call,
        "ExportedProgramPassManager.check": _on_program_checked,
    },
    _EDGE: {
        "to_edge": _stage("executorch.exir:to_edge"),
        "to_edge_transform_and_lower": _stage("executorch.exir:to_edge_transform_and_lower"),
        "edge_to_executorch_passes": _on_passes_listed,
        "EdgeProgramManager.transform": _stage("executorch.exir:EdgeProgramManager.transform"),
        "EdgeProgramManager.to_backend": _stage("executorch.exir:EdgeProgramManager.to_backend"),
        "EdgeProgramManager.to_executorch": _step(
            Kind.LOWERING, "executorch.exir:EdgeProgramManager.to_executorch"
        ),
    },
}
_BASES: dict[str, dict[str, Callable[[type], None]]] = {
    "torch.fx.passes.infra.pass_base": {"PassBase": _hook_pass_class},
    "executorch.exir.pass_base": {"ExportedProgramPassBase": _hook_pass_class},
    "executorch.exir.backend.backend_details": {"BackendDetails": _hook_backend},
}


def wrap_in(wrappers: dict[str, Wrapper], module: Any) -> None:
    """Leaves out what this release does not have."""
    for path, wrapper in wrappers.items():
        owner_name, _, name = path.rpartition(".")
        owner = getattr(module, owner_name, None) if owner_name else module
        if hasattr(owner, name):
            wrap(owner, name, wrapper)


def _hook_bases(hooks: dict[str, Callable[[type], None]], module: Any) -> None:
    for name in hooks.keys() & vars(module).keys():
        for_each_subclass(getattr(module, name), hooks[name])


@functools.cache
def install() -> None:
    for module, wrappers in _WRAPPERS.items():
        when_imported(module, functools.partial(wrap_in, wrappers))
    for module, hooks in _BASES.items():
        when_imported(module, functools.partial(_hook_bases, hooks))
