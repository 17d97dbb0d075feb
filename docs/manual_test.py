"""Runs the commands and examples of README.md and of these pages, on short budgets.

Each page gets a copy of workspace/, which has the reader's own files, and runs from top to bottom.
"""

import functools
import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
TUTORIAL = ROOT / "docs/tutorial.md"  # tutorial_test.py follows it.
FIRST_EXAMPLE = "faulty.py:drop_unit_factors"
SEED = "corpus/seeds/mlp.core.pt2"
# examples/embedding and cli/wheel_test.py do what these are there for.
TOO_LONG = ("pip", "cmake", "my_build/my_fxsmith")
CPP_FRAME = """
#include "engine/adapters/input_adapter.h"
#include "engine/passes/pass_utilities.h"
using namespace fxsmith;
"""


def tokens_of(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text())


def blocks_of(page, *languages):
    tokens = tokens_of(page) if page != TUTORIAL else []
    return [t.content for t in tokens if t.type == "fence" and t.info in languages]


def pages_with(*languages):
    pages = [page for page in PAGES if blocks_of(page, *languages)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def hosted(*words, statuses=(0,)):
    import executorch.exir  # noqa: F401 Once here, and not in each fork.
    from fxsmith.host import run_command

    done = run_command(*words)
    assert done.returncode in statuses, f"{words}\n{done.stdout}{done.stderr}"
    return done


@pytest.fixture
def workspace(fxsmith, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "docs/workspace", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "step-summary")
    for folder in ("corpus", "conformance"):
        Path(folder).symlink_to(ROOT / folder)
    Path(".venv/bin").mkdir(parents=True)
    Path(".venv/bin/python").symlink_to(os.environ["FXSMITH_PYTHON"])
    shutil.copy(SEED, "model.pt2")
    for folder in ("fxsmith-baseline", "my_cases", "out/findings"):
        Path(folder).mkdir(parents=True)
    for case in ("my_cases/model.yaml", "out/findings/model.yaml"):
        fxsmith("opt", SEED, "-o", case)
    fxsmith("fuzz", "unlift", "--runs", 20, "--seed", 1, "--out", "shards/1")
    for run in ("conform-native", "conform-torch"):
        fxsmith("conform", "my_cases", "--out", run)


def affordable_runs(command):
    if re.search(r"fxsmith\.upstream:|lowering", command):
        return 0  # It is only loaded: shrinking one of a whole lowering's faults takes 30 s.
    return 2 if re.search(r"^differ|executorch\.|torchao\.|xnnpack", command) else 40


def shortened(words):
    """The same command, on a budget that a test can afford."""
    for budget in {"--time", "--runs", "--count"} & set(words):
        at = words.index(budget)
        words = words[:at] + words[at + 2 :]
    if words[0] in ("fuzz", "differ"):
        words += ["--runs", str(affordable_runs(" ".join(words)))]
        words += [] if "--seed" in words else ["--seed", "1"]
    if words[0] == "fuzz" and "--max-findings" not in words:
        words += ["--max-findings", "1"]
    if words[0] == "conform" and words[1].startswith("--") and "--name" not in words:
        is_of_flow = re.search(r"--impl (xnnpack|onnxruntime|my_flow)", " ".join(words))
        words += ["--name", "aten.relu.default 1" if is_of_flow else "lifted once"]
    return words


def run_fxsmith(line):
    printed = subprocess.check_output(["bash", "-c", f"printf '%s\\0' {line}"], text=True)
    words = shortened(printed.split("\0")[1:-1])
    if "--ray" in words:  # There is no cluster here, and cluster_test.py starts its own.
        assert "cannot run absent" in hosted(*words, "--python=absent", statuses=[2]).stderr
        return
    hosted(*words, statuses=(0, 1, 3))
    if words[0] == "fuzz":
        report = json.loads(Path(words[words.index("--out") + 1], "report.json").read_text())
        assert report["programs"] >= affordable_runs(line) or report["findings"], line
        assert report["subjects"] and report["tool_errors"] == 0, line


def run_line(line):
    words = shlex.split(line, comments=True)
    program, *arguments = (word for word in words if not re.match(r"[A-Z_]+=", word))
    if program in ("fxsmith", "build/fxsmith"):
        run_fxsmith(line[line.index(program) :])
    elif program == "make":
        subprocess.run(["make", "--dry-run", *arguments], cwd=ROOT, check=True)
    elif program.startswith("build/fuzz/"):
        assert any(ROOT.glob(f"fuzz/**/{Path(program).name}_main.cpp")), line
    elif program in ("cat", "cp", "mkdir"):
        subprocess.run(["bash", "-c", line], check=True)
    else:
        assert program in (*TOO_LONG, "export") or os.access(ROOT / program, os.X_OK), line


def command_lines(page):
    unlabelled = [block for block in blocks_of(page, "") if re.match("fxsmith |make ", block)]
    text = "".join(blocks_of(page, "sh") + unlabelled).replace("\\\n", " ")
    return [line for line in text.splitlines() if shlex.split(line, comments=True)]


@pytest.mark.parametrize("page", list(filter(command_lines, PAGES)), ids=lambda page: page.name)
def test_commands(workspace, page):
    for line in command_lines(page):
        if FIRST_EXAMPLE not in line:  # That has a test of its own.
            run_line(line)


@pages_with("console")
def test_transcripts(fxsmith, page):
    for block in blocks_of(page, "console"):
        for command, shown in re.findall(r"^\$ fxsmith (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
            assert shown in fxsmith(*shlex.split(command), status=None, cwd=ROOT).stdout


def test_the_readme_leads_to_the_finding_that_it_shows(workspace):
    (line,) = (line for line in command_lines(PAGES[0]) if FIRST_EXAMPLE in line)
    shown = re.search(r"FINDING: (\S+) breaks", PAGES[0].read_text().partition(line)[2])[1]
    done = hosted(*shlex.split(line)[1:], "--seed", 1, statuses=[1])
    assert f"FINDING: {shown} breaks" in done.stdout and Path("out/index.html").exists()


@pages_with("yaml")
def test_yaml(fxsmith, workspace, page):
    for block in blocks_of(page, "yaml"):
        keys = re.findall(r"^(\w+):", block, re.MULTILINE)
        Path("example.yaml").write_text(block)
        if "name" in keys:
            fxsmith("conform", "example.yaml")
        elif "differences" in keys:
            fxsmith("conform", "--name", "lifted once", "--expectations", "example.yaml")
        elif "passes" in keys:
            Path("example.yaml").rename("fxsmith.yaml")
            hosted("repro", "model.pt2", "--subject", "my_passes.py:RemoveViews", statuses=(0, 1))
        else:
            fxsmith("gen", "--profile", "example.yaml", "-o", "programs")


@pages_with("python")
def test_python(fxsmith, workspace, page, tmp_path, monkeypatch):
    import fxsmith as package

    monkeypatch.syspath_prepend(tmp_path)
    short = functools.partial(package.fuzz, runs=30, seed=1, findings=tmp_path / "found")
    monkeypatch.setattr(package, "fuzz", short, raising=False)
    fxsmith("opt", "model.pt2", "-o", "model.py")
    for block in blocks_of(page, "python"):
        names = {}
        exec("from my_passes import *\nfrom model import *", names)
        exec(compile(block, tmp_path / "example.py", "exec"), names)
        for test in re.findall(r"^def (test_\w+)", block, re.MULTILINE):
            names[test]()


@pages_with("cpp")
def test_cpp(page):
    given = "Program& program, const PySignature& signature, const CallArguments& call"
    bodies = enumerate(blocks_of(page, "cpp"))
    source = CPP_FRAME + "".join(f"void example{i}({given}) {{\n{body}}}\n" for i, body in bodies)
    command = ["clang++-19", "-std=c++20", "-fsyntax-only", f"-I{ROOT}", "-xc++", "-"]
    subprocess.run(command, input=source, text=True, check=True)


def anchors_of(page):
    tokens = tokens_of(page)
    titles = (tokens[at + 1].content for at, t in enumerate(tokens) if t.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def inline_tokens(page):
    return [child for token in tokens_of(page) for child in token.children or []]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = (token.attrs.get("href") or token.attrs.get("src") for token in inline_tokens(page))
    for link in (link for link in links if link and "://" not in link):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors_of(target)), link


def test_each_option_in_the_text_exists(fxsmith):
    commands = re.findall(r"^  (\w+)  ", fxsmith("--help").stdout, re.MULTILINE)
    helps = [fxsmith(command, "--help").stdout for command in commands]
    scripts = [path.read_text() for path in ROOT.glob("hunt/*.py")]
    known = set(re.findall(r"--[\w-]+", "".join(helps + scripts)))
    code = (t.content for page in PAGES for t in inline_tokens(page) if t.type == "code_inline")
    assert {text.split()[0] for text in code if re.match(r"--\w", text)} <= known
