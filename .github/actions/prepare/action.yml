name: Prepare
description: Makes a checkout in a Debian container ready for the scripts in tools/.

runs:
  using: composite
  steps:
    - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      shell: bash
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
