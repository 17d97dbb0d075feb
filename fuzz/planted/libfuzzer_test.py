"""Each planted fault is found by libFuzzer from a cold start, reduced, and replayed."""

import os
import re
import subprocess

import pytest


@pytest.fixture(scope="module")
def planted(built):
    return lambda *arguments: subprocess.run(
        [built("planted_fxsmith"), *arguments], capture_output=True, text=True, check=False
    )


def test_planted_faults(planted, fuzzer, tmp_path, subtests):
    faults = re.findall(r"^(planted-\S+) +breaks (\w+)", planted("list", "passes").stdout, re.M)
    assert len(faults) >= 12
    for name, family in faults:
        with subtests.test(name):
            artifact, case = tmp_path / name, tmp_path / f"{name}.yaml"
            search = subprocess.run(
                [
                    fuzzer("planted_fuzzer"),
                    "-seed=1",
                    "-runs=20000",
                    f"-exact_artifact_path={artifact}",
                ],
                env={**os.environ, "FXSMITH_SUBJECT": name, "ASAN_OPTIONS": "symbolize=0"},
                capture_output=True,
                check=False,
            )
            assert search.returncode != 0
            assert planted("repro", artifact).returncode == 1

            reduced = planted("reduce", artifact, "-o", case)
            assert f"FINDING: {name} breaks {family}/" in reduced.stdout
            assert int(re.search(r"(\d+) calls", planted("check", case).stdout)[1]) <= 5
            assert planted("repro", case).returncode == 1
