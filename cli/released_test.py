"""What a user wrote against a release, and what it stored, works with today's build."""

import importlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import executorch.exir  # noqa: F401  Once here, and not in every fork.
import pytest

RELEASES = sorted(Path(__file__).parents[1].glob("corpus/released/*/campaign"))
WRONG = ["user_passes.py:subtract_by_adding", "user_passes.py:count_dims_from_the_front"]


@pytest.fixture(autouse=True, params=RELEASES, ids=lambda campaign: campaign.parent.name)
def project(request, tmp_path, monkeypatch):
    shutil.copytree(request.param.parent, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def report_in(folder):
    return json.loads(Path(folder, "report.json").read_text())


def holds_all_of(new, old):
    if isinstance(old, dict):
        return all(key in new and holds_all_of(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(any(holds_all_of(n, o) for n in new) for o in old)
    return new == old


@pytest.mark.parametrize("folder", ["campaign", "conformance"])
def test_a_report_opens_whole(fxsmith, folder):
    old = report_in(folder)
    fxsmith("report", folder, "--out", "merged", status=old["exit_status"])
    assert holds_all_of(report_in("merged"), old | {"merged_runs": 1})


def test_findings_replay(hosted):
    for finding in report_in("campaign")["findings"]:
        assert finding["rule"] in hosted("repro", Path("campaign", finding["case"]), status=1)


def test_a_campaign_is_a_baseline(hosted):
    hosted("fuzz", *WRONG, "--runs", 40, "--seed", 2, "--baseline", "campaign", "--out", "out")
    assert [finding["known"] for finding in report_in("out")["findings"]] == [True, True]


def test_a_campaign_resumes(hosted):
    old = {finding["case"] for finding in report_in("campaign")["findings"]}
    hosted("fuzz", *WRONG, "--runs", 3, "--seed", 2, "--out", "campaign", status=1)
    assert {finding["case"] for finding in report_in("campaign")["findings"]} == old


def test_cases_and_wire_files_are_read(fxsmith):
    files = [*Path().glob("cases/*"), *Path().glob("campaign/corpus/*/*")]
    assert fxsmith("check", *files).stdout.count(": ok, ") == len(files) > 10


def test_a_profile_is_followed(fxsmith):
    fxsmith("gen", "--profile", "profile.yaml", "--count", 20, "--format", "yaml", "-o", "new")
    text = "".join(file.read_text() for file in Path("new").iterdir())
    assert "f16[" in text and "hint:" not in text


def test_a_declaration_is_followed(hosted):
    hosted(
        "fuzz", "user_passes.py:negate_by_multiplying", "--runs", 300, "--seed", 1, "--out", "out"
    )
    assert report_in("out")["changed_and_held"] > 0


def test_a_pytest_file_passes_with_bridge_on_the_path(root):
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "user_tests.py"],
        env=os.environ | {"PYTHONPATH": str(root / "bridge")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout


def test_each_python_name_is_there():
    names = [line.split(":") for line in Path("python_names.txt").read_text().split()]
    assert names
    assert [n for n in names if not hasattr(importlib.import_module(n[0]), n[1])] == []
