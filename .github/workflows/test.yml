# Runs the README's two jobs on each system. It leaves out .ci/run, which is for changes to the
# tools and the course, and fails once you edit one of the course's solutions.
name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: cargo test --no-fail-fast
      - run: cargo coach bundle
