name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  macos:
    uses: ./.github/workflows/macos.yml
    with:
      pythons: 3.10 3.11 3.12 3.13 3.14

  linux-windows-page:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v7
      - uses: ./.github/actions/prepare
      - run: tools/dist 3.10 3.11 3.12 3.13 3.14
      - name: Check that the tag is the version
        run: build/dist/payjump --version | grep -F "payjump ${GITHUB_REF_NAME#v} "
      - run: tools/dist windows 3.10 3.11 3.12 3.13 3.14
      - run: tools/web build && cp build/web/index.html build/dist/payjump.html
      - uses: actions/upload-artifact@v7
        with:
          name: release-linux-windows-page
          path: build/dist

  publish:
    needs: [macos, linux-windows-page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
