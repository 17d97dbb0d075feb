"""The four report files, read as their users read them, and the `report` command."""

import json
import os
import shutil

import pytest
from junitparser import JUnitXml

WRONG_DTYPE = "planted-half-allocated-as-float"
LATE = "planted-late-alloc"
CASES = """\
name: holds
system: lifting
program: |
  x: f32[2] = input
  return x
---
name: breaks
system: rules
program: |
  x: f32[2] = input
  y: f64[2] = aten.neg.default(x)
  return y
"""


@pytest.fixture(scope="module")
def runs(fxsmith, fuzz_planted, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    fuzz_planted(folder / "first", WRONG_DTYPE, "unlift")
    fuzz_planted(folder / "second", WRONG_DTYPE, LATE, seed=2**64 - 1)
    (folder / "cases.yaml").write_text(CASES)
    fxsmith("conform", folder / "cases.yaml", "--out", folder / "native", status=1)
    return folder


@pytest.fixture
def edited(runs, report_in, tmp_path):
    """A copy of a run, with fields of its first finding or case changed."""

    def copy(run, name, **fields):
        folder = shutil.copytree(runs / run, tmp_path / name)
        report = report_in(folder)
        (report["findings"] or report["cases"])[0].update(fields)
        (folder / "report.json").write_text(json.dumps(report))
        return folder

    return copy


def text_of(element):
    return "".join(element.itertext())


def table_of(page, name):
    headings, *rows = [
        list(map(text_of, row)) for row in page.iterfind(f".//table[@class='{name}']//tr")
    ]
    return {row[0]: dict(zip(headings[1:], row[1:], strict=True)) for row in rows}


def junit_results(folder):
    (suite,) = JUnitXml.fromfile(str(folder / "junit.xml"))
    results = [type(result).__name__ for case in suite for result in case.result]
    assert suite.tests == len({(case.classname, case.name) for case in suite})
    totals = [suite.failures, suite.errors, suite.skipped]
    assert totals == [results.count(kind) for kind in ("Failure", "Error", "Skipped")]
    return results


def test_the_page_of_merged_runs(fxsmith, runs, edited, page_in, report_in, tmp_path):
    other = edited("native", "torch", implementation="torch", status="known difference")
    out = tmp_path / "out"
    fxsmith("report", runs / "first", runs / "native", other, "--out", out, status=1)
    report, page = report_in(out), page_in(out)
    assert text_of(page.find(".//h1")) == "fxsmith: 1 new finding, 2 failed cases"

    matrix = table_of(page, "matrix")
    assert matrix[WRONG_DTYPE].pop("alloc") == "1"
    assert {*matrix[WRONG_DTYPE].values(), *matrix["unlift"].values()} == {"·"}
    assert table_of(page, "conformance") == {
        "lifting": {"native": "1 passed", "torch": "1 known difference"},
        "rules": {"native": "2 failed", "torch": "not run"},
    }

    (finding,) = report["findings"]
    article = page.find(".//article[@id='finding-1']")
    before, after = article.iterfind(".//svg")
    (wrong,) = after.iterfind("g[@class='call wrong']")
    assert text_of(wrong.find(".//tspan")) == finding["node"]
    assert "memory.alloc" in text_of(after) and "memory.alloc" not in text_of(before)
    assert text_of(article.find("pre")) == f"fxsmith repro {os.path.relpath(out / finding['case'])}"
    assert len(page.findall(".//svg[@class='timeline']//circle")) == 1

    addresses = [e.get(key) for e in page.iter() for key in ("href", "src") if key in e.attrib]
    assert set(addresses) == {"#finding-1"}


def test_the_page_says_what_was_never_exercised(fxsmith, runs, page_in, report_in, tmp_path):
    fxsmith("fuzz", "fold-constants", "--runs", 0, "--out", tmp_path, status=3)
    assert junit_results(tmp_path) == ["Error"]
    fxsmith("report", tmp_path, runs / "first", "--out", tmp_path, status=1)
    page = page_in(tmp_path)
    assert set(table_of(page, "matrix")["fold-constants"].values()) == {"?"}
    idle, _, unlift = (
        [{text_of(name) for name in names} for names in article.iterfind(".//details/p[1]")]
        for article in page.iterfind(".//article[@class='exercise']")
    )
    seen = report_in(tmp_path)["subjects"][2]
    assert "aten.add.Tensor" in idle[0] and "aten.add.Tensor" not in unlift[0]
    for at, key in [(1, "dtypes"), (2, "features")]:
        assert idle[at] == unlift[at] | set(seen[key])
        assert not unlift[at] & set(seen[key])


@pytest.mark.parametrize(
    ("fields", "status", "results", "heading"),
    [
        ({}, 1, ["Failure"], "## new: "),
        ({"known": True}, 0, ["Skipped"], "## known: "),
        ({"confirmed": False}, 0, ["Skipped"], "## unconfirmed: "),
    ],
)
def test_only_a_new_finding_fails(fxsmith, edited, tmp_path, fields, status, results, heading):
    fxsmith("report", edited("first", "run", **fields), "--out", tmp_path, status=status)
    assert junit_results(tmp_path) == results
    assert heading + WRONG_DTYPE in (tmp_path / "summary.md").read_text()


def test_a_run_of_no_case_is_an_error_in_junit(fxsmith, runs, tmp_path):
    fxsmith("conform", runs / "cases.yaml", "--name", "none such", "--out", tmp_path, status=3)
    fxsmith("report", tmp_path, "--out", tmp_path / "merged", status=3)
    assert junit_results(tmp_path / "merged") == ["Error"]


def test_merging_one_run_loses_nothing(fxsmith, runs, report_in, tmp_path):
    for run in ("second", "native"):
        again = runs / run / "report.json"
        fxsmith("report", runs / run, again, "--out", tmp_path / run, status=1)
        assert report_in(tmp_path / run) == report_in(runs / run) | {"merged_runs": 1}


def test_a_merged_folder_stands_alone(fxsmith, fuzz_planted, runs, report_in, tmp_path):
    parts = [shutil.copytree(runs / run, tmp_path / "in" / run) for run in ("first", "second")]
    first, second = map(report_in, parts)
    fxsmith("report", *parts, "--out", tmp_path / "merged", status=1)
    shutil.rmtree(tmp_path / "in")
    merged = report_in(tmp_path / "merged")
    assert (merged["programs"], merged["seed"]) == (1200, None)
    assert [subject["programs"] for subject in merged["subjects"]] == [600, 300, 300]
    assert [finding["subject"] for finding in merged["findings"]] == [WRONG_DTYPE, LATE]
    assert merged["findings"][0]["hits"] == sum(r["findings"][0]["hits"] for r in (first, second))

    baseline = ["--baseline", tmp_path / "merged"]
    fuzz_planted(tmp_path / "next", WRONG_DTYPE, *baseline, seed=3, status=0)
    assert junit_results(tmp_path / "next") == ["Skipped"]

    fxsmith("report", runs / "first", "--out", tmp_path / "merged", status=1)
    assert len(list((tmp_path / "merged/findings").iterdir())) == 1


@pytest.mark.parametrize(
    ("fields", "count"),
    [
        ({"rule": "meta/dtype"}, 2),
        ({"cause": "other"}, 1),
        ({"rule": "alloc/missing"}, 1),
        ({"site": "KeyError at a.py:3"}, 2),
        ({"told_by_operators": True}, 2),
        ({"named_operators": ["aten.add"]}, 2),
        ({"known": True}, 1),
    ],
)
def test_findings_are_grouped_by_cause(fxsmith, runs, edited, report_in, tmp_path, fields, count):
    other = edited("first", "other", **fields)
    fxsmith("report", runs / "first", other, "--out", tmp_path, status=1)
    cases = {tmp_path / finding["case"] for finding in report_in(tmp_path)["findings"]}
    assert len(cases) == count and cases == set((tmp_path / "findings").iterdir())


def test_a_gone_finding_is_named(fxsmith, runs, report_in, tmp_path):
    (case,) = (runs / "first/findings").iterdir()
    (tmp_path / "old.yaml").write_text(case.read_text().replace(WRONG_DTYPE, "to-out-variant"))
    baseline = ["--baseline", tmp_path / "old.yaml"]
    fxsmith("fuzz", "to-out-variant", "--runs", 50, "--seed", 1, *baseline, "--out", tmp_path / "a")
    fxsmith("report", tmp_path / "a", "--out", tmp_path / "b")
    assert junit_results(tmp_path / "b") == []
    for name in ("report.json", "junit.xml", "summary.md", "index.html"):
        assert "old.yaml" in (tmp_path / "b" / name).read_text()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"case": "../mine.yaml"}, "outside its folder"),
        ({"script": "link.py"}, "outside its folder"),
        ({"case": "findings/lost.yaml"}, "lost.yaml: cannot be read"),
        ({"hits": -1}, "hits"),
        ({"rule": None}, "rule"),
    ],
)
def test_a_wrong_report_is_refused(fxsmith, edited, tmp_path, fields, cause):
    (tmp_path / "mine.yaml").write_text("name: not the run's\n")
    run = edited("first", "run", **fields)
    (run / "link.py").symlink_to(tmp_path / "mine.yaml")
    message = fxsmith("report", run, "--out", tmp_path / "out", status=2).stderr
    assert cause in message and str(run) in message
    assert not (tmp_path / "out").exists()


def test_merging_does_not_replace_a_campaigns_findings(fxsmith, runs, edited):
    done = fxsmith("report", runs / "native", "--out", edited("first", "run"), status=2)
    assert "holds a campaign's findings" in done.stderr


def test_a_summary_stays_below_githubs_limit(fxsmith, runs, report_in, tmp_path):
    report = report_in(runs / "native")
    report["cases"] = [report["cases"][1] | {"detail": "é" * 20_000}] * 120
    (tmp_path / "report.json").write_text("\ufeff" + json.dumps(report, indent=1), newline="\r\n")
    fxsmith("report", tmp_path, "--out", tmp_path, status=1)
    summary = (tmp_path / "summary.md").read_bytes()
    assert len(summary) < 2**20 and summary.decode().endswith("The rest is in index.html.\n")
