"""What `cmake --install` gives works away from the checkout."""

import json
import subprocess
from pathlib import Path

import pytest


def run(*command, status=0):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == status, done.stdout + done.stderr


@pytest.fixture(scope="module")
def prefix(built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    run("cmake", "--install", built("fxsmith").parent, "--prefix", folder)
    return folder


def test_the_command_finds_its_own_cases(prefix, tmp_path):
    run(prefix / "bin/fxsmith", "conform", "--name", "lifted once", "--out", tmp_path)
    cases = json.loads((tmp_path / "report.json").read_text())["cases"]
    assert cases
    assert all((prefix / "share") in Path(case["file"]).resolve().parents for case in cases)


def test_a_pass_of_the_users_own_is_fuzzed(prefix, tmp_path):
    settings = [f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_CXX_COMPILER=clang++-19"]
    run("cmake", "-S", Path(__file__).parent, "-B", tmp_path, "-G", "Ninja", *settings)
    run("cmake", "--build", tmp_path)
    budget = ["--runs", "300", "--seed", "1", "--out", tmp_path / "out"]
    run(tmp_path / "my_fxsmith", "fuzz", "subtract-by-adding", *budget, status=1)
    finding = json.loads((tmp_path / "out/report.json").read_text())["findings"][0]
    assert (finding["rule"], finding["calls"]) == ("result/values", 1)
    assert "alpha=" in finding["before"]
