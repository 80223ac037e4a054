# Proves a C project's analysis, and keeps pull requests from losing precision. Copy it to
# .github/workflows/soundbits.yml, and set the three variables below.
name: soundbits

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # The folder that holds soundbits.toml.
  PROJECT: .
  # Where soundbits comes from, and its commit.
  TOOL_REPOSITORY: OWNER/soundbits
  TOOL_COMMIT: COMMIT

defaults:
  run:
    shell: bash

jobs:
  prove:
    runs-on: ubuntu-24.04
    # Debian has clang 22, which brings LLVM's library.
    container: rust:1.95-bookworm
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends clang-22 python3-pip
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - id: tool
        uses: actions/cache/restore@v6
        with:
          path: /opt/soundbits
          key: soundbits-${{ env.TOOL_COMMIT }}
      - if: steps.tool.outputs.cache-hit != 'true'
        uses: actions/checkout@v7
        with:
          repository: ${{ env.TOOL_REPOSITORY }}
          ref: ${{ env.TOOL_COMMIT }}
          path: .soundbits
          persist-credentials: false
      - if: steps.tool.outputs.cache-hit != 'true'
        run: make -C .soundbits install PREFIX=/opt/soundbits
      # It is saved before any of the project's code runs.
      - if: steps.tool.outputs.cache-hit != 'true'
        uses: actions/cache/save@v6
        with:
          path: /opt/soundbits
          key: soundbits-${{ env.TOOL_COMMIT }}

      - name: Prove
        run: |
          /opt/soundbits/bin/soundbits prove --project "$PROJECT" \
            --annotations --markdown "$GITHUB_STEP_SUMMARY"

      - if: github.event_name == 'pull_request'
        uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: .base
          persist-credentials: false
      - name: Compare with the base
        if: github.event_name == 'pull_request'
        run: |
          # The pull request that adds the manifest has nothing to be compared with.
          if [ -f ".base/$PROJECT/soundbits.toml" ]; then
            /opt/soundbits/bin/soundbits compare --project "$PROJECT" --against ".base/$PROJECT" \
              --annotations --markdown "$GITHUB_STEP_SUMMARY"
          fi
