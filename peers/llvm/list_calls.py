"""Usage: list_calls.py MANIFEST REPORT

Prints the peer's direct calls of LLVM as C++ macros. They are the manifest's, so what is measured is what is proved.
A peer can only have rules that soundbits has too, and REPORT names those.
"""

import json
import re
import sys
import tomllib
from pathlib import Path
from typing import Any

PLAIN_CALL = "result = ${with};"
# ConstantRange takes no account of these.
IGNORED_FLAGS = re.compile(r"\.(exact|disjoint|nneg)$")
MACROS = {"known-bits": "KNOWN_BITS", "range": "RANGE"}


def plain_calls(manifest: dict[str, Any]) -> dict[str, str]:
    """The expression for each rule whose code is nothing else, by the rule's name."""
    first_state = manifest["state"][0]["name"]
    return {
        f"{entry.get('state', first_state)}/{operation}": call
        for entry in manifest["rule"]
        if entry["code"] == PLAIN_CALL
        for operation, call in entry["operation"].items()
    }


def in_peer_terms(call: str) -> str:
    """A peer gets its operands in an array, and the one width that they do not show."""
    call = re.sub(r"\b[abc]\b", lambda name: f"x[{'abc'.index(name[0])}]", call)
    return re.sub(r"\$\{(width|from)\}", "width", call)


def main() -> None:
    manifest, report = (Path(file).read_text(encoding="utf-8") for file in sys.argv[1:])
    calls = plain_calls(tomllib.loads(manifest))
    for name in sorted({entry["rule"] for entry in json.loads(report)["results"]}):
        domain, operation = name.split("/")
        call = calls.get(IGNORED_FLAGS.sub("", name) if domain == "range" else name)
        if call and domain in MACROS and "@" not in operation:
            print(f'{MACROS[domain]}("{operation}", {in_peer_terms(call)})')


if __name__ == "__main__":
    main()
