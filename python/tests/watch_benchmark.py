"""`fxsmith watch` on real exports with no planted fault, against the same script without it.

Both sides are measured as in model_benchmark.py. It exits 1 for a finding, a file that differs, or
a target that is missed.
"""

import argparse
import contextlib
import hashlib
import json
import sys
import tempfile
from pathlib import Path

from model_benchmark import COMMAND, measured

SCRIPT = Path(__file__).with_name("real_exports_testing.py")
EXPORTS = [
    *("resnet:portable", "resnet:xnnpack_int8", "resnet:tosa", "resnet:tosa_int", "resnet:onnx"),
    *("vit:xnnpack", "bert:xnnpack", "bert:onnx", "whisper:xnnpack", "smollm:xnnpack"),
]
MOST_TIME, MOST_MEMORY, LEAST_JUDGED = 2, 1.5, 0.9


def run_in(folder, *command):
    """Its CPU seconds, its megabytes, and the digests of the files that it wrote."""
    folder.mkdir(parents=True)
    with contextlib.chdir(folder):
        _, seconds, megabytes = measured(*command, with_memory=True)
    files = sorted(folder.glob("model.*"))
    digests = [hashlib.sha256(file.read_bytes()).digest() for file in files]
    for file in files:
        file.unlink()
    return seconds, megabytes, digests


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("exports", nargs="*", default=EXPORTS, metavar="MODEL:FLOW")
    parser.add_argument("--out", type=Path, default=Path(tempfile.mkdtemp()), help="for reports")
    options = parser.parse_args()
    print("| Export | CPU s | MB | CPU | Memory | Changed | Judged | Alone | Findings |")
    misses, changed, judged = 0, 0, 0
    for export in options.exports:
        folder, script = options.out.absolute() / export, [SCRIPT, *export.split(":")]
        seconds, megabytes, files = run_in(folder / "plain", sys.executable, *script)
        watched = run_in(folder / "watched", COMMAND, "watch", "--out", "out", *script)
        report = json.loads((folder / "watched/out/report.json").read_text())
        steps = [step for step in report["steps"] if step["changed"]]
        done = [step for step in steps if step["verdict"] in ("held", "finding")]
        alone = [step for step in done if not step["reason"].startswith("as a part")]
        time, memory = watched[0] / seconds, watched[1] / megabytes
        cells = [export, f"{seconds:.0f}", f"{megabytes:.0f}", f"{time:.2f}", f"{memory:.2f}"]
        cells += [len(steps), len(done), len(alone), len(report["findings"])]
        is_same = files and files == watched[2]
        print("|", " | ".join(map(str, cells)), "|", "" if is_same else "FILES DIFFER", flush=True)
        misses += report["exit_status"] != 0 or not is_same
        misses += time > MOST_TIME or memory > MOST_MEMORY
        changed, judged = changed + len(steps), judged + len(done)
    print(f"{judged} of {changed} steps that changed the graph were judged")
    return int(misses > 0 or judged < LEAST_JUDGED * changed)


if __name__ == "__main__":
    sys.exit(main())
