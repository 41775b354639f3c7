name: macOS

on:
  workflow_call:
    inputs:
      pythons:
        description: The versions of Python to build and test a wheel for
        type: string
        required: true

permissions:
  contents: read

jobs:
  # The carried libraries come from Debian's packages, which a Mac cannot fetch.
  sources:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - run: source tools/common.sh && fetch_sources && tar -czf sources.tar.gz build/sources
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: sources
          path: sources.tar.gz

  build:
    needs: sources
    runs-on: macos-15
    timeout-minutes: 60
    env:
      MACOSX_DEPLOYMENT_TARGET: "14.0"
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/prepare
      - uses: actions/download-artifact@v8
        with:
          name: sources
      - run: tar -xzf sources.tar.gz
      - run: cmake --preset carried && cmake --build --preset carried && ctest --preset carried --parallel 3
      - name: Build each wheel, and test it
        run: |
          for version in ${{ inputs.pythons }}; do
            prefix=$RUNNER_TEMP/python-$version
            micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge "python=$version" pip
            "$prefix/bin/pip" wheel --no-deps --wheel-dir dist . \
              --config-settings=build-dir=build/wheel \
              --config-settings=cmake.define.PAYJUMP_CARRIED_SOURCES="$PWD/build/sources" \
              --config-settings=cmake.define.PAYJUMP_MPI=OFF
            "$prefix/bin/pip" install pytest dist/*-"cp${version/./}"-*.whl
            PATH=$prefix/bin:$PATH pytest bindings/python
          done
      - run: |
          cmake --install build/carried --strip --prefix payjump-macos-arm64
          cp build/carried/NOTICES.txt payjump-macos-arm64/
          tar -czf dist/payjump-macos-arm64.tar.gz payjump-macos-arm64
      - uses: actions/upload-artifact@v7
        with:
          name: release-macos
          path: dist
