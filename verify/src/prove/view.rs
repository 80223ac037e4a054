//! The part of a goal that the solver would see.

use rustc_hash::FxHashSet;

use soundbits_kernel::term::{BOOL, Formula, Id, Op, Prop, Term};

/// A rule with more operations than this is not worth a try with its helpers written out.
const SMALL: usize = 2_000;

/// Over the integers a piece of a word costs a quotient and a remainder. In a circuit it is a wire.
const FEW_PIECES: usize = 2;

/// A count of bits fits in this width, and has more values than the second.
pub const COUNT_WIDTH: u32 = 8;
const SHORTEST_COUNT: usize = 8;

/// Operations that are reached without passing through an opaque term, oldest first.
pub struct View {
    terms: Vec<Id>,
}

impl View {
    pub fn new(roots: impl IntoIterator<Item = Prop>, opaque: &[Id]) -> Self {
        let mut seen = FxHashSet::with_capacity_and_hasher(opaque.len() + 400, Default::default());
        seen.extend(opaque.iter().copied());
        let mut stack: Vec<(Id, bool)> = roots.into_iter().map(|root| (root.0, false)).collect();
        let mut terms = Vec::new();
        while let Some((term, arguments_done)) = stack.pop() {
            if arguments_done {
                terms.push(term);
            } else if seen.insert(term) {
                stack.push((term, true));
                stack.extend(term.arguments().rev().map(|argument| (argument, false)));
            }
        }
        Self { terms }
    }

    pub fn terms(&self) -> &[Id] {
        &self.terms
    }

    pub fn is_small(&self) -> bool {
        self.terms.len() <= SMALL
    }

    pub fn widest(&self) -> u32 {
        self.terms.iter().flat_map(|term| term.arguments()).map(|term| term.node().width).max().unwrap_or(1)
    }

    pub fn with_ops<'a>(&'a self, ops: &'a [Op]) -> impl Iterator<Item = Id> + 'a {
        self.terms.iter().copied().filter(|term| ops.contains(&term.node().op))
    }

    pub fn nonlinear(&self) -> impl Iterator<Item = Id> {
        self.terms.iter().copied().filter(|&term| is_nonlinear(term))
    }

    /// The terms that are a source, or are made of one. A source may be opaque.
    pub fn depending_on(&self, is_source: impl Fn(Id) -> bool) -> FxHashSet<Id> {
        let mut found = FxHashSet::default();
        for &term in &self.terms {
            if is_source(term) || term.arguments().any(|argument| found.contains(&argument) || is_source(argument)) {
                found.insert(term);
            }
        }
        found
    }

    /// The counts of leading or trailing bits, each of which is a long chain of choices among literals.
    pub fn counts(&self) -> Vec<Id> {
        let chains = Vec::from_iter(self.terms.iter().copied().filter(|&it| choices(it).nth(SHORTEST_COUNT).is_some()));
        let tails = FxHashSet::from_iter(chains.iter().filter_map(|chain| chain.arguments().last()));
        chains.into_iter().filter(|chain| !tails.contains(chain)).collect()
    }

    /// Whether it is linear arithmetic, but for its products and quotients.
    pub fn is_about_sizes(&self) -> bool {
        !self.terms.iter().any(|&term| is_bitwise(term)) && self.counts().is_empty()
    }

    /// Whether the integers suit it, and lose nothing of it.
    pub fn is_arithmetic(&self) -> bool {
        let pieces = self.with_ops(&[Op::Extract]).filter(|piece| piece.node().immediate > 0).count();
        (pieces <= FEW_PIECES || self.nonlinear().next().is_some()) && !self.terms.iter().any(|&term| is_bitwise(term))
    }

    /// Each term that `pattern` could have built, with its operands.
    pub fn matches(&self, pattern: fn(Term, Term) -> Term) -> Vec<(Id, [Term; 2])> {
        let match_at = |&term: &Id| {
            let width = term.node().width;
            let mut operands = [None; 2];
            let fits = width != BOOL
                && bind(pattern(Term::variable(0, width), Term::variable(1, width)).0, term, &mut operands);
            fits.then(|| Some((term, [operands[0]?, operands[1]?]))).flatten()
        };
        self.terms.iter().filter_map(match_at).collect()
    }
}

/// Whether it is a product with no literal factor, or a quotient or a remainder with no literal divisor.
pub fn is_nonlinear(term: Id) -> bool {
    let skipped = match term.node().op {
        Op::Mul | Op::MulHigh => 0,
        Op::UDiv | Op::URem => 1,
        _ => return false,
    };
    term.arguments().skip(skipped).all(|argument| argument.node().op != Op::Const)
}

/// Whether its operator has no form over the integers.
pub fn is_bitwise(term: Id) -> bool {
    match term.node().op {
        Op::And | Op::Or | Op::Xor => term.node().width != BOOL,
        Op::Shl | Op::LShr => term.arguments().last().is_some_and(|amount| amount.node().op != Op::Const),
        op => matches!(op, Op::AShr | Op::Float),
    }
}

/// The value of a small term that has no variable. Generic code does not fold its constants.
pub fn literal(term: Id) -> Option<u128> {
    fn is_fixed(term: Id, depth: u32) -> bool {
        term.node().op != Op::Var && term.arguments().all(|argument| depth > 0 && is_fixed(argument, depth - 1))
    }
    is_fixed(term, 4).then(|| Formula::of(term).eval(&[]))
}

/// The literals that a narrow term tries in turn, as in `a ? 0 : b ? 1 : 2`.
pub fn choices(term: Id) -> impl Iterator<Item = u64> {
    let first = Some(term).filter(|term| term.node().width <= COUNT_WIDTH);
    let rests = std::iter::successors(first, |rest| rest.arguments().nth(2));
    let chosen =
        rests.map(|rest| if rest.node().op == Op::Ite { rest.arguments().nth(1).unwrap_or(rest) } else { rest });
    chosen.map(Id::node).take_while(|it| it.op == Op::Const).map(|it| it.immediate)
}

fn bind(pattern: Id, term: Id, operands: &mut [Option<Term>; 2]) -> bool {
    let (wanted, found) = (pattern.node(), term.node());
    wanted.width == found.width
        && match wanted.op {
            Op::Var => *operands[wanted.immediate as usize].get_or_insert(Term(term)) == Term(term),
            _ => {
                (wanted.op, wanted.immediate) == (found.op, found.immediate)
                    && pattern.arguments().zip(term.arguments()).all(|(pattern, term)| bind(pattern, term, operands))
            }
        }
}

/// The parts of a conjunction, but for literals.
pub fn conjuncts(truth: Id) -> Vec<Id> {
    let (mut stack, mut seen, mut parts) = (vec![truth], FxHashSet::default(), Vec::new());
    while let Some(truth) = stack.pop() {
        match truth.node().op {
            Op::And if seen.insert(truth) => stack.extend(truth.arguments()),
            Op::And | Op::Const => {}
            _ => parts.push(truth),
        }
    }
    parts
}
