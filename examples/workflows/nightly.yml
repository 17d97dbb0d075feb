# Copy to .github/workflows/. Four machines fuzz for an hour, each from where it stopped the night
# before, and one job merges what they found.
# requirements.txt names PyTorch, what your passes import, and fxsmith's wheel by its address.
name: fxsmith nightly
on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install -r requirements.txt
      - uses: actions/cache@v6
        with:
          path: |
            shard/corpus
            shard/findings
          key: fxsmith-${{ matrix.shard }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: fxsmith-${{ matrix.shard }}-
      # The merged report decides on 1 and 3. Any other status means that the shard did not run.
      - name: Fuzz
        run: |
          mkdir -p fxsmith-baseline
          status=0
          fxsmith fuzz my_passes.py:fuse my_passes.py:fold --time 3600 --jobs 2 \
            --shard ${{ matrix.shard }}/4 --baseline fxsmith-baseline --out shard || status=$?
          case $status in 0 | 1 | 3) ;; *) exit $status ;; esac
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: |
            shard
            !shard/corpus

  report:
    needs: fuzz
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install -r requirements.txt
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
      - name: Merge
        run: fxsmith report shards/* --out fxsmith-out
      - name: Summarise
        if: ${{ !cancelled() && hashFiles('fxsmith-out/summary.md') != '' }}
        run: cat fxsmith-out/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: fxsmith-out
          path: fxsmith-out
