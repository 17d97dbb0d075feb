# Copy to .github/workflows/. It fails a pull request on a finding that the baseline does not have.
# Set the repository variable FXSMITH_REQUIREMENT to what pip should install: a wheel's address.
name: fxsmith
on: pull_request

permissions:
  contents: read

jobs:
  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install
        env:
          FXSMITH_REQUIREMENT: ${{ vars.FXSMITH_REQUIREMENT }}
        run: pip install -r requirements.txt "$FXSMITH_REQUIREMENT"
      # A seed and a number of runs give the same findings each time, so a retry changes nothing.
      - name: Fuzz
        run: |
          mkdir -p fxsmith-baseline
          fxsmith fuzz my_passes.py:fuse my_passes.py:fold --runs 2000 --seed 1 --jobs 2 \
            --baseline fxsmith-baseline --out fxsmith-out
      - name: Summarise
        if: ${{ !cancelled() && hashFiles('fxsmith-out/summary.md') != '' }}
        run: cat fxsmith-out/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: fxsmith-out
          path: |
            fxsmith-out
            !fxsmith-out/corpus
