# Copy to .github/workflows/. It fails a pull request on a finding that the baseline does not have.
# requirements.txt names PyTorch, what your passes import, and fxsmith's wheel by its address.
name: fxsmith
on: pull_request

permissions:
  contents: read

jobs:
  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install -r requirements.txt
      # A seed and a number of runs give the same findings each time, so a retry changes nothing.
      - name: Fuzz
        run: |
          mkdir -p fxsmith-baseline
          fxsmith fuzz my_passes.py:fuse my_passes.py:fold --runs 2000 --seed 1 --jobs 2 \
            --baseline fxsmith-baseline --out fxsmith-out
      - name: Summarise
        if: ${{ !cancelled() && hashFiles('fxsmith-out/summary.md') != '' }}
        run: cat fxsmith-out/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: fxsmith-out
          path: |
            fxsmith-out
            !fxsmith-out/corpus
