FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends \
    flatbuffers-compiler g++ ninja-build pkg-config \
    libboost-graph-dev libcli11-dev libflatbuffers-dev libfmt-dev libpugixml-dev \
    libsimdjson-dev libyaml-cpp-dev libzip-dev nlohmann-json3-dev
COPY . $SRC/fxsmith
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/fxsmith
