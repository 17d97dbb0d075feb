import json
import shutil
import subprocess
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest


class _TreeParser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.builder = ElementTree.TreeBuilder()

    def handle_starttag(self, tag, attributes):
        self.builder.start(tag, {name: value or "" for name, value in attributes})
        if tag == "meta":
            self.builder.end(tag)

    def handle_endtag(self, tag):
        self.builder.end(tag)

    def handle_data(self, data):
        self.builder.data(data)


@pytest.fixture(scope="session")
def page_in(tmp_path_factory):
    """A folder's index.html as headless Chromium has built it."""
    browser = shutil.which("chromium-headless-shell")
    assert browser, "`make test` installs chromium-headless-shell"
    options = [
        f"--user-data-dir={tmp_path_factory.mktemp('browser')}",
        "--no-sandbox",  # It cannot start as root with one, and opens only our own files.
        "--disable-gpu",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--dump-dom",
    ]

    def load(folder):
        command = [browser, *options, (folder / "index.html").as_uri()]
        parser = _TreeParser()
        parser.feed(subprocess.run(command, capture_output=True, text=True, check=True).stdout)
        return parser.builder.close()

    return load


@pytest.fixture(scope="session")
def report_in():
    return lambda folder: json.loads((folder / "report.json").read_text())


@pytest.fixture(scope="session")
def fuzz_planted(built):
    """Runs a short campaign on passes with planted faults, and gives its folder."""

    def run(out, *arguments, status=1, seed=1):
        command = ["fuzz", *arguments, "--runs", 300, "--seed", seed, "--out", out]
        done = subprocess.run(
            [built("planted_fxsmith"), *map(str, command)], capture_output=True, text=True
        )
        assert done.returncode == status, done.stdout + done.stderr
        return out

    return run
