# Proves and measures a crate's rules on four machines. Copy it to .github/workflows/soundbits.yml,
# and set the first four variables below.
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
  # The binary whose `main` calls `soundbits::main`.
  PROGRAM: first-rule
  # On each line, a rule and then one whose precision it must keep.
  NEVER_WORSE: |
    add@tight add
  # A committed report of `precision`, or "" to measure without one.
  BASELINE: precision-baseline.json
  # Rules that were removed on purpose, apart by spaces.
  REMOVED: ""
  SOUNDBITS_CACHE_DIR: proofs
  LD_LIBRARY_PATH: ${{ github.workspace }}/z3/z3/lib

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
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
          tar cf program.tar soundbits-ci z3/z3/lib ${BASELINE:+"$BASELINE"}
      - uses: actions/upload-artifact@v7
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
      - uses: actions/download-artifact@v8
        with:
          name: program
      - if: github.event_name != 'schedule'
        uses: actions/cache/restore@v6
        with:
          path: proofs
          key: soundbits-proofs-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: soundbits-proofs-
      - name: Prove and measure
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        run: |
          tar xf program.tar
          out=shards/$SHARD
          mkdir -p "$out"
          # The report job judges the results. Only a run that gave none fails here.
          store() { ./soundbits-ci "${@:2}" --json "$out/$1.json" || [ -f "$out/$1.json" ]; }
          store prove prove --shard "$SHARD/$SHARDS"
          cases=(--widths "4,16")
          if [ -n "$BASELINE" ]; then cases=(--baseline "$BASELINE"); fi
          store precision precision "${cases[@]}" --shard "$SHARD/$SHARDS"
          line=0
          while read -r rule other; do
            if [ -n "$rule" ] && (( line++ % SHARDS + 1 == SHARD )); then
              store "compare-$line" compare "$rule" "$other" --fail-on-loss
            fi
          done <<< "$NEVER_WORSE"
          mv proofs "$out"
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: shards
          overwrite: true

  report:
    needs: shard
    # A skipped job would count as a pass. This one fails if a shard is missing.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    env:
      IS_TRUSTED: ${{ github.ref == 'refs/heads/main' && github.event_name != 'pull_request' }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: program
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
          # Each has a folder of its own. Without this, a lone shard would be unpacked one level higher.
          merge-multiple: true
      - uses: actions/cache/restore@v6
        with:
          path: verdicts.json
          key: soundbits-verdicts-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: soundbits-verdicts-
      - name: Merge and judge
        run: |
          tar xf program.tar
          against=()
          if [ -f verdicts.json ]; then
            read -ra removed <<< "$REMOVED"
            against=(--baseline verdicts.json "${removed[@]/#/--accept-missing=}")
          fi
          ./soundbits-ci report shards/*/prove.json "${against[@]}" --json merged.json > /dev/null || true
          ./soundbits-ci report shards/*/*.json "${against[@]}" \
            --annotations --markdown "$GITHUB_STEP_SUMMARY" --junit junit.xml --html report.html
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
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
          # A rule that is gone stays in the verdicts until REMOVED has it, or the next run would pass.
          missing=$(jq '.missing | length' merged.json)
          if [ "$missing" = 0 ]; then mv merged.json verdicts.json; fi
      - if: ${{ !cancelled() && steps.pool.outcome == 'success' }}
        uses: actions/cache/save@v6
        with:
          path: proofs
          key: soundbits-proofs-${{ github.run_id }}-${{ github.run_attempt }}
      - if: ${{ !cancelled() && steps.pool.outcome == 'success' }}
        uses: actions/cache/save@v6
        with:
          path: verdicts.json
          key: soundbits-verdicts-${{ github.run_id }}-${{ github.run_attempt }}
