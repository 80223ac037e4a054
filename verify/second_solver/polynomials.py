"""Settles ring identities by multiplying out, which neither solver does with long sums. Bitwuzla reads the query."""

from collections import Counter
from functools import cache, reduce
from typing import Any

import bitwuzla  # type: ignore[import-not-found]

Kind = bitwuzla.Kind
Term = Any
# The coefficient of each product of atoms. An atom is any term that is no sum or product, and goes by its number.
Polynomial = dict[tuple[int, ...], int]


def conjuncts(truths: list[Term]) -> list[Term]:
    parts, stack = [], list(truths)
    while stack:
        truth = stack.pop()
        if truth.kind() == Kind.AND:
            stack.extend(truth.children())
        else:
            parts.append(truth)
    return parts


def is_equation(truth: Term) -> bool:
    return bool(truth.kind() == Kind.EQUAL and truth.num_children() == 2 and truth[0].sort().is_bv())


def total(parts: list[Polynomial]) -> Polynomial:
    result: Counter[tuple[int, ...]] = Counter()
    for part in parts:
        result.update(part)
    return result


def product(left: Polynomial, right: Polynomial) -> Polynomial:
    return total([{tuple(sorted(x + y)): a * b for y, b in right.items()} for x, a in left.items()])


def by_multiplying_out(query: str) -> str:
    """`unsat` if it denies an equation whose sides are one polynomial, given what it says that variables equal."""
    terms = bitwuzla.TermManager()
    parser = bitwuzla.Parser(terms, bitwuzla.Options())
    parser.parse(query, parse_only=True, parse_file=False)
    rewriter = bitwuzla.Bitwuzla(terms, bitwuzla.Options())
    parts = conjuncts(parser.bitwuzla().get_assertions())
    definitions = {part[0]: part[1] for part in parts if is_equation(part) and part[0].is_const()}
    atoms: dict[Term, int] = {}

    def unreduced(term: Term) -> Polynomial:
        # Each definition is used once, so a circle of them ends.
        if term in definitions:
            return expanded(definitions.pop(term))
        if term.kind() == Kind.BV_ADD:
            return total([expanded(child) for child in term.children()])
        if term.kind() == Kind.BV_MUL:
            return reduce(product, [expanded(child) for child in term.children()])
        atom = rewriter.simplify_term(term)
        return {(): int(atom.value(10))} if atom.is_value() else {(atoms.setdefault(atom, len(atoms)),): 1}

    @cache
    def expanded(term: Term) -> Polynomial:
        modulus = 2 ** term.sort().bv_size()
        return {monomial: factor % modulus for monomial, factor in unreduced(term).items() if factor % modulus}

    denied = [part[0] for part in parts if part.kind() == Kind.NOT and is_equation(part[0])]
    return "unsat" if any(expanded(equation[0]) == expanded(equation[1]) for equation in denied) else "unknown"
