name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 40
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates git gh
      - uses: actions/checkout@v4
      - uses: ./.github/actions/prepare
      - run: tools/dist 3.10 3.11 3.12 3.13 3.14
      - name: Check that the tag is the version
        run: build/dist/payjump --version | grep -F "payjump ${GITHUB_REF_NAME#v} "
      - run: tools/web build && cp build/web/index.html build/dist/payjump.html
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes build/dist/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
