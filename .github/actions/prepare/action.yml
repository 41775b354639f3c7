name: Prepare
description: Makes a checkout ready for the scripts in tools/.

runs:
  using: composite
  steps:
    - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      shell: bash
    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
