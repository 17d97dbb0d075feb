"""Follows the tutorial word for word, in an empty folder."""

import os
import re
import subprocess
import sys
from pathlib import Path

from markdown_it import MarkdownIt


def test_the_tutorial(root, tmp_path):
    folders = [Path(sys.executable).parent, Path(os.environ["FXSMITH_BINARY"]).parent]
    path = os.pathsep.join([*map(str, folders), os.environ["PATH"]])
    environment = os.environ | {"PATH": path, "PYTHONPATH": str(root / "python")}
    printed = ""
    for block in MarkdownIt().parse((root / "docs/tutorial.md").read_text()):
        if block.info == "python":
            (tmp_path / block.content.split()[1]).write_text(block.content)
        elif block.info == "sh":
            for line in block.content.splitlines():
                done = subprocess.run(
                    line, shell=True, cwd=tmp_path, env=environment, capture_output=True, text=True
                )
                printed = done.stdout + done.stderr
                status = re.search(r"# exits with (\d)", line)
                assert done.returncode == (int(status[1]) if status else 0), line + printed
        elif block.type == "fence":
            assert block.content.strip() in printed
    assert "1 passed" in printed
