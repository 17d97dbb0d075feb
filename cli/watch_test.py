"""A script runs under `watch` as it does without it."""

import json
import os
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest

SCRIPT = """
import os, random, sys
assert "torch" not in sys.modules
import torch

FACTOR = float(os.environ.get("FACTOR", 2))

class Model(torch.nn.Module):
    def forward(self, x):
        return (x + x).relu()

def double_by_multiplying(program):
    for node in program.graph.find_nodes(op="call_function", target=torch.ops.aten.add.Tensor):
        if node.args[0] is node.args[1]:
            node.target, node.args = torch.ops.aten.mul.Tensor, (node.args[0], FACTOR)
    program.graph_module.recompile()
    with open("graph.txt", "w") as file:
        file.write(program.graph_module.code)

random.seed(1)
torch.manual_seed(1)
program = torch.export.export(Model(), (torch.randn(5),))
double_by_multiplying(program)
print(sys.argv[1:], __name__, os.getcwd() == sys.path[0])
print(random.random(), torch.rand(1), flush=True)
print(sys.stdin.read())
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "my éxport.py").write_text(SCRIPT)
    return tmp_path


def report_in(folder):
    return json.loads((folder / "fxsmith_watch/report.json").read_text())


def test_a_wrong_pass_changes_nothing_that_the_script_sees_or_writes(fxsmith, folder):
    words = ["my éxport.py", "--out", "-m", "a b", "--help"]
    options = {"cwd": folder, "input": "typed", "env": os.environ | {"FACTOR": "3"}}
    plain = subprocess.run([sys.executable, *words], capture_output=True, text=True, **options)
    graph = (folder / "graph.txt").read_bytes()

    watched = fxsmith("watch", *words, status=1, **options)
    assert watched.stdout == plain.stdout != ""
    assert (folder / "graph.txt").read_bytes() == graph
    (finding,) = report_in(folder)["findings"]
    assert (finding["pass"], finding["calls"]) == ("my éxport.py:double_by_multiplying", 1)
    assert ElementTree.parse(folder / "fxsmith_watch/junit.xml").getroot().get("failures") == "1"
    for page in "index.html", "summary.md":
        assert "double_by_multiplying" in (folder / "fxsmith_watch" / page).read_text()

    # Its script has a copy of the pass, and does not run the export script.
    shown = subprocess.run(
        [sys.executable, folder / "fxsmith_watch" / finding["script"]],
        cwd=folder,
        capture_output=True,
        text=True,
    )
    assert shown.returncode == 1 and shown.stdout.startswith("FAULT result/values")


def test_ctrl_c_writes_the_report_so_far(folder):
    command = [os.environ["FXSMITH_BINARY"], "watch", "my éxport.py"]
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=folder, **pipes) as watch:
        watch.stdout.readline()
        watch.send_signal(signal.SIGINT)
        assert watch.wait(60) == 2
    assert [step["verdict"] for step in report_in(folder)["steps"]] == ["held"]


@pytest.mark.parametrize(
    ("source", "status", "said"),
    [
        ("pass", 3, "ran no pass"),
        ("raise KeyError('its own')", 2, "KeyError: 'its own'"),
        ("import os; os.abort()", 2, "status 134"),
    ],
)
def test_the_exit_status_says_how_a_script_without_steps_ended(
    fxsmith, tmp_path, source, status, said
):
    (tmp_path / "plain.py").write_text(source)
    for words in ["plain.py"], ["-m", "plain"]:
        assert said in fxsmith("watch", *words, cwd=tmp_path, status=status).stderr
        assert report_in(tmp_path)["kind"] == "watch"


@pytest.mark.parametrize(
    ("words", "said"),
    [([], "SCRIPT"), (["absent.py"], "there is no file absent.py"), (["--outt", "x"], "--outt")],
)
def test_a_wrong_command_line_is_refused(fxsmith, tmp_path, words, said):
    assert said in fxsmith("watch", *words, cwd=tmp_path, status=2).stderr
