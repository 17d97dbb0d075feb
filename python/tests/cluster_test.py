"""`fuzz --ray`, on a real Ray that keeps to loopback."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

FAULTY = "planted-late-alloc"
# Every Python process of Ray's imports this. It records and stops any attempt to leave the machine.
GUARD = """
import os, sys

def guard(event, arguments):
    if event in ("socket.connect", "socket.bind", "socket.sendto"):
        host = arguments[1][0] if isinstance(arguments[1], tuple) else None
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    if host not in (None, "localhost", "127.0.0.1", "::1"):
        with open(os.path.dirname(__file__) + "/attempts", "a") as attempts:
            print(event, host, file=attempts)
        raise OSError("only loopback is allowed")

sys.addaudithook(guard)
"""


@pytest.fixture
def on_ray(built, tmp_path_factory):
    guard = tmp_path_factory.mktemp("guard")
    (guard / "sitecustomize.py").write_text(GUARD)
    (guard / "attempts").touch()
    started = []

    def start(folder, *arguments):
        command = [built("planted_fxsmith"), "fuzz", *arguments, "--ray", "local", "--out", "out"]
        started.append(
            subprocess.Popen(
                list(map(str, command)),
                cwd=folder,
                env=os.environ | {"PYTHONPATH": str(guard)},
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                process_group=0,
            )
        )
        return started[-1]

    yield start
    for driver in started:
        with driver:
            driver.terminate()
    assert (guard / "attempts").read_text() == ""


def wait_for(words, driver):
    said = ""
    while words not in said:
        line = driver.stdout.readline()
        assert line, said
        said += line


def finish(driver, status):
    said = driver.stdout.read()
    assert driver.wait() == status, said
    return said


def descendants(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    for child in (int(word) for file in lists for word in file.read_text().split()):
        yield child
        yield from descendants(child)


def workers_of(driver):
    return [
        pid
        for pid in descendants(driver.pid)
        if Path(f"/proc/{pid}/cmdline").read_bytes().startswith(b"ray::Stretch")
    ]


def report_in(folder):
    report = json.loads((folder / "report.json").read_text())
    named = {name for found in report["findings"] for name in (found["case"], found["script"])}
    assert {f"findings/{path.name}" for path in folder.glob("findings/*")} == named - {None}
    return report


def test_a_killed_worker_loses_no_finding(on_ray, tmp_path):
    seconds = 8
    driver = on_ray(tmp_path, FAULTY, "--jobs", 1, "--time", seconds, "--seed", 1)
    wait_for("found:", driver)
    (worker,) = workers_of(driver)
    command = next(descendants(worker))
    # With the time spent, the next worker runs no trial, and so cannot find the fault anew.
    os.kill(command, signal.SIGSTOP)
    time.sleep(seconds)
    os.kill(worker, signal.SIGKILL)
    assert "shard 1 lost its worker" in finish(driver, 1)
    report = report_in(tmp_path / "out")
    assert report["programs"] == 0
    assert {(found["subject"], found["confirmed"]) for found in report["findings"]} == {
        (FAULTY, True)
    }


def test_stretches_add_up_and_ctrl_c_writes_the_reports(on_ray, tmp_path):
    driver = on_ray(tmp_path, FAULTY, "unlift", "--jobs", 2, "--time", 600, "--stretch", 1)
    trials = {"1": [], "2": []}
    for line in driver.stdout:
        if told := re.match(r"shard (\d): (\d+) trials more", line):
            trials[told[1]].append(int(told[2]))
        if min(map(len, trials.values())) >= 2 and any(tmp_path.glob("out/findings/*.yaml")):
            break
    os.killpg(driver.pid, signal.SIGINT)
    finish(driver, 1)
    report = report_in(tmp_path / "out")
    counted = {subject["name"]: subject["programs"] for subject in report["subjects"]}
    assert counted[FAULTY] >= sum(trials["1"]) > 0 and counted["unlift"] >= sum(trials["2"]) > 0
    assert {finding["subject"] for finding in report["findings"]} == {FAULTY}
    assert any(tmp_path.glob("out/corpus/unlift/*.fxs"))


def test_a_script_from_a_worker_runs_on_the_users_own_file(on_ray, root, tmp_path):
    folder = tmp_path / 'it\'s "mine"'
    folder.mkdir()
    shutil.copy(root / "corpus/passes/faulty.py", folder)
    budget = ["--jobs", 1, "--runs", 2000, "--seed", 1, "--max-findings", 1]
    finish(on_ray(folder, "faulty.py:drop_unit_factors", *budget), 1)
    (finding,) = report_in(folder / "out")["findings"]
    script = folder / "out" / finding["script"]
    assert "_ray_pkg_" not in script.read_text() + (folder / "out/report.json").read_text()
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert done.returncode == 1 and f"FAULT {finding['rule']}" in done.stdout


def test_a_workers_complaint_is_the_drivers(on_ray, tmp_path):
    said = finish(on_ray(tmp_path, "unlift", "--jobs", 1, "--corpus", "nowhere"), 2)
    assert said.count("fxsmith: nowhere: there is no such file or folder") == 1


def test_a_submitted_job_keeps_its_own_working_folder(monkeypatch):
    from fxsmith.cluster import connection
    from ray.runtime_env.runtime_env import _merge_runtime_env

    job = {"working_dir": "gcs://_ray_pkg_1.zip"}
    assert _merge_runtime_env(job, connection._upload(Path("out"))) is None
    monkeypatch.setenv("RAY_JOB_CONFIG_JSON_ENV_VAR", json.dumps({"runtime_env": job}))
    merged = _merge_runtime_env(job, connection._upload(Path("out")))
    assert merged["working_dir"] == job["working_dir"]


def test_without_ray(fxsmith, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path], check=True)
    arguments = ["--ray", "local", "--python", tmp_path / "bin/python", "--out", tmp_path / "out"]
    assert "pip install ray" in fxsmith("fuzz", *arguments, status=2).stderr
