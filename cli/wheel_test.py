"""A wheel, installed into a new environment, works away from the checkout.

It is packed by pyproject.toml and the real install rules, from the command that is already built.
"""

import json
import os
import subprocess
import sys
import sysconfig

import pytest

PREBUILT = """
cmake_minimum_required(VERSION 3.25)
project(prebuilt NONE)
add_custom_target(fxsmith)
install(SCRIPT "{build}/cmake_install.cmake" COMPONENT command)
"""


def run(*command, status=0, **options):
    clean = {k: v for k, v in os.environ.items() if not k.startswith(("FXSMITH_", "PYTHONPATH"))}
    done = subprocess.run(command, capture_output=True, text=True, env=clean, **options)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def venv(built, root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    (folder / "CMakeLists.txt").write_text(PREBUILT.format(build=built("fxsmith").parent))
    settings = [f"-Ccmake.source-dir={folder}", "-Ccmake.args=-GNinja", "--no-build-isolation"]
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    run(*pip, "wheel", root, "--no-index", *settings, "-w", folder)
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    run(*pip, "--python", folder / "venv", "install", "--no-index", *folder.glob("*.whl"))
    return folder / "venv"


def test_conform_runs_the_bundled_cases_and_fuzz_needs_no_pytorch(venv, tmp_path):
    run(venv / "bin/fxsmith", "conform", "--name", "lifted once", "--out", tmp_path, cwd=tmp_path)
    cases = json.loads((tmp_path / "report.json").read_text())["cases"]
    assert cases and all(venv in (tmp_path / case["file"]).resolve().parents for case in cases)
    run(venv / "bin/fxsmith", "fuzz", "unlift", "--runs=50", "--seed=1", "--out=out", cwd=tmp_path)


def test_it_carries_the_whole_package_and_the_catalogue(fxsmith, root, venv):
    def files_in(package):
        paths = (path for ending in ("py", "yaml") for path in package.rglob(f"*.{ending}"))
        return {path.relative_to(package) for path in paths if not path.name.endswith("_test.py")}

    (package,) = venv.glob("lib/*/site-packages/fxsmith")
    for copy in (package, package / "_installed/share/fxsmith/python/fxsmith"):
        assert files_in(root / "python/fxsmith") <= files_in(copy)
    subjects = run(venv / "bin/fxsmith", "list", "subjects", cwd=venv)
    assert "executorch." in subjects and subjects == fxsmith("list", "subjects").stdout


def test_a_python_pass_runs_once_pytorch_is_there(root, venv, tmp_path):
    (tmp_path / "faulty.py").write_bytes((root / "corpus/passes/faulty.py").read_bytes())
    command = [venv / "bin/fxsmith", "fuzz", "faulty.py:drop_unit_factors", "--out=out"]
    command += ["--runs=2000", "--seed=1", "--max-findings=1"]
    assert f"{venv}/bin/python -m pip install torch" in run(*command, status=2, cwd=tmp_path)
    (packages,) = venv.glob("lib/*/site-packages")
    (packages / "pytorch.pth").write_text(sysconfig.get_path("purelib"))
    assert "FINDING" in run(*command, status=1, cwd=tmp_path)
