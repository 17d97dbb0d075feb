"""Campaigns that are interrupted, killed or started twice."""

import contextlib
import json
import os
import signal
import subprocess
import time
from pathlib import Path
from xml.etree import ElementTree

# It is wrong on every program with a call. Once `stall` is there, its next run never ends.
PASS = """
import os
import pathlib

HERE = pathlib.Path(__file__).parent

def wrong(graph):
    calls = [node for node in graph.nodes if node.op == "call_function"]
    if (HERE / "stall").exists() and calls:
        (HERE / "pid.part").write_text(str(os.getpid()))
        (HERE / "pid.part").rename(HERE / "pid")
        while True:
            pass
    if calls:
        if (HERE / "stall_next").exists():
            (HERE / "stall").touch()
        raise KeyError
"""


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextlib.contextmanager
def stalled_campaign(folder):
    (folder / "own.py").write_text(PASS)
    options = ["--time", "600", "--time-limit", "600", "--dialect", "aten", "--out", "out"]
    options.append("--blind")  # Else it also runs the pass to learn from it.
    command = [os.environ["FXSMITH_BINARY"], "fuzz", "own.py:wrong", *options]
    with subprocess.Popen(command, cwd=folder, process_group=0) as campaign:
        try:
            wait_until((folder / "pid").exists)
            yield campaign
        finally:
            campaign.kill()


def findings_after_ctrl_c(folder):
    with stalled_campaign(folder) as campaign:
        os.killpg(campaign.pid, signal.SIGINT)
        assert campaign.wait(60) == 1
    (folder / "pid").unlink()
    assert ElementTree.parse(folder / "out/junit.xml").getroot().get("failures") == "1"
    return json.loads((folder / "out/report.json").read_text())["findings"]


def test_a_failure_survives_interruptions_until_a_run_confirms_it(fxsmith, tmp_path):
    (tmp_path / "stall_next").touch()
    (unreduced,) = findings_after_ctrl_c(tmp_path)
    assert unreduced["interrupted"] and (tmp_path / "out" / unreduced["case"]).exists()
    (kept,) = findings_after_ctrl_c(tmp_path)
    assert kept["case"] == unreduced["case"]

    for name in "stall_next", "stall":
        (tmp_path / name).unlink()
    options = ["--runs", 1, "--dialect", "aten", "--out", "out"]
    fxsmith("fuzz", "own.py:wrong", *options, cwd=tmp_path, status=1)
    (finding,) = json.loads((tmp_path / "out/report.json").read_text())["findings"]
    assert (finding["confirmed"], finding["calls"]) == (True, 1)
    assert not (tmp_path / "out" / unreduced["case"]).exists()


def is_running(pid):
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def test_a_campaign_holds_its_folder_and_takes_its_worker_with_it(fxsmith, tmp_path):
    (tmp_path / "stall").touch()
    with stalled_campaign(tmp_path):
        second = fxsmith("fuzz", "unlift", "--runs", 1, "--out", tmp_path / "out", status=2)
        assert "another campaign is running there" in second.stderr
        assert is_running((tmp_path / "pid").read_text())
    wait_until(lambda: not is_running((tmp_path / "pid").read_text()))
    fxsmith("fuzz", "unlift", "--runs", 200, "--seed", 1, "--out", tmp_path / "out")


def test_a_misspelt_subject_stops_the_run_before_the_first_is_fuzzed(fxsmith, tmp_path):
    (tmp_path / "own.py").write_text("def right(graph): pass\n")
    options = ["--time", 600, "--out", tmp_path / "out"]
    done = fxsmith("fuzz", "unlift", f"{tmp_path}/own.py:rihgt", *options, status=2, timeout=100)
    assert "rihgt" in done.stderr
    assert not any(tmp_path.glob("out/corpus/*/*"))
