"""Names, paths and messages that look like markup or code stay text, wherever they are shown."""

import ast
import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from junitparser import JUnitXml
from markdown_it import MarkdownIt

AWKWARD = "<script>'\"]]>```|`echo a`$(echo b)&amp;\\\n# x\r\x01\x1b[0m*é*[a](b)"
SHOWN = AWKWARD.replace("\r", "\\x0d").replace("\x01", "\\x01").replace("\x1b", "\\x1b")
MESSAGE = "</pre></svg>'''\"\"\"" + AWKWARD.replace("\n", " ").replace("\r", " ") + "\n" + AWKWARD
PASSES = f"""
def fails(program):
    if any(node.op == "call_function" for node in program.graph.nodes):
        raise type({AWKWARD!r}, (Exception,), {{}})({MESSAGE!r})
    return program
"""


@pytest.fixture(scope="module")
def run(fxsmith, tmp_path_factory):
    folder = tmp_path_factory.mktemp("awkward") / AWKWARD
    folder.mkdir()
    (folder / f"{AWKWARD}.py").write_text(PASSES)
    arguments = ["--dialect", "aten", "--runs", 20, "--seed", 1, "--max-findings", 1]
    subject = f"{folder}/{AWKWARD}.py:fails"
    done = fxsmith("fuzz", subject, *arguments, "--out", folder / "out", status=1)
    assert not {"\x01", "\x1b"} & set(done.stdout + done.stderr)
    return folder / "out"


def shown_subject(run):
    return f"{run.parent.parent}/{SHOWN}/{SHOWN}.py:fails"


def markdown_of(folder):
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    tokens = parser.parse((folder / "summary.md").read_text())
    inline = [token for token in tokens if token.type == "inline"]
    assert {child.type for token in inline for child in token.children} == {"text"}
    assert not any(token.type == "html_block" for token in tokens)
    return tokens, ["".join(child.content for child in token.children) for token in inline]


def test_in_the_page_and_its_commands(run, page_in, report_in):
    page = page_in(run)
    assert page.find(".//script") is None
    assert page.findtext(".//table[@class='matrix']//tr[2]/th") == shown_subject(run)
    assert "</pre></svg>'''\"\"\"<script>" in page.findtext(".//p[@class='message']")
    (finding,) = report_in(run)["findings"]
    assert page.findtext(".//pre[@class='script']") == (run / finding["script"]).read_text()
    commands = [element.text for element in page.iterfind(".//pre[@class='command']")]
    for command, file in zip(commands, [finding["case"], finding["script"]], strict=True):
        words = subprocess.check_output(["bash", "-c", f"printf '%s\\0' {command}"])
        assert (
            words.split(b"\0")[-2] == os.fsencode(os.path.relpath(run / file))
            and "\n" not in command
        )


def test_in_the_markdown_for_a_tracker(run, page_in, report_in):
    report = report_in(run)
    tokens = MarkdownIt().parse(page_in(run).findtext(".//pre[@class='tracker']"))
    (script,) = (token for token in tokens if token.type == "fence")
    assert script.content == (run / report["findings"][0]["script"]).read_text()
    parts = [child for token in tokens if token.type == "inline" for child in token.children]
    assert {part.type for part in parts} == {"text", "strong_open", "strong_close"}
    text = "".join(part.content for part in parts)
    assert "Expected: " in text and "<script>" in text.partition("Found: ")[2]
    assert f"torch {report['versions']['torch']}" in text


def test_a_pass_must_have_a_python_name(fxsmith, run, tmp_path):
    subject = f"{run.parent}/{AWKWARD}.py:{AWKWARD}"
    said = fxsmith("fuzz", subject, "--out", tmp_path, status=2).stderr
    assert f"{SHOWN}' is neither file.py:name" in said


def test_in_junit(run):
    (suite,) = JUnitXml.fromfile(str(run / "junit.xml"))
    assert [case.classname for case in suite] == [shown_subject(run)] * 2
    (failure,) = (result for case in suite for result in case.result)
    assert "<script>'\"]]>```|" in failure.message and SHOWN in failure.text


def test_in_markdown(run):
    tokens, texts = markdown_of(run)
    kinds = [token.type for token in tokens]
    assert [kinds.count(kind) for kind in ("heading_open", "td_open", "fence")] == [2, 10, 1]
    assert shown_subject(run).replace("\n", " ") in texts


def test_in_the_script_and_the_case_after_merging(fxsmith, run, report_in, tmp_path):
    fxsmith("report", run, "--out", tmp_path, status=1)
    (finding,) = report_in(tmp_path)["findings"]
    assert finding["confirmed"] and finding["subject"].endswith(f"{AWKWARD}.py:fails")
    script = tmp_path / finding["script"]
    strings = [n.value for n in ast.walk(ast.parse(script.read_text())) if type(n) is ast.Constant]
    assert f"{AWKWARD}.py" in strings
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)
    assert done.returncode == 1 and "FAULT crash/exception" in done.stdout
    fxsmith("repro", tmp_path / finding["case"], status=1)


def test_in_a_conformance_run_and_a_picture(fxsmith, page_in, tmp_path):
    name = json.dumps(AWKWARD)
    literal = name.replace("\\u0001", "\\x01").replace("\\u001b", "\\x1b").replace("\\r", "\\x0d")
    literal = literal.replace("\\u00e9", "é")
    case = tmp_path / f"{AWKWARD}.yaml"
    case.write_text(
        f"name: {name}\nsystem: {name}\nprogram: |\n"
        '  `<script>"]]>|`: f32[2] = input\n'
        f'  y: f64[2] = aten.gelu.default(`<script>"]]>|`, approximate={literal})\n'
        "  return y\n"
    )
    fxsmith("conform", case, "--out", tmp_path, status=1)
    page = page_in(tmp_path)
    assert page.find(".//script") is None and page.findtext(".//summary").endswith(SHOWN)
    (suite,) = JUnitXml.fromfile(str(tmp_path / "junit.xml"))
    assert [test.name for test in suite] == [SHOWN]
    assert SHOWN.replace("\n", " ") in markdown_of(tmp_path)[1]

    fxsmith("show", case, "-o", tmp_path / "graph.svg")
    svg = ElementTree.parse(tmp_path / "graph.svg")
    assert svg.find(".//{*}script") is None
    assert svg.findtext(".//{*}tspan") == '<script>"]]>|'


def test_in_python_source_and_a_memory_plan(fxsmith, tmp_path):
    name = "<script>\"']]>|#"
    case = tmp_path / f"{AWKWARD}.yaml"
    case.write_text(
        f"name: {json.dumps(AWKWARD)}\nprogram: |\n"
        f"  `{name}`: f32[2] = input\n"
        f"  `{name}y` = aten.neg.default(`{name}`)\n"
        f"  z = aten.sin.default(`{name}y`)\n"
        "  return z\n"
    )
    fxsmith("opt", case, "-o", tmp_path / "model.py")
    calls = [
        n for n in ast.walk(ast.parse((tmp_path / "model.py").read_text())) if type(n) is ast.Call
    ]
    (negation,) = (call for call in calls if "aten.neg" in ast.unparse(call.func))
    assert [type(argument) for argument in negation.args] == [ast.Name]

    fxsmith("opt", case, "--passes", "plan-memory", "-o", tmp_path / "planned.yaml")
    fxsmith("show", tmp_path / "planned.yaml", "-o", tmp_path / "plan.svg")
    svg = ElementTree.parse(tmp_path / "plan.svg")
    assert svg.find(".//{*}script") is None and name in "".join(svg.getroot().itertext())
