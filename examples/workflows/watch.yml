# Copy to .github/workflows/. It fails a pull request if a pass of the export script is wrong.
# requirements.txt names what that script imports, and fxsmith's wheel by its address.
name: fxsmith watch
on: pull_request

permissions:
  contents: read

jobs:
  watch:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install -r requirements.txt
      - name: Watch the export
        run: |
          mkdir -p fxsmith-baseline
          fxsmith watch --baseline fxsmith-baseline --out fxsmith-out export.py
      - name: Summarise
        if: ${{ !cancelled() && hashFiles('fxsmith-out/summary.md') != '' }}
        run: cat fxsmith-out/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: fxsmith-watch
          path: fxsmith-out
