"""`fxsmith reduce` on pretrained models, against exporting and lowering the same model once.

Each side is a whole command, with its imports and all the processes that it starts. Memory is the
largest sum of their proportional set sizes. It exits 1 if a verdict is wrong or a target is missed.
"""

import argparse
import contextlib
import ctypes
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

PASSES = Path(__file__).with_name("model_passes_testing.py")
COMMAND = Path(__file__).parents[2] / "build" / "fxsmith"
MODELS = ["timm/resnet18.a1_in1k", "distilbert/distilgpt2", "HuggingFaceTB/SmolLM2-135M-Instruct"]
MOST_CALLS, MOST_TIME, MOST_MEMORY = 3, 3, 2
PR_SET_CHILD_SUBREAPER = 36


def exported(name):
    import torch

    torch.manual_seed(0)
    if name.startswith("timm/"):
        import timm

        model = timm.create_model(f"hf_hub:{name}", pretrained=True)
        return torch.export.export(model.eval(), (torch.randn(1, 3, 224, 224),))
    import transformers

    class Logits(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.model = transformers.AutoModelForCausalLM.from_pretrained(name, dtype="float32")

        def forward(self, tokens):
            return self.model(tokens, use_cache=False).logits

    return torch.export.export(Logits().eval(), (torch.randint(1000, (1, 16)),))


def save(name, file):
    import torch

    torch.export.save(exported(name), file)


def lower(name, file):
    from executorch.exir import to_edge_transform_and_lower

    with open(file, "wb") as output:
        to_edge_transform_and_lower(exported(name)).to_executorch().write_to_file(output)


def memory_of_descendants():
    total = 0
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total


def measured(*command, with_memory=False):
    """What it printed, its CPU seconds and, at a cost, its peak in megabytes."""
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    os.environ["FXSMITH_PYTHON"] = sys.executable
    start, peak = os.times(), 0
    with tempfile.TemporaryFile("w+") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output)
        while with_memory and process.poll() is None:
            peak = max(peak, memory_of_descendants())
            time.sleep(0.5)
        process.wait()
        with contextlib.suppress(ChildProcessError):
            while os.wait():  # Its orphans, whose time counts too.
                pass
        end = os.times()
        output.seek(0)
        seconds = sum(end[2:4]) - sum(start[2:4])
        return output.read(), seconds, peak / 2**20


def judged(name, folder):
    """Prints a row for each pass, and gives whether each met its targets."""
    file, own = folder / "model.pt2", (sys.executable, __file__, name)
    subprocess.run([*own, "--save", file], check=True, capture_output=True)
    said, peer_seconds, peer_megabytes = measured(
        *own, "--lower", folder / "model.pte", with_memory=True
    )
    assert (folder / "model.pte").exists(), said
    print(f"| {name} | export and lower | | {peer_seconds:.0f} s | {peer_megabytes:.0f} MB |")
    for subject in "wrong_core", "WrongEdge", "right_core", "RightEdge":
        case = folder / f"{subject}.yaml"
        said, seconds, megabytes = measured(
            COMMAND, "reduce", file, f"{PASSES}:{subject}", "-o", case, with_memory=True
        )
        times, sizes = seconds / peer_seconds, megabytes / peer_megabytes
        if re.search(r"^FINDING: \S+ breaks result/values", said, re.MULTILINE):
            calls = len(re.findall(r" = aten\.", case.read_text()))
            verdict = f"confirmed, {calls} calls"
            within = calls <= MOST_CALLS and times <= MOST_TIME and sizes <= MOST_MEMORY
            yield within and subject.lower().startswith("wrong")
        else:
            verdict = said.strip().rpartition("no failure to reduce: ")[2]
            yield verdict == "held" and subject.lower().startswith("right")
        print(f"| | {subject} | {verdict} | {times:.2f} | {sizes:.2f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", default=MODELS)
    parser.add_argument("--save", help="only export the model to this file")
    parser.add_argument("--lower", help="only export it and lower it to this file")
    options = parser.parse_args()
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    if options.save or options.lower:
        return (save if options.save else lower)(*options.models, options.save or options.lower)
    print("| model | pass | verdict | CPU time | peak memory |\n|---|---|---|---|---|")
    met = []
    for name in options.models:
        with tempfile.TemporaryDirectory() as folder:
            met += judged(name, Path(folder))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
