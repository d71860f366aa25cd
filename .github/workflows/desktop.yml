name: Test and bundle

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python packaging/run.py test
      - run: python packaging/run.py bundle
      - name: Build the Windows installer
        if: runner.os == 'Windows'
        run: |
          choco install innosetup --no-progress
          iscc packaging\windows\storygate.iss
      - uses: actions/upload-artifact@v4
        with:
          name: storygate-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*.exe
