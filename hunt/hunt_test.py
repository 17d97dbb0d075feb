"""The hunt's commands, and the corpus that they keep."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from fxsmith.flows.registry import named_flows
from markdown_it import MarkdownIt

from hunt import CORPUS, REPEATS, ROOT, figures, keep, repeat, replay, run, show
from hunt.faults import faults_in, read_fault
from hunt.page import page_text
from hunt.score import Triaged, score

FAULTS = faults_in([CORPUS])
AWKWARD = 'It drops <b>alpha</b> | "beta": `*x*` #1 \\1 [é](y)'


@pytest.fixture(scope="module")
def hunted(tmp_path_factory):
    out = tmp_path_factory.mktemp("hunt")
    assert run.main(":MeanToSumDiv$", 0, 60, 1, 1, True, out) == 1
    return out


def first_case(out):
    return out / json.loads((out / "report.json").read_text())["findings"][0]["case"]


def test_a_run_is_shown_with_its_findings_and_figures(hunted, capsys):
    show.main(hunted, "", True)
    figures.main(hunted)
    printed = capsys.readouterr().out
    assert "MeanToSumDiv: 60 trials" in printed
    assert str(first_case(hunted)) in printed
    assert re.search(r"\| transforms \| `MeanToSumDiv` \| 60( \| \d+%){3} \| \d", printed)


def test_a_kept_finding_is_still_a_case_and_its_cause_stays_text(hunted, fxsmith, tmp_path):
    stem = tmp_path / "family" / "kept"
    keep.main(first_case(hunted), stem, AWKWARD, "https://example.org/1")
    fault = read_fault(stem.with_suffix(".yaml"))
    assert (fault.cause, fault.reported) == (AWKWARD, "https://example.org/1")
    checked = json.loads(fxsmith("check", fault.case, "--json").stdout)
    assert checked["files"][0]["calls"] == fault.calls
    tokens = MarkdownIt().enable("table").parse(page_text([fault], tmp_path))
    assert [AWKWARD] in [[part.content for part in token.children or ()] for token in tokens]


def test_a_repeat_is_filed_under_a_fault_that_exists(hunted, tmp_path):
    case = first_case(hunted)
    repeat.main(case, "transforms/mean-to-sum-rank", tmp_path)
    assert (tmp_path / "transforms/mean-to-sum-rank" / case.name).read_text() == case.read_text()
    with pytest.raises(OSError, match="no-such-fault"):
        repeat.main(case, "transforms/no-such-fault", tmp_path)
    filed = {each.case.parent.relative_to(REPEATS) for each in faults_in([REPEATS])}
    assert filed <= {fault.case.relative_to(CORPUS).with_suffix("") for fault in FAULTS}


@pytest.mark.parametrize(
    ("script", "status", "state"),
    [
        ("print('FAULT {rule}'); raise SystemExit(1)", 1, "stands"),
        ("pass", 0, "gone"),
        ("import a_release_without_it", 3, "unknown"),
        ("raise SystemExit(1)", 3, "unknown"),
    ],
)
def test_replay_tells_standing_faults_from_mended_ones(tmp_path, capfd, script, status, state):
    fault = read_fault(tmp_path / shutil.copy(FAULTS[0].case, tmp_path))
    fault.script.write_text(script.format(rule=fault.rule))
    assert replay.main([tmp_path]) == status
    assert capfd.readouterr().out.startswith(state)


def test_the_first_fault_of_each_family_stands_on_the_pinned_releases(capfd):
    firsts = {fault.case.parent: fault.case for fault in reversed(FAULTS)}
    replay.main(list(firsts.values()))
    assert f"{len(firsts)} stand, 0 are gone, 0 unknown" in capfd.readouterr().out


def test_the_corpus_holds_valid_programs_with_scripts_that_stand_alone(fxsmith):
    checked = json.loads(fxsmith("check", *(fault.case for fault in FAULTS), "--json").stdout)
    assert [file["calls"] for file in checked["files"]] == [fault.calls for fault in FAULTS]
    assert len({fault.cause for fault in FAULTS}) == len(FAULTS)
    configured = {"fxsmith.upstream:portable_in_place", "fxsmith.upstream:portable_with_folding"}
    configured.add("examples/flows/openvino.py:flow")
    known = {*run.catalogued_subjects(), *named_flows(), *configured}
    assert {fault.subject for fault in FAULTS} <= known
    for fault in FAULTS:
        assert not re.search(r"sys\.path|(import|from) fxsmith", fault.script.read_text()), fault


def test_the_scripts_are_short():
    lengths = sorted(len(fault.script.read_text().splitlines()) for fault in FAULTS)
    assert lengths[len(lengths) // 2] <= 35 and lengths[len(lengths) * 9 // 10] <= 60


def test_the_page_of_findings_is_that_of_the_corpus():
    page = ROOT / "docs" / "findings.md"
    assert page.read_text() == page_text(FAULTS, page.parent), "run scripts/hunt page"


def test_a_folder_that_holds_no_run_is_named():
    command = [ROOT / "scripts" / "hunt", "show", ROOT / "docs"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert "docs/report.json" in done.stderr


def test_triage_is_scored_on_pairs_of_one_subject():
    cases = [
        Triaged("p", Path("a"), "x"),
        Triaged("p", Path("a"), "y"),
        Triaged("p", Path("b"), "y"),
        Triaged("q", Path("c"), "z"),
    ]
    assert re.findall(r"\d+ of \d+", score(cases)) == ["1 of 1", "1 of 2"]
