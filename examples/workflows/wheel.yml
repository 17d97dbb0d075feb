# For a copy of fxsmith itself: builds the manylinux wheel, and keeps it as an artifact.
name: fxsmith wheel
on:
  pull_request:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  wheel:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates curl dpkg-dev git make
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: make wheel
      - uses: actions/upload-artifact@v7
        with:
          name: wheel
          path: dist/*.whl
