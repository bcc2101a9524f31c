name: CI

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, command: .ci/run }
          - { os: macos-latest, command: npm test && npm run test:slow -- --no-build }
          - { os: windows-latest, command: npm test && npm run test:slow -- --no-build }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          # The tests install this checkout as a git dependency, so they get its whole history.
          fetch-depth: 0
      # Each new clippy finds new faults in unchanged code, so the version is fixed.
      - run: rustup toolchain install 1.96 --profile default --target wasm32-unknown-unknown
      - run: rustup default 1.96
      - run: ${{ matrix.command }}
