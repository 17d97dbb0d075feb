"""What `cmake --install` gives works away from the checkout."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest


def run(*command, status=0):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == status, done.stdout + done.stderr


def build(source, folder, prefix):
    settings = [f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_CXX_COMPILER=clang++-19"]
    run("cmake", "-S", source, "-B", folder, "-G", "Ninja", *settings)
    run("cmake", "--build", folder)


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


RELEASES = sorted(Path(__file__).parents[2].glob("corpus/released/*/embedding"))
# The headers are not linked: one of them is the main file of a libFuzzer target.
MORE_TARGETS = """
add_executable(own_subject own_subject.cpp)
target_link_libraries(own_subject PRIVATE fxsmith::cli)
add_library(headers OBJECT headers.cpp)
target_link_libraries(headers PRIVATE fxsmith::cli)
"""


@pytest.mark.parametrize("released", RELEASES, ids=lambda folder: folder.parent.name)
def test_a_program_on_the_released_libraries_still_works(prefix, released, tmp_path):
    headers = (released.parent / "headers.txt").read_text().split()
    shutil.copytree(released, tmp_path, dirs_exist_ok=True)
    (tmp_path / "headers.cpp").write_text("".join(f'#include "{name}"\n' for name in headers))
    with (tmp_path / "CMakeLists.txt").open("a") as project:
        project.write(MORE_TARGETS)
    build(tmp_path, tmp_path / "build", prefix)
    run(tmp_path / "build/own_subject", tmp_path / "out")
    budget = ["--runs", "300", "--seed", "1", "--out", tmp_path / "fuzzed"]
    run(tmp_path / "build/my_fxsmith", "fuzz", "subtract-by-adding", *budget, status=1)


def test_a_pass_of_the_users_own_is_fuzzed(prefix, tmp_path):
    build(Path(__file__).parent, tmp_path, prefix)
    budget = ["--runs", "300", "--seed", "1", "--out", tmp_path / "out"]
    run(tmp_path / "my_fxsmith", "fuzz", "subtract-by-adding", *budget, status=1)
    finding = json.loads((tmp_path / "out/report.json").read_text())["findings"][0]
    assert (finding["rule"], finding["calls"]) == ("result/values", 1)
    assert "alpha=" in finding["before"]
