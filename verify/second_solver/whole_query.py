"""Prints which of Bitwuzla and Z3 proves a query soonest and its processor seconds, or nothing if neither does in time.

Usage: whole_query.py Z3 FILE SECONDS
"""

import math
import os
import resource
import subprocess
import sys
from pathlib import Path

BY_BITWUZLA = """
import sys, time, bitwuzla
started = time.process_time()
parser = bitwuzla.Parser(bitwuzla.TermManager(), bitwuzla.Options())
parser.parse(sys.stdin.read(), parse_only=True, parse_file=False)
print(parser.bitwuzla().check_sat(), time.process_time() - started)
"""


def seconds_to_prove(command: list[str], query: str, limit: float) -> float | None:
    """The limit is on processor time, so other work on the machine does not count against a solver."""

    def set_limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (math.ceil(limit),) * 2)

    before = os.times()
    run = subprocess.run(command, input=query, capture_output=True, text=True, preexec_fn=set_limit, check=False)
    after = os.times()
    match run.stdout.split():
        case ["unsat", own_time]:
            return float(own_time)
        case ["unsat"]:
            return max(
                after.children_user + after.children_system - before.children_user - before.children_system, 0.01
            )
        case [] if run.returncode < 0:
            return None
        case _:
            sys.exit(f"{command[0]} said: {run.stdout}{run.stderr}")


def main() -> None:
    z3, query, limit = sys.argv[1], Path(sys.argv[2]).read_text(), float(sys.argv[3])
    peers = [("Bitwuzla", [sys.executable, "-c", BY_BITWUZLA], query), ("Z3", [z3, "-in"], query + "(check-sat)\n")]
    best = ""
    for name, command, text in peers:
        # The second matters only if it is quicker.
        if (seconds := seconds_to_prove(command, text, limit)) is not None and seconds < limit:
            best, limit = f"{name} {seconds}", seconds
    print(best)


if __name__ == "__main__":
    main()
