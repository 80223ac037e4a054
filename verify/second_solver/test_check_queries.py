"""Only a clean `unsat` counts as an agreement."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from polynomials import by_multiplying_out
from solvers import Answer, Outcome

BITS = "(set-logic QF_BV)\n(declare-const x (_ BitVec 8))\n"
INTEGERS = "(set-logic QF_NIA)\n(declare-const x Int)\n"
FLOATS = "(set-logic QF_BVFP)\n(declare-const x (_ BitVec 16))\n(define-fun f () Float16 ((_ to_fp 5 11) x))\n"
UNSATISFIABLE = [
    BITS + "(assert (bvult x x))",
    INTEGERS + "(assert (< (* x x) 0))",
    FLOATS + "(assert (and (fp.isNaN f) (fp.isZero f)))",
]
# Whether a prime of 127 bits has factors.
HARD = f"""(set-logic QF_BV)
(declare-const x (_ BitVec 126))
(declare-const y (_ BitVec 126))
(assert (= (bvmul ((_ zero_extend 126) x) ((_ zero_extend 126) y)) (_ bv{2**127 - 1} 252)))"""


def check(queries: list[str], *options: str) -> tuple[int, str]:
    """The exit status, and the counts."""
    with tempfile.TemporaryDirectory() as folder:
        for number, query in enumerate(queries):
            Path(folder, f"{number}.smt2").write_text(f"; {number}\n(set-info :status unsat)\n{query}\n(check-sat)\n")
        command = [sys.executable, "-B", str(Path(__file__).with_name("check_queries.py")), folder, "--timeout", "1"]
        run = subprocess.run([*command, *options], capture_output=True, text=True, check=False)
    return run.returncode, ", ".join(it for it in run.stdout.splitlines()[-1].split(", ") if not it.startswith("0 "))


class Checking(unittest.TestCase):
    def test_each_distinct_query_is_solved_once(self) -> None:
        self.assertEqual(check(UNSATISFIABLE * 2), (0, "3 agreed"))

    def test_a_model_fails(self) -> None:
        satisfiable = [BITS + "(assert (bvult x #x01))", INTEGERS + "(assert (= (* x x) 4))"]
        self.assertEqual(check(UNSATISFIABLE + satisfiable), (1, "3 agreed, 2 disagreed"))

    def test_a_query_that_cannot_be_read_fails(self) -> None:
        broken = [theory + "(assert y)\n(assert false)" for theory in (BITS, INTEGERS)]
        self.assertEqual(check(UNSATISFIABLE + broken), (1, "3 agreed, 2 failed"))

    def test_a_time_out_is_counted_and_the_rest_go_on(self) -> None:
        self.assertEqual(check([HARD, *UNSATISFIABLE]), (0, "3 agreed, 1 timed out"))

    def test_no_agreement_fails(self) -> None:
        self.assertEqual(check([]), (1, ""))

    def test_another_solver_is_given_the_files(self) -> None:
        self.assertEqual(check(UNSATISFIABLE, "--solver", "sh -c 'test -f $0 && echo unsat'"), (0, "3 agreed"))
        self.assertEqual(check(UNSATISFIABLE, "--solver", "sh -c 'echo unsat; false'"), (1, "3 failed"))

    def test_multiplying_out_settles_only_identities(self) -> None:
        words = BITS + "(declare-const y (_ BitVec 8))\n(declare-const s (_ BitVec 8))\n"
        square = "(not (= (bvmul s s) (bvadd (bvmul x x) (bvmul {} y x) (bvmul y y))))".format
        answers = {
            f"(and (= s (bvadd x y)) {square('#x02')})": "unsat",
            f"(and (= s (bvadd x y)) {square('#x82')})": "unknown",
            f"(or (= s (bvadd x y)) {square('#x02')})": "unknown",
            f"(and (not (= s (bvadd x y))) {square('#x02')})": "unknown",
            "(not (= (bvmul #x80 (bvadd x x)) #x00))": "unsat",
            "(and (= s (bvadd s x)) (not (= s y)))": "unknown",
        }
        self.assertEqual({it: by_multiplying_out(f"{words}(assert {it})") for it in answers}, answers)

    def test_output(self) -> None:
        outcomes = {
            '(error "line 3: unknown constant")\nunsat\n': Outcome.FAILED,
            "": Outcome.FAILED,
            "sat\n": Outcome.DISAGREED,
            "Expected result unsat but got sat": Outcome.DISAGREED,
            "unknown\n": Outcome.UNSUPPORTED,
        }
        self.assertEqual({output: Answer.of(output).outcome for output in outcomes}, outcomes)


if __name__ == "__main__":
    unittest.main()
