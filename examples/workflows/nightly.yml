# Copy to .github/workflows/. Four machines fuzz for an hour, each from where it stopped the night
# before, and one job merges what they found.
# Set the repository variable FXSMITH_REQUIREMENT to what pip should install: a wheel's address.
name: fxsmith nightly
on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  FXSMITH_REQUIREMENT: ${{ vars.FXSMITH_REQUIREMENT }}

jobs:
  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install -r requirements.txt "$FXSMITH_REQUIREMENT"
      - uses: actions/cache@v4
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
      - uses: actions/upload-artifact@v4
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
    timeout-minutes: 10
    steps:
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install "$FXSMITH_REQUIREMENT"
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - name: Merge
        run: fxsmith report shards/* --out fxsmith-out
      - name: Summarise
        if: ${{ !cancelled() && hashFiles('fxsmith-out/summary.md') != '' }}
        run: cat fxsmith-out/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: fxsmith-out
          path: fxsmith-out
