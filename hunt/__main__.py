"""The command line of scripts/hunt."""

from __future__ import annotations

import argparse
import importlib
import sys
from pathlib import Path

from fxsmith.errors import InputError

from hunt import CORPUS, ROOT


def _parser() -> argparse.ArgumentParser:
    """Each command is the function `main` in the module of its name."""
    parser = argparse.ArgumentParser(prog="scripts/hunt", description="See docs/upstream.md.")
    commands = parser.add_subparsers(dest="command", required=True)

    run = commands.add_parser("run", help="fuzz the catalogue, with the corpus as the baseline")
    run.add_argument("--match", default="", help="a regular expression for the subjects' names")
    budget = run.add_mutually_exclusive_group()
    budget.add_argument("--time", type=float, default=600, help="seconds in all (default: 600)")
    budget.add_argument("--runs", type=int, help="trials of each subject")
    run.add_argument("--seed", type=int)
    run.add_argument("--jobs", type=int, default=1)
    run.add_argument("--fresh", action="store_true", help="take no baseline")
    run.add_argument("--out", type=Path, default=ROOT / "build" / "hunt")

    show = commands.add_parser("show", help="print a run's subjects and its new findings")
    show.add_argument("run", type=Path)
    show.add_argument("--match", default="")
    show.add_argument("--lines", action="store_true", help="and the lines that were not reached")

    keep = commands.add_parser("keep", help="put a finding in the corpus")
    keep.add_argument("case", type=Path)
    keep.add_argument("stem", type=Path, help="as in corpus/upstream/arm/alpha_is_dropped")
    keep.add_argument("--cause", required=True, help="one sentence")
    keep.add_argument(
        "--common", action="store_true", help="an ordinary model is likely to meet it"
    )
    keep.add_argument("--reported", default="", help="a link to where it is known")

    repeat = commands.add_parser("repeat", help="file a finding under a fault of the corpus")
    repeat.add_argument("case", type=Path)
    repeat.add_argument("fault", help="as in arm/alpha-is-dropped")

    replay = commands.add_parser("replay", help="say which faults stand on what is installed")
    replay.add_argument("paths", nargs="*", type=Path, default=[CORPUS])

    score = commands.add_parser("score", help="say how often triage splits or merges its faults")
    score.add_argument("--match", default="")

    page = commands.add_parser("page", help="write the page of findings from the corpus")
    page.add_argument("-o", "--output", type=Path, default=ROOT / "docs" / "findings.md")

    rewrite = commands.add_parser(
        "rewrite", help="grade the corpus again, and write its scripts anew"
    )
    rewrite.add_argument("paths", type=Path, nargs="*", default=[CORPUS])

    figures = commands.add_parser("figures", help="print a run's figures as Markdown")
    figures.add_argument("run", type=Path)
    return parser


def main() -> int:
    options = vars(_parser().parse_args())
    try:
        return importlib.import_module(f"hunt.{options.pop('command')}").main(**options)
    except (InputError, OSError) as error:
        print(f"hunt: {error}", file=sys.stderr)
        return 2


sys.exit(main())
