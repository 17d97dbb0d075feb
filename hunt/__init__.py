"""Fuzzes the catalogue of upstream's passes, and looks after corpus/upstream."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
CORPUS = ROOT / "corpus" / "upstream"
REPEATS = ROOT / "corpus" / "repeats"  # Other ways in which the faults of the corpus show.
