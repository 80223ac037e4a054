"""Gives the queries that `soundbits prove --emit-smt` wrote to a second solver. `make check-queries` runs it.

It fails on a `sat` and on an error. A time-out is only counted.
"""

import argparse
import hashlib
import os
import shlex
import shutil
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from solvers import Answer, Outcome, Worker, by_command, libraries_for, query_in

# Each library gets this long before any gets longer, since what one cannot do is often easy for another.
FIRST_SECONDS = 2.0

this_thread = threading.local()


def distinct_queries(files: list[Path]) -> list[Path]:
    """The first file with each query."""
    firsts: dict[bytes, Path] = {}
    for file in files:
        firsts.setdefault(hashlib.sha256(query_in(file).encode()).digest(), file)
    return list(firsts.values())


def by_libraries(file: Path, seconds: float) -> Answer:
    if not hasattr(this_thread, "worker"):
        this_thread.worker = Worker()
    worker: Worker = this_thread.worker
    answers = dict.fromkeys(libraries_for(file), Answer(Outcome.TIMED_OUT))
    for limit in sorted({min(FIRST_SECONDS, seconds), seconds}):
        for library in [library for library, answer in answers.items() if answer.outcome == Outcome.TIMED_OUT]:
            answers[library] = answer = worker.solve(library, file, limit)
            if answer.outcome not in (Outcome.TIMED_OUT, Outcome.UNSUPPORTED):
                return answer
    return min(answers.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--timeout", type=float, required=True, help="the seconds for one solver on one query")
    parser.add_argument("--solver", type=shlex.split, help="a command that takes an SMT-LIB file")
    options = parser.parse_args()
    if options.solver and not shutil.which(options.solver[0]):
        parser.error(f"cannot run {options.solver[0]}")

    files = sorted(options.folder.rglob("*.smt2"))
    queries = distinct_queries(files)
    print(f"{len(files)} files hold {len(queries)} distinct queries, each allowed {options.timeout:g} s", flush=True)

    def check(file: Path) -> Outcome:
        seconds = options.timeout
        outcome, detail = by_command(options.solver, file, seconds) if options.solver else by_libraries(file, seconds)
        if outcome != Outcome.AGREED:
            print(f"{outcome}: {file} {detail}\n", end="", flush=True)
        return outcome

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        counts = Counter(pool.map(check, queries))
    print(", ".join(f"{counts[outcome]} {outcome}" for outcome in Outcome))
    return 0 if counts[Outcome.AGREED] and max(counts) < Outcome.DISAGREED else 1


if __name__ == "__main__":
    sys.exit(main())
