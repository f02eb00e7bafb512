name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs only where glibc is as new as the builder's, so that one is old.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip

      - name: Check, test, build and drive the window
        if: runner.os == 'Linux'
        run: .ci/run

      - name: Build
        id: build
        if: runner.os != 'Linux'
        run: |
          python -m pip install -e ".[package]"
          python -m resources.packaging
          python -m pip install -e ".[test]"
      - name: Run the download's commands
        if: runner.os != 'Linux'
        run: >-
          PROGRAM=$(echo dist/centroid-lab-*)
          python -m pytest tests/shipped/check_commands.py tests/shipped/check_download.py
      - name: Test
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        run: python -m pytest
        env:
          # With no display, Qt on Windows does not find the fonts by itself.
          QT_QPA_FONTDIR: ${{ runner.os == 'Windows' && 'C:/Windows/Fonts' || '' }}

      - uses: actions/upload-artifact@v4
        with:
          name: centroid-lab-${{ runner.os }}
          path: dist/centroid-lab-*
          compression-level: 0
          if-no-files-found: error
