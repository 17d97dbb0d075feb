import textwrap

import pytest


@pytest.fixture(scope="session")
def hosted():
    """Runs the command with this process serving it, which saves importing PyTorch each time."""
    from fxsmith.host import run_command

    def run(*arguments, status=0):
        done = run_command(*arguments)
        assert status in (None, done.returncode), done.stdout + done.stderr
        return done.stdout + done.stderr

    return run


@pytest.fixture
def case(tmp_path):
    """Writes a case file for a graph, with further keys of its program."""

    def write(graph, extra="", name="case"):
        lines = textwrap.indent(textwrap.dedent(graph).strip(), "    ")
        path = tmp_path / f"{name}.yaml"
        path.write_text(f"name: {name}\nprogram:\n  {extra}\n  graph: |\n{lines}\n")
        return path

    return write
