"""The layout that architecture.md gives: a folder uses only those before it."""

import ast
import graphlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "python" / "fxsmith"
ORDER = ["engine", "generators", "frontend", "bridge", "reports", "fuzz", "conformance", "cli"]


def is_product(file):
    return not re.search(r"_(test|testing|benchmark)$", file.stem)


def includes():
    for top in ORDER:
        for file in filter(is_product, (*(ROOT / top).rglob("*.cpp"), *(ROOT / top).rglob("*.h"))):
            for header in re.findall(r'^#include "(.*/.*)"', file.read_text(), re.MULTILINE):
                yield file.relative_to(ROOT), Path(header)


def imports():
    for file in filter(is_product, PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("fxsmith"):
                module = Path(*node.module.split(".")[1:])
                for name in node.names:
                    is_module = any(PACKAGE.glob(f"{module / name.name}.py"))
                    yield file.relative_to(PACKAGE), module / name.name if is_module else module


def require_no_cycle(uses):
    graph = graphlib.TopologicalSorter()
    for user, used in uses:
        if user != used:
            graph.add(user, used)
    assert len(list(graph.static_order())) > 5


def test_a_component_includes_only_those_before_it():
    uses = [(file, header) for file, header in includes() if header.parts[0] != file.parts[0]]
    assert uses
    assert [u for u in uses if ORDER.index(u[1].parts[0]) > ORDER.index(u[0].parts[0])] == []


def test_the_folders_of_a_component_have_no_cycle():
    def folder(path):
        return path.parent.parts[:2]

    require_no_cycle(
        (folder(file), folder(header))
        for file, header in includes()
        if not file.stem.endswith("_main")
    )


def test_the_folders_of_the_python_package_have_no_cycle():
    def part(path):
        return Path(path.parts[0]).stem if path.parts else "__init__"

    require_no_cycle((part(file), part(module)) for file, module in imports())


def test_a_cycle_would_be_noticed():
    with pytest.raises(graphlib.CycleError):
        require_no_cycle([("a", "b"), ("b", "a")])
