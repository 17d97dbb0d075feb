"""Each kind of step is seen and judged, and a wrong one is named. The block form saves imports."""

import json
import os
import threading

import executorch.exir as exir
import fxsmith
import pytest
import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir.backend.backend_api import to_backend
from executorch.runtime import Runtime
from torch.fx.passes.infra.pass_manager import PassManager, pass_result_wrapper

from . import watched_testing as passes
from .watched_testing import exported


@pytest.fixture
def held(tmp_path):
    """The verdicts of the steps that changed the graph, by their own names."""

    def watch(run, **settings):
        with fxsmith.watch(tmp_path / "out", **settings) as report:
            run()
        steps = [step for step in report["steps"] if step["changed"]]
        return {step["pass"].rpartition(":")[2]: step["verdict"] for step in steps}

    return watch


@pytest.fixture
def finding(held, tmp_path):
    """The only one, which is confirmed."""

    def watch(run, raises=AssertionError, **settings):
        with pytest.raises(raises):
            held(run, **settings)
        (found,) = json.loads((tmp_path / "out/report.json").read_text())["findings"]
        assert found["confirmed"], found["why_unconfirmed"]
        return found | {"name": found["pass"].rpartition(":")[2]}

    return watch


def lowered(program, transforms=None, partitioners=None, config=None):
    return exir.to_edge_transform_and_lower(program, transforms, partitioners).to_executorch(config)


def test_a_right_flow_holds_from_quantisation_to_the_runtime(held):
    from executorch.backends.xnnpack.quantizer import xnnpack_quantizer as xnnpack
    from torchao.quantization.pt2e import quantize_pt2e

    def run():
        quantiser = xnnpack.XNNPACKQuantizer()
        quantiser.set_global(xnnpack.get_symmetric_quantization_config(is_per_channel=True))
        prepared, x = quantize_pt2e.prepare_pt2e(exported().module(), quantiser), torch.randn(3, 4)
        prepared(x)
        program = torch.export.export(quantize_pt2e.convert_pt2e(prepared), (x,))
        file = lowered(program, None, [XnnpackPartitioner()]).buffer
        Runtime.get().load_program(file).load_method("forward").execute([x * 0.5])

    verdicts = held(run)
    assert set(verdicts.values()) == {"held"}
    assert verdicts.keys() >= {
        *("prepare_pt2e", "convert_pt2e", "ExportedProgram.run_decompositions"),
        *("EdgeProgramManager.to_backend", "XnnpackBackend.preprocess", "FuseActivationPass"),
        *("EdgeProgramManager.to_executorch", "executorch.runtime"),
    }


def test_one_wrong_pass_among_right_ones_is_one_finding(finding, hosted, tmp_path):
    found = finding(lambda: lowered(exported(), [passes.WrongSine(), passes.ReluToClamp()]))
    assert (found["name"], found["rule"], found["calls"]) == ("WrongSine", "result/values", 1)
    assert "sin" in found["first_wrong_node"] and "torch.sin(self.head(x))" in found["source"]
    assert "result/values" in hosted("repro", tmp_path / "out" / found["case"], status=1)
    steps = json.loads((tmp_path / "out/report.json").read_text())["steps"]
    own = [(s["pass"].rpartition(":")[2], s["verdict"]) for s in steps if ".py:" in s["pass"]]
    assert own == [("WrongSine", "finding"), ("ReluToClamp", "held")]


def test_a_case_has_the_arguments_of_its_pass(finding, hosted, tmp_path):
    found = finding(lambda: exir.to_edge(exported()).transform([passes.ReluToClamp(least=0.25)]))
    assert found["module"] == "head.1"
    assert "least=0.25" in (tmp_path / "out" / found["subject"].rpartition(":")[0]).read_text()
    hosted("report", tmp_path / "out", "--out", tmp_path / "merged", status=1)
    hosted("repro", tmp_path / "merged" / found["case"], status=1)


def test_a_pass_that_cannot_be_written_is_confirmed_in_a_fork(finding):
    lock = threading.Lock()

    def locked(module):
        with lock:
            return passes.wrong_on_edge(module)

    class Holder(exir.pass_base.PassBase):
        def call(self, module):
            return locked(module)

    found = finding(lambda: exir.to_edge(exported()).transform([Holder()]))
    assert (found["name"], found["calls"]) == ("Holder", 1)


@pytest.mark.parametrize("given", [lambda ep: ep.graph_module, lambda ep: ep.module()])
def test_plain_functions_in_a_row_are_told_apart(finding, given):
    def run():
        module = given(program := exported())
        passes.relu_to_clamp(module)
        passes.wrong_sine(module)
        return program

    found = finding(run)
    assert (found["name"], found["calls"]) == ("wrong_sine", 1)


def test_two_functions_that_are_right_together_hold(held):
    def there_and_back(module):
        passes.wrong_sine(module)
        passes.relu_to_clamp(module)
        passes.cosine_to_sine(module)

    verdicts = held(lambda: there_and_back(exported().module()))
    assert (verdicts["there_and_back"], verdicts["wrong_sine"]) == ("held", "unchecked")


def test_an_edit_outside_any_function_is_judged(tmp_path):
    with pytest.raises(AssertionError, match="result/values"), fxsmith.watch(tmp_path):
        program = exported()
        (sine,) = program.graph.find_nodes(op="call_function", target=torch.ops.aten.sin.default)
        sine.target = torch.ops.aten.cos.default
        program.run_decompositions()


def test_a_function_that_only_loads_weights_is_no_finding(held):
    def load(module):
        module.load_state_dict({name: -value for name, value in module.state_dict().items()})

    def run():
        load(module := exported().module())
        passes.relu_to_clamp(module)

    assert (verdicts := held(run))["load"] == "unchecked" and verdicts["relu_to_clamp"] == "held"


@pytest.mark.newest
def test_a_switch_to_evaluation_is_no_finding_and_hides_no_later_step(held):
    from torchao.quantization.pt2e import move_exported_model_to_eval

    def run():
        model = torch.nn.Sequential(torch.nn.Dropout(), torch.nn.ReLU())
        move_exported_model_to_eval(
            module := torch.export.export(model, (torch.ones(9),)).module(check_guards=False)
        )
        passes.relu_to_clamp(module)

    assert held(run) == {"relu_to_clamp": "held"}


def test_a_function_in_nested_managers_is_named(finding):
    inner = PassManager(list(map(pass_result_wrapper, [passes.relu_to_clamp, passes.wrong_sine])))
    assert finding(lambda: PassManager([inner])(exported().module()))["name"] == "wrong_sine"


def test_a_pass_of_the_backend_config_is_named_and_not_the_runtime(finding):
    config = exir.ExecutorchBackendConfig(passes=[passes.wrong_on_edge])
    assert finding(lambda: lowered(exported(), config=config))["name"] == "wrong_on_edge"


def test_a_pass_inside_a_backend_is_named(finding):
    found = finding(
        lambda: to_backend("WatchedBackend", exir.to_edge(exported()).exported_program(), [])
    )
    assert found["name"] == "WrongSine"


def test_a_wrong_pass_of_upstream_inside_a_backend_is_named(finding, monkeypatch):
    from executorch.backends.xnnpack._passes.fuse_activation_pass import FuseActivationPass

    def drop_activations(self, module):
        for node in module.graph.find_nodes(op="call_function", target=passes.edge.relu.default):
            node.replace_all_uses_with(node.args[0])
            module.graph.erase_node(node)
        return exir.pass_base.PassResult(module, True)

    monkeypatch.setattr(FuseActivationPass, "call", drop_activations)
    found = finding(lambda: lowered(exported(), None, [XnnpackPartitioner()]))
    assert found["name"] == "FuseActivationPass"


def test_each_method_and_its_state_are_judged(finding, tmp_path):
    def run():
        methods = {"count": torch.export.export(passes.Counter(), (torch.ones(2),))}
        exir.to_edge(methods | {"small": exported()}).transform([passes.wrong_update])

    assert finding(run)["name"] == "wrong_update"
    steps = json.loads((tmp_path / "out/report.json").read_text())["steps"]
    assert {step["method"] for step in steps} == {"", "count", "small"}


def test_other_sizes_than_the_examples_are_tried(finding, tmp_path):
    class Mean(torch.nn.Module):
        def forward(self, x):
            return x.mean([0])

    rows = {"x": {0: torch.export.Dim("rows", max=8)}}
    program = torch.export.export(Mean(), (torch.randn(3, 4),), dynamic_shapes=rows)
    assert finding(lambda: passes.wrong_at_other_sizes(program))["rule"] == "result/values"
    (step,) = json.loads((tmp_path / "out/report.json").read_text())["steps"]
    assert "with input sizes" in step["reason"]


def test_a_pass_that_raises_fails_the_block_and_is_reduced(finding):
    found = finding(lambda: lowered(exported(), [passes.Raises()]), raises=Exception)
    assert (found["name"], found["rule"], found["calls"]) == ("Raises", "crash/exception", 1)


def test_a_declaration_applies(held):
    @fxsmith.declare(changes={"values": True})
    def on_purpose(module):
        return passes.wrong_on_edge(module)

    assert held(lambda: exir.to_edge(exported()).transform([on_purpose]))["on_purpose"] == "held"


def test_a_file_that_lacks_a_buffers_first_value_is_a_finding(finding):
    found = finding(lambda: lowered(torch.export.export(passes.Counter(7.0), (torch.ones(2),))))
    assert found["pass"] == "executorch.runtime" and "first value" in found["note"]


def test_the_scripts_own_call_of_its_file_is_compared(finding):
    def run():
        x = torch.randn(1, 3, 4, 4)
        loaded = Runtime.get().load_program(
            lowered(torch.export.export(torch.nn.ReLU(), (x,))).buffer
        )
        loaded.load_method("forward").execute([x.to(memory_format=torch.channels_last)])

    assert "another layout" in finding(run)["note"]


@pytest.mark.newest
def test_a_partition_for_tosa_is_run_on_the_reference_model(held):
    from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
    from executorch.backends.arm.tosa.partitioner import TOSAPartitioner

    partitioners = [TOSAPartitioner(TosaCompileSpec("TOSA-1.0+FP"))]
    verdicts = held(lambda: exir.to_edge_transform_and_lower(exported(), None, partitioners))
    assert verdicts["TOSABackend.preprocess"] == "held" and set(verdicts.values()) == {"held"}


@pytest.mark.newest
def test_an_onnx_export_is_run(finding, held, tmp_path):
    def export(model, *inputs):
        return lambda: torch.onnx.export(model.eval(), inputs, tmp_path / "m.onnx", verbose=False)

    assert held(export(passes.Small(), torch.randn(3, 4)))["export"] == "held"
    found = finding(export(torch.nn.AvgPool2d(2, divisor_override=1), torch.ones(1, 1, 4, 4)))
    assert (found["pass"], found["calls"]) == ("torch.onnx:export", 1)


def test_a_custom_pass_under_torch_compile_is_named(finding, monkeypatch):
    import torch._inductor.graph

    # The passes have run by then, and the compiler would take half a minute.
    monkeypatch.setattr(torch._inductor.graph.GraphLowering, "run", lambda *_: 1 / 0)

    def run():
        with torch._inductor.config.patch(post_grad_custom_post_pass=passes.wrong_sine_of_graph):
            torch.compile(torch.sin)(torch.randn(3))

    assert finding(run, raises=Exception)["name"] == "wrong_sine_of_graph"


def test_a_compiler_backend_of_ones_own_is_judged_on_dynamos_graph(finding):
    def backend(module, inputs):
        passes.retarget(module.graph, [torch.sin], torch.cos)
        return module.forward

    found = finding(lambda: torch.compile(passes.Small(), backend=backend)(torch.randn(3, 4)))
    assert (found["name"], found["rule"]) == ("backend", "result/values")


def test_a_block_that_judges_nothing_fails(held):
    with pytest.raises(AssertionError, match="nothing shown"):
        held(exported)


def test_a_known_finding_fails_no_run_and_a_mended_one_is_gone(finding, held, tmp_path):
    def run(least):
        return lambda: exir.to_edge(exported()).transform([passes.ReluToClamp(least)])

    finding(run(0.25))
    baseline = (tmp_path / "out").rename(tmp_path / "baseline")
    assert held(run(0.25), baseline=baseline)["ReluToClamp"] == "finding"
    held(run(0), baseline=baseline)
    assert len(json.loads((tmp_path / "out/report.json").read_text())["gone"]) == 1


def test_fuzzing_finds_what_the_model_does_not_show(held, tmp_path):
    def run():
        exir.to_edge(exported()).transform([passes.wrong_on_doubles_of_three])

    with pytest.raises(AssertionError, match="wrong_on_doubles_of_three breaks"):
        held(run, fuzz=6)
    report = json.loads((tmp_path / "out/report.json").read_text())
    assert "finding" not in [step["verdict"] for step in report["steps"]]
    assert (tmp_path / "out" / report["findings"][0]["case"]).exists()


def test_a_manager_as_a_subject_has_its_guilty_pass_named(hosted, tmp_path):
    options = ["--runs", 200, "--seed", 1, "--max-findings", 1, "--dialect", "edge"]
    hosted("fuzz", f"{passes.__file__}:MANAGER", *options, "--out", tmp_path, status=1)
    report = json.loads((tmp_path / "report.json").read_text())
    assert report["findings"][0]["pass"].endswith(":WrongSine")
    assert list(report["subjects"][0]["lines_by_file"]) == [os.path.relpath(passes.__file__)]


def test_check_compares_a_file_with_its_program(hosted, tmp_path):
    from safetensors.torch import save_file

    torch.export.save(exported(), model := tmp_path / "model.pt2")
    (right := tmp_path / "right.pte").write_bytes(lowered(exported()).buffer)
    (wrong := tmp_path / "wrong.pte").write_bytes(lowered(exported(), [passes.WrongSine()]).buffer)
    save_file({"input.0": torch.zeros(3, 4)}, inputs := tmp_path / "inputs.safetensors")
    assert "elements compared" in hosted("check", right, "--against", model, "--inputs", inputs)
    assert "result/values" in hosted("check", wrong, "--against", model, status=1)
    assert ".pte or an .onnx" in hosted("check", model, "--against", model, status=2)
