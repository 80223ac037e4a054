# Proves and measures a crate's rules on four machines. Copy it to .github/workflows/soundbits.yml,
# and set PROGRAM to the binary whose `main` calls `soundbits::main`.
name: soundbits

on:
  push:
    branches: [main]
  pull_request:
  # This run starts with no cache, so a forged proof lasts a week at most.
  schedule:
    - cron: "17 3 * * 1"

permissions:
  contents: read

env:
  PROGRAM: first-rule
  BASELINE: precision-baseline.json
  SOUNDBITS_CACHE_DIR: proofs
  LD_LIBRARY_PATH: ${{ github.workspace }}/z3/z3/lib

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build with the pinned Z3
        env:
          Z3_LIBRARY_PATH_OVERRIDE: ${{ github.workspace }}/z3/z3/lib
          Z3_NO_PKG_CONFIG: "1"
          Z3_SYS_Z3_VERSION: "5.5.0"
        run: |
          python3 -m pip install --no-deps --target z3 z3-solver==5.5.0.0
          cargo build --locked --release --bin "$PROGRAM"
          cp "target/release/$PROGRAM" soundbits-ci
          tar cf program.tar soundbits-ci z3/z3/lib
          if [ -f "$BASELINE" ]; then tar rf program.tar "$BASELINE"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: program
          path: program.tar
          retention-days: 1

  shard:
    needs: build
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: program
      - if: github.event_name != 'schedule'
        uses: actions/cache/restore@v4
        with:
          path: proofs
          key: soundbits-proofs-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: soundbits-proofs-
      - name: Prove and measure
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: |
          tar xf program.tar
          # The report job judges the results. Only a run that gave none fails here.
          part() { ./soundbits-ci "$@" --shard "$SHARD" --run-id "$GITHUB_SHA" --json "$1.json" || [ -f "$1.json" ]; }
          part prove
          if [ -f "$BASELINE" ]; then part precision --baseline "$BASELINE"; else part precision --widths 4,16; fi
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: |
            prove.json
            precision.json
            proofs
          overwrite: true

  report:
    needs: shard
    # A skipped job would count as a pass. This one fails if a shard is missing.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    env:
      IS_TRUSTED: ${{ github.ref == 'refs/heads/main' && github.event_name != 'pull_request' }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: program
      - uses: actions/download-artifact@v5
        with:
          pattern: shard-*
          path: shards
      - uses: actions/cache/restore@v4
        with:
          path: verdicts.json
          key: soundbits-verdicts-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: soundbits-verdicts-
      - name: Merge and judge
        run: |
          tar xf program.tar
          against=()
          if [ -f verdicts.json ]; then against=(--baseline verdicts.json); fi
          ./soundbits-ci report shards/*/prove.json shards/*/precision.json "${against[@]}" \
            --annotations --markdown "$GITHUB_STEP_SUMMARY" --junit junit.xml --html report.html
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: |
            junit.xml
            report.html
          overwrite: true
      - name: Pool the shards' proofs and verdicts
        id: pool
        if: ${{ !cancelled() && env.IS_TRUSTED == 'true' }}
        run: |
          mkdir proofs
          for file in shards/*/proofs/*.proved; do
            sort -u shards/*/proofs/"${file##*/}" > "proofs/${file##*/}"
          done
          ./soundbits-ci report shards/*/prove.json --json verdicts.json > /dev/null || [ $? -ne 2 ]
      - if: ${{ !cancelled() && steps.pool.outcome == 'success' }}
        uses: actions/cache/save@v4
        with:
          path: proofs
          key: soundbits-proofs-${{ github.run_id }}-${{ github.run_attempt }}
      - if: ${{ !cancelled() && steps.pool.outcome == 'success' }}
        uses: actions/cache/save@v4
        with:
          path: verdicts.json
          key: soundbits-verdicts-${{ github.run_id }}-${{ github.run_attempt }}
