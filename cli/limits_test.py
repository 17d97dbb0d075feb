"""Each command refuses each unusable input by name, in 2 GiB of address space and 10 s of CPU."""

import io
import json
import resource
import zipfile

import pytest

LFS_POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:" + b"0" * 64 + b"\nsize 9\n"
DEEP = b"[" * 20_000 + b"]" * 20_000
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(60))

PROGRAM_READERS = [
    "check FILE",
    "show FILE",
    "show FILE -o OUT.svg",
    "run FILE -o OUT",
    "opt FILE -o OUT.yaml",
    "reduce FILE unlift -o OUT.yaml",
    "repro FILE",
    "fuzz unlift --runs 1 --corpus FILE --out OUT",
    "fuzz unlift --runs 1 --baseline FILE --out OUT",
    "fuzz unlift --runs 1 --motifs FILE --out OUT",
    "gen --motifs FILE -o OUT",
]
READERS = {
    "model.pt2": PROGRAM_READERS,
    "artifact": [reader for reader in PROGRAM_READERS if "--motifs" not in reader],
    "case.yaml": [
        *PROGRAM_READERS,
        "conform FILE",
        "conform --name none --expectations FILE",
        "gen --profile FILE -o OUT",
        "fuzz unlift --runs 1 --profile FILE --out OUT",
    ],
    "fxsmith.yaml": ["fuzz SUBJECT --out OUT", "reduce MODEL SUBJECT -o OUT.yaml"],
    "model.pte": ["check FILE", "show FILE", "show FILE -o OUT.svg"],
    "inputs.safetensors": ["run MODEL --inputs FILE -o OUT"],
    "report.json": ["report FOLDER --out OUT", "fuzz unlift --runs 1 --baseline FOLDER --out OUT"],
}


def with_member(archive, ending, change):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as old, zipfile.ZipFile(packed, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith(ending) else old.read(name))
    return packed.getvalue()


def with_schema_99(model):
    return json.dumps(json.loads(model) | {"schema_version": {"major": 99, "minor": 0}})


@pytest.fixture(scope="module")
def unusable(fxsmith, root, tmp_path_factory):
    """For each kind of file, contents or a size, each with words that its message must have."""
    run = tmp_path_factory.mktemp("run")
    fxsmith("fuzz", "unlift", "--runs", 20, "--seed", 1, "--out", run)
    wire = min(run.glob("corpus/*/*")).read_bytes()
    report = (run / "report.json").read_bytes()
    pt2 = (root / "corpus/seeds/mlp.core.pt2").read_bytes()
    pte = (root / "corpus/pte/state.pte").read_bytes()
    tensors = (root / "corpus/seeds/mlp.io.safetensors").read_bytes()
    deep_header = b'{"a":' + DEEP + b"}"
    yaml = [
        (b"name: cut\nprogram: {graph: 'x: f32[2] = inp", ""),
        (b"name: " + DEEP, "deep"),
        (ALIASES.encode(), "expand past the limit"),
        (b"version: 99\n", "version"),
        (2**32, "limit of 256 MiB"),
    ]
    return {
        "model.pt2": [
            (pt2[: len(pt2) // 2], "cut"),
            (with_member(pt2, "models/model.json", lambda _: DEEP), "deep"),
            (with_member(pt2, "models/model.json", with_schema_99), "99"),
            (with_member(pt2, "archive_version", lambda _: "99"), "too new"),
        ],
        "artifact": [
            (wire[: len(wire) // 2], "cut"),
            (wire[:4] + b"\x63" + wire[5:], "version 99"),
            (2**32, "limit of 1024 MiB"),
        ],
        "case.yaml": yaml,
        "fxsmith.yaml": yaml,
        "model.pte": [(pte[: len(pte) // 2], "cut"), (pte[:6] + b"99" + pte[8:], "ET99")],
        "inputs.safetensors": [
            (tensors[:20], "cut"),
            (len(deep_header).to_bytes(8, "little") + deep_header, "deep"),
            (2**32, "not a safetensors file"),
            (2**34, "limit of 8192 MiB"),
        ],
        "report.json": [
            (report[: len(report) // 2], "JSON"),
            (DEEP, "deep"),
            (json.dumps(json.loads(report) | {"version": 99}).encode(), "version 99"),
            (b'{"tests": []}', "no report of fxsmith"),
            (2**32, "limit of 256 MiB"),
        ],
    }


def cap_resources():
    resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


@pytest.mark.parametrize("name", READERS)
def test_unusable_input_is_refused_by_name(fxsmith, root, unusable, tmp_path, name):
    file = tmp_path / name
    words = {"FILE": file, "FOLDER": tmp_path, "MODEL": root / "corpus/seeds/mlp.core.pt2"}
    words["SUBJECT"] = f"{tmp_path}/passes.py:nothing"
    (tmp_path / "passes.py").write_text("def nothing(program):\n    return program\n")
    wrong = []
    for content, cause in [(b"", ""), (LFS_POINTER, "Git LFS pointer"), *unusable[name]]:
        with file.open("wb") as stream:
            stream.truncate(content) if isinstance(content, int) else stream.write(content)
        for reader in READERS[name]:
            arguments = [words.get(word, word) for word in reader.split()]
            done = fxsmith(*arguments, status=None, cwd=tmp_path, preexec_fn=cap_resources)
            said = done.stderr.replace(str(file), "FILE")
            if done.returncode != 2 or "FILE" not in said or cause not in said:
                wrong.append(f"{reader} on {str(content)[:40]}: {done.returncode} {said[:200]}")
    file.unlink()
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize(
    ("graph", "command", "cause"),
    [
        ("y = aten.cat.default(" + DEEP.decode() + ")", "check", "deep"),
        (f"y: f32[{','.join('1' * 65)}] = input", "check", "more than 64 sizes"),
        ("x: f32[] = input" + "\n" * 5_000_001 + "  y = aten.neg.default(x)", "check", "5000000"),
        ("y = aten.full.default([65536, 65536], 1.0)", "run", "268435456"),
        ("y: f32[65536, 65536] = input", "run", "limit"),
        ("y: f32[65536, 65536] = parameter", "check", "limit"),
    ],
    ids=["nesting", "rank", "nodes", "result", "input", "weight"],
)
def test_limits_within_a_graph(fxsmith, tmp_path, graph, command, cause):
    file = tmp_path / "case.yaml"
    file.write_text(f"name: large\nprogram: |\n  {graph}\n  return y\n")
    output = ["-o", tmp_path / "out"] if command == "run" else []
    said = fxsmith(command, file, *output, status=2, preexec_fn=cap_resources).stderr
    assert str(file) in said and cause in said.replace(str(file), "")
