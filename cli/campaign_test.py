"""`fuzz`, `gen`, `reduce` and `repro`, as scripts use them."""

import json
import os
import random
import re
import signal
import subprocess
import time
from xml.etree import ElementTree

import pytest

FAULTY = "planted-half-allocated-as-float"


@pytest.fixture
def planted(built):
    def run(*arguments, status):
        command = [built("planted_fxsmith"), *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert done.returncode == status, done.stdout + done.stderr
        return done

    return run


def report_in(folder):
    return json.loads((folder / "report.json").read_text())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_every_built_in_pass_fires_and_holds(fxsmith, root, tmp_path):
    fxsmith(
        "fuzz", "--runs", 400, "--seed", 1, "--corpus", root / "corpus/seeds", "--out", tmp_path
    )
    report = report_in(tmp_path)
    names = [line.split()[0] for line in fxsmith("list", "passes").stdout.splitlines()]
    assert [subject["name"] for subject in report["subjects"]] == names
    assert report["programs"] == 400 * len(names)
    assert report["tool_errors"] == 0
    assert all(subject["changed_and_held"] > 0 for subject in report["subjects"])
    assert sum(report[key] for key in ("held", "refused", "unchecked")) == report["programs"]


def test_a_pass_that_never_fires_has_shown_nothing(fxsmith, tmp_path):
    (tmp_path / "lifted.yaml").write_text("unlifted: 0\n")
    arguments = ["--runs", 50, "--profile", tmp_path / "lifted.yaml", "--out", tmp_path / "out"]
    done = fxsmith("fuzz", "lift-constants", *arguments, status=3)
    assert "never changed a program" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["lift-constant"], "no pass 'lift-constant'"),
        (["--corpus", "nowhere"], "nowhere"),
        (["--baseline", "nowhere"], "nowhere"),
        (["--shard", "3/2"], "I from 1 to N"),
        (["--runs", "1", "--time", "1"], "excludes"),
    ],
)
def test_bad_usage(fxsmith, tmp_path, arguments, cause):
    assert cause in fxsmith("fuzz", *arguments, "--out", tmp_path, status=2).stderr


def test_a_seed_and_a_number_of_runs_decide_the_findings(planted, tmp_path):
    for out in ("a", "b"):
        arguments = ["--runs", 600, "--seed", 5, "--jobs", 2, "--out", tmp_path / out]
        planted("fuzz", FAULTY, *arguments, status=1)
    assert contents(tmp_path / "a/findings") == contents(tmp_path / "b/findings")
    (finding,) = report_in(tmp_path / "a")["findings"]
    assert (finding["rule"], finding["confirmed"]) == ("alloc/spec-mismatch", True)
    assert finding["calls"] == 1
    case = tmp_path / "a" / finding["case"]
    planted("repro", case, status=1)
    planted("repro", case, "--subject", "to-out-variant", status=0)
    planted("reduce", case, "to-out-variant", "-o", tmp_path / "none.yaml", status=3)


def test_a_baseline_excuses_known_findings_and_names_those_that_are_gone(planted, tmp_path):
    arguments = ["--runs", 400, "--seed", 2]
    planted("fuzz", FAULTY, *arguments, "--out", tmp_path / "first", status=1)
    (case,) = (tmp_path / "first/findings").iterdir()
    baseline = ["--baseline", tmp_path / "first", *arguments]
    planted("fuzz", FAULTY, *baseline, "--out", tmp_path / "second", status=0)
    assert [finding["known"] for finding in report_in(tmp_path / "second")["findings"]] == [True]
    planted("fuzz", "planted-late-alloc", *baseline, "--out", tmp_path / "other", status=1)

    case.write_text(case.read_text().replace(FAULTY, "to-out-variant"))
    planted("fuzz", "to-out-variant", *baseline, "--out", tmp_path / "fixed", status=0)
    assert report_in(tmp_path / "fixed")["gone"] == [str(case)]


def test_shards_split_the_subjects(fxsmith, tmp_path):
    for shard, name in enumerate(["unlift", "fold-constants"], start=1):
        arguments = ["--shard", f"{shard}/2", "--runs", 50, "--seed", 1, "--out", tmp_path / name]
        fxsmith("fuzz", "unlift", "fold-constants", *arguments)
        assert [subject["name"] for subject in report_in(tmp_path / name)["subjects"]] == [name]


def test_a_resumed_run_drops_what_its_corpus_does_not_need(fxsmith, tmp_path):
    fxsmith("fuzz", "unlift", "--runs", 600, "--seed", 1, "--out", tmp_path)
    before = set(contents(tmp_path / "corpus/unlift"))
    fxsmith("fuzz", "unlift", "--runs", len(before), "--seed", 2, "--out", tmp_path)
    assert set() < set(contents(tmp_path / "corpus/unlift")) < before


def read_until(word, lines):
    said = ""
    while word not in said:
        said += next(lines)
    return said


def start_campaign(built, out, *subjects, seconds=600):
    command = [built("planted_fxsmith"), "fuzz", *subjects, "--time", str(seconds), "--out", out]
    return subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, process_group=0
    )


def test_ctrl_c_writes_the_reports(built, tmp_path):
    with start_campaign(built, tmp_path, FAULTY) as campaign:
        assert any("found:" in line for line in campaign.stderr)
        os.killpg(campaign.pid, signal.SIGINT)
        assert campaign.wait(60) == 1
    assert [found["rule"] for found in report_in(tmp_path)["findings"]] == ["alloc/spec-mismatch"]


def assert_reports_are_whole(folder):
    for report in folder.glob("report.json"):
        json.loads(report.read_text())
    for junit in folder.glob("junit.xml"):
        ElementTree.parse(junit)
    assert all(page.read_text().rstrip().endswith("</html>") for page in folder.glob("index.html"))


def test_kills_at_random_moments_lose_no_finding(built, planted, tmp_path):
    subjects = [FAULTY, "planted-late-alloc", "planted-ranges-swept"]
    moments = random.Random(1)
    announced = set()
    for kill in range(20):
        # Every other run is so short that the kill may meet it writing its reports.
        seconds = 600 if kill % 2 else 0.2
        with start_campaign(built, tmp_path, *subjects, "--jobs", "3", seconds=seconds) as campaign:
            said = read_until("found:", campaign.stderr) if kill == 9 else ""
            time.sleep(moments.uniform(0, 0.4))
            campaign.kill()
            said += campaign.stderr.read()
        assert "fxsmith:" not in said
        announced |= set(re.findall(r"found: (\S+)", said))
        assert all(any(tmp_path.glob(f"findings/{name}-*.yaml")) for name in announced)
        assert_reports_are_whole(tmp_path)
    assert announced
    done = planted("fuzz", *subjects, "--runs", 400, "--seed", 1, "--out", tmp_path, status=1)
    assert "left out" not in done.stderr
    assert not any(tmp_path.rglob("*.fxsmith-part"))
    findings = report_in(tmp_path)["findings"]
    assert sorted(finding["subject"] for finding in findings) == subjects
    assert set(contents(tmp_path / "findings")) == {os.path.basename(f["case"]) for f in findings}


def test_gen_writes_the_same_valid_programs_for_a_seed(fxsmith, tmp_path):
    for out in ("a", "b"):
        arguments = ["--seed", 3, "--count", 20, "--calls", 7, "--format", "pt2"]
        fxsmith("gen", *arguments, "-o", tmp_path / out)
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    assert len(list((tmp_path / "a").glob("*.io.safetensors"))) == 20
    checked = json.loads(fxsmith("check", "--json", *(tmp_path / "a").glob("*.pt2")).stdout)
    assert [file["calls"] for file in checked["files"]] == [7] * 20


def test_gen_weaves_in_a_motif_of_the_users(fxsmith, tmp_path):
    (tmp_path / "motif.yaml").write_text(
        "name: mine\n"
        "program:\n"
        "  symbols: {c: {hint: 3}}\n"
        "  graph: |\n"
        "    scale: f32[c] = parameter\n"
        "    y = aten.leaky_relu.default(scale, 0.4375)\n"
        "    return y\n"
    )
    arguments = ["--motifs", tmp_path / "motif.yaml", "--operators", "aten.leaky_relu"]
    fxsmith("gen", "--count", 60, *arguments, "-o", tmp_path / "out")
    assert any(b", 0.4375)" in text for text in contents(tmp_path / "out").values())


def test_a_program_that_breaks_a_rule_by_itself_is_reduced(fxsmith, tmp_path):
    (tmp_path / "wrong.yaml").write_text(
        "name: wrong\n"
        "program: |\n"
        "  x: f32[2] = input\n"
        "  a = aten.sin.default(x)\n"
        "  b: f64[2] = aten.cos.default(a)\n"
        "  c: f64[2] = aten.neg.default(b)\n"
        "  return c\n"
    )
    fxsmith("reduce", tmp_path / "wrong.yaml", "-o", tmp_path / "small.yaml", status=1)
    (checked,) = json.loads(fxsmith("check", "--json", tmp_path / "small.yaml", status=1).stdout)[
        "files"
    ]
    assert (checked["calls"], checked["diagnostics"][0]["rule"]) == (1, "meta/dtype")
