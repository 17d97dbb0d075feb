#!/bin/bash
# Builds $SRC/fxsmith as OSS-Fuzz and ClusterFuzzLite ask, and leaves all that the targets need in $OUT.
set -eu
cd "$SRC/fxsmith"

# The distribution's libraries are built with libstdc++, and the last -stdlib wins over the image's.
cmake -S . -B "$WORK/build" -G Ninja -DCMAKE_UNITY_BUILD=ON -DFXSMITH_TESTS=OFF -DFXSMITH_FUZZERS=ON \
  -DCMAKE_CXX_FLAGS="$CXXFLAGS -stdlib=libstdc++" \
  -DFXSMITH_COVERAGE_FLAGS= -DFXSMITH_FUZZING_ENGINE="$LIB_FUZZING_ENGINE"
cmake --build "$WORK/build" --target fuzzers -j "${JOBS:-$(nproc)}"
cmake --install "$WORK/build" --component fuzzers --prefix "$OUT"

for target in "$WORK"/build/fuzz_*; do
  name=$(basename "$target")
  seeds=$(mktemp -d -p "$WORK")
  scripts/fuzzer-seeds "$name" "$seeds" --dictionary "$OUT/$name.dict"
  (cd "$seeds" && python3 -m zipfile --create "$OUT/${name}_seed_corpus.zip" ./*)
  cp .clusterfuzzlite/targets.options "$OUT/$name.options"
done
