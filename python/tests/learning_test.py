"""A pass is made to fire, and its mistake is found, from its name alone."""

import json
import os
from pathlib import Path

import executorch.exir  # noqa: F401  Once here, and not in every fork.
import pytest

FUSIONS = Path(__file__).parents[2] / "corpus" / "fusions"
PICKY = Path(__file__).with_name("picky_testing.py")
FIXED = json.loads((FUSIONS / "index.json").read_text())
# One for each way of matching. fusion_benchmark.py takes them all.
SAMPLE = ["tanh_gelu", "squeeze_excite", "merged_gains", "PadIntoConv", "linear_leaky", "normalise"]
SAMPLE += ["mm_epilogue"]


@pytest.fixture
def first_finding(hosted, tmp_path):
    def fuzz(subject, *options):
        budget = "--runs", 600, "--seed", 1, "--max-findings", 1
        hosted("fuzz", subject, *budget, *options, "--out", tmp_path, status=1)
        finding = json.loads((tmp_path / "report.json").read_text())["findings"][0]
        assert finding["confirmed"]
        return finding | {"text": (tmp_path / finding["script"]).read_text()}

    return fuzz


@pytest.mark.parametrize("faulty", [key for key in FIXED if key.partition(":")[2] in SAMPLE])
def test_a_fusions_own_mistake_is_found(faulty, first_finding, hosted, tmp_path):
    finding = first_finding(f"{FUSIONS}{os.sep}{faulty}", "--no-hindsight")
    assert finding["rule"] in ("result/values", "result/shape")
    assert not any("known fault" in origin for origin in finding["made_from"])
    fixed = f"{FUSIONS / faulty.partition(':')[0]}:{FIXED[faulty]}"
    assert "held" in hosted("repro", tmp_path / finding["case"], "--subject", fixed)


def test_a_finding_says_what_it_was_made_from(first_finding):
    finding = first_finding(f"{FUSIONS / 'by_matcher.py'}:mlp")
    assert "learnt from a pattern of the pass" in finding["made_from"]


def test_a_fixed_fusion_fires_often_and_holds(hosted, tmp_path):
    subject = f"{FUSIONS / 'by_hand.py'}:tanh_gelu_fixed"
    hosted("fuzz", subject, "--runs", 200, "--seed", 1, "--out", tmp_path)
    assert json.loads((tmp_path / "report.json").read_text())["changed_and_held"] >= 40


def test_an_operator_that_the_pass_expects_is_preserved(first_finding):
    finding = first_finding(f"{PICKY}:DropsLinearBias")
    assert "preserve_ops=[torch.ops.aten.linear.default]" in finding["text"]


def test_users_come_in_another_order(first_finding):
    assert (
        "reversed(list(node.users))"
        in first_finding(f"{PICKY}:takes_first_user_for_earliest")["text"]
    )


def test_a_pass_for_an_unlifted_module_gets_one(first_finding):
    assert first_finding(f"{PICKY}:doubles_attribute_weights")["rule"] == "result/values"


def test_state_has_the_names_that_the_pass_gives(first_finding):
    assert "_folded_constant0" in first_finding(f"{PICKY}:overwrites_its_own_constant")["text"]


def test_a_match_statement_and_a_part_of_a_name_are_followed(first_finding):
    assert "aten.erf" in first_finding(f"{PICKY}:matches_by_statement")["before"]


def test_the_test_that_never_held_is_named(hosted, tmp_path):
    said = hosted(
        "fuzz", f"{PICKY}:wants_the_impossible", "--runs", 30, "--out", tmp_path, status=3
    )
    line = 1 + next(n for n, text in enumerate(PICKY.read_text().splitlines()) if "== 9" in text)
    assert (
        f"{os.path.relpath(PICKY)}:{line}: `node.meta['val'].dim() == 9` always went the same way"
        in said
    )
    assert "dialects tried: core (30 trials)" in said
    assert "next: " in said
    assert (
        json.loads((tmp_path / "report.json").read_text())["subjects"][0]["unmet"]["line"] == line
    )


def test_metadata_that_only_an_earlier_pass_would_set_is_named(hosted, tmp_path):
    said = hosted("fuzz", f"{PICKY}:drops_marked_calls", "--runs", 20, "--out", tmp_path, status=3)
    assert 'next: declare the pass that sets meta["is_redundant"] under `earlier`' in said


def test_a_size_at_a_dimension_that_the_call_names_is_learnt(first_finding):
    finding = first_finding(f"{PICKY}:takes_logarithm_of_softmax_over_five")
    assert finding["rule"] == "result/values"
