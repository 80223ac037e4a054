"""The ways to have a query solved. Each can be stopped, and its crash ends nothing else."""

import multiprocessing
import subprocess
from collections.abc import Callable
from enum import IntEnum
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import NamedTuple

import bitwuzla  # type: ignore[import-not-found]
import cvc5  # type: ignore[import-not-found]
from polynomials import by_multiplying_out


class Outcome(IntEnum):
    AGREED = 0
    TIMED_OUT = 1
    UNSUPPORTED = 2  # The solver said `unknown`, or lacks the theory.
    DISAGREED = 3
    FAILED = 4  # It could not read the query, or crashed.

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


class Answer(NamedTuple):
    outcome: Outcome
    detail: str = ""

    @staticmethod
    def of(output: str, *, has_succeeded: bool = True) -> "Answer":
        """A solver that checks the stated status reports a `sat` as an error."""
        lines = output.strip().splitlines()
        if lines == ["unsat"] and has_succeeded:
            outcome = Outcome.AGREED
        elif "sat" in lines or "but got sat" in output:
            outcome = Outcome.DISAGREED
        elif lines in (["unknown"], ["unsupported"]) or "not supported" in output or "unsupported logic" in output:
            outcome = Outcome.UNSUPPORTED
        else:
            outcome = Outcome.FAILED
        return Answer(outcome, "".join(lines[:1]))


def query_in(file: Path) -> str:
    """The file's declarations and assertions, with no comment and no word of the answer that is expected."""
    text = file.read_text()
    return text[text.find("(set-logic ") :].removesuffix("(check-sat)\n")


def by_bitwuzla(query: str) -> str:
    parser = bitwuzla.Parser(bitwuzla.TermManager(), bitwuzla.Options())
    parser.parse(query, parse_only=True, parse_file=False)
    return str(parser.bitwuzla().check_sat())


def by_cvc5(query: str, options: tuple[tuple[str, str], ...] = ()) -> str:
    terms = cvc5.TermManager()
    solver, symbols = cvc5.Solver(terms), cvc5.SymbolManager(terms)
    # Half precision counts as experimental.
    for name, value in (("incremental", "false"), ("fp-exp", "true"), *options):
        solver.setOption(name, value)
    parser = cvc5.InputParser(solver, symbols)
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, query, "query")
    while not (command := parser.nextCommand()).isNull():
        if complaint := command.invoke(solver, symbols):
            return str(complaint)
    result = solver.checkSat()
    return "unsat" if result.isUnsat() else "sat" if result.isSat() else "unknown"


Library = Callable[[str], str]

ON_BITS: list[Library] = [by_bitwuzla, by_multiplying_out, by_cvc5]
# Products of integers are undecidable, and each setting settles some that the others do not.
ON_INTEGERS: list[Library] = [
    by_cvc5,
    partial(by_cvc5, options=(("simplification", "none"),)),
    partial(by_cvc5, options=(("nl-cov", "true"),)),
    partial(by_cvc5, options=(("nl-ext-tplanes", "true"), ("nl-ext-tplanes-interleave", "true"))),
]


def libraries_for(file: Path) -> list[Library]:
    """The likeliest first."""
    return ON_INTEGERS if query_in(file).startswith("(set-logic QF_NIA)") else ON_BITS


def serve(requests: Connection) -> None:
    requests.send("ready")
    while True:
        try:
            library, file = requests.recv()
        except EOFError:
            return
        try:
            requests.send(Answer.of(library(query_in(file))))
        except Exception as error:
            requests.send(Answer.of(str(error), has_succeeded=False))


class Worker:
    """A process that solves query after query. Most take less time than a process takes to start."""

    def __init__(self) -> None:
        self.running: tuple[BaseProcess, Connection] | None = None

    def solve(self, library: Library, file: Path, seconds: float) -> Answer:
        try:
            requests = self.start()
            requests.send((library, file))
            if requests.poll(seconds):
                answer: Answer = requests.recv()
                return answer
            answer = Answer(Outcome.TIMED_OUT)
        except (EOFError, ConnectionError):
            answer = Answer(Outcome.FAILED, "the solver crashed")
        self.stop()
        return answer

    def start(self) -> Connection:
        if self.running is None:
            ours, theirs = multiprocessing.Pipe()
            process = multiprocessing.get_context("spawn").Process(target=serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self.running = (process, ours)
            ours.recv()
        return self.running[1]

    def stop(self) -> None:
        if self.running is not None:
            process, requests = self.running
            process.kill()
            process.join()
            requests.close()
            self.running = None


def by_command(command: list[str], file: Path, seconds: float) -> Answer:
    try:
        run = subprocess.run(
            [*command, file], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=seconds, check=False
        )
    except subprocess.TimeoutExpired:
        return Answer(Outcome.TIMED_OUT)
    return Answer.of(run.stdout + run.stderr, has_succeeded=run.returncode == 0)
