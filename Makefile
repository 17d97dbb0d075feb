# A thin front for CMake and its presets. `make run` and `make test` install what is missing.
JOBS ?= $(shell nproc)
PYTHON ?= python3

.PHONY: all packages release fuzzers wheel run test test-release test-sanitized test-python \
  test-agreement test-releases lint benchmarks benchmark-models benchmark-watch benchmark-flows matrix hunt

all: packages
	cmake --preset release
	cmake --build --preset release --target fxsmith -j $(JOBS)
	ln -sfn release/fxsmith build/fxsmith

packages:
	@scripts/install-packages

release: all
	cmake --build --preset release -j $(JOBS)

fuzzers: packages
	cmake --preset fuzz
	cmake --build --preset fuzz --target fuzzers -j $(JOBS)

wheel: packages
	JOBS=$(JOBS) scripts/build-wheel

run: all
	@scripts/tour

.venv/installed: requirements-dev.txt | packages
	$(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet uv
	.venv/bin/uv pip install --quiet --compile-bytecode --python .venv/bin/python -r requirements-dev.txt
	touch $@

test: test-release test-sanitized test-python

test-release: release
	ctest --preset release -j $(JOBS)

# The fuzz preset is the sanitize preset with coverage, so one build serves both.
test-sanitized: fuzzers
	cmake --build --preset fuzz --target tests -j $(JOBS)
	ctest --preset fuzz -j $(JOBS)

# In their own order: by size, the few slow tests of frontend/ would come last, on one core.
test-python: release fuzzers .venv/installed
	@scripts/install-packages --browser
	OMP_NUM_THREADS=1 .venv/bin/pytest -q -n $(JOBS) --dist loadfile --no-loadscope-reorder

# `make test` takes the first 200 of these programs.
test-agreement: release .venv/installed
	FXSMITH_AGREEMENT_COUNT=600 OMP_NUM_THREADS=1 .venv/bin/pytest -q -n $(JOBS) \
	  frontend/real_route_test.py generators/pytorch_agreement_test.py

test-releases: all .venv/installed
	JOBS=$(JOBS) scripts/test-releases

lint: all .venv/installed
	@JOBS=$(JOBS) scripts/lint

COUNT ?= 60
MEASURE := OMP_NUM_THREADS=1 PYTHONPATH=python .venv/bin/python
benchmarks: all fuzzers .venv/installed
	cmake --build --preset release --target benchmarks -j $(JOBS)
	build/release/benchmarks
	$(MEASURE) python/tests/trial_benchmark.py
	$(MEASURE) fuzz/targets/libfuzzer_benchmark.py
	$(MEASURE) fuzz/campaign/jobs_benchmark.py xnnpack --time 90
	$(MEASURE) python/tests/flow_benchmark.py --jobs $(JOBS) --count $(COUNT)

.venv/models: requirements-models.txt .venv/installed
	.venv/bin/uv pip install --quiet --python .venv/bin/python -r requirements-models.txt
	touch $@

# These two download pretrained models from Hugging Face.
benchmark-models: all .venv/models
	$(MEASURE) python/tests/model_benchmark.py

benchmark-watch: all .venv/models
	$(MEASURE) python/tests/watch_benchmark.py

# On enough programs to show that the short cuts change no verdict.
benchmark-flows: all .venv/installed
	$(MEASURE) python/tests/flow_benchmark.py --jobs $(JOBS)

# Holds each flow to its expectations, and draws them all in build/matrix/index.html.
FLOWS := portable xnnpack xnnpack-int8 tosa-fp tosa-int onnxruntime inductor openvino
matrix: all .venv/installed
	-printf '%s\n' $(FLOWS) | xargs -P $(JOBS) -I {} sh -c 'build/fxsmith conform --python .venv/bin/python \
	  --impl $$(test {} = openvino && echo examples/flows/openvino.py:flow || echo {}) \
	  --expectations conformance/expectations/{}.yaml --out build/flows/{}'
	build/fxsmith report $(FLOWS:%=build/flows/%) --out build/matrix

# Fuzzes the upstream subjects whose names match MATCH for TIME seconds. See docs/upstream.md.
TIME ?= 600
OUT ?= build/hunt
hunt: all .venv/installed
	scripts/hunt run --time $(TIME) --jobs $(JOBS) --match '$(MATCH)' --out '$(OUT)'
