//! The part of a goal that the solver would see.

use rustc_hash::FxHashSet;

use soundbits_kernel::term::{BOOL, Id, Op, Prop, Term};

/// A rule with more operations than this is not worth a try with its helpers written out.
const SMALL: usize = 2_000;

/// Over the integers a piece of a word costs a quotient and a remainder. In a circuit it is a wire.
const FEW_PIECES: usize = 2;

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

    /// Products, quotients and remainders that have no literal operand.
    pub fn nonlinear(&self) -> impl Iterator<Item = Id> {
        let is_unknown = |argument: Id| argument.node().op != Op::Const;
        self.with_ops(&[Op::Mul, Op::MulHigh, Op::UDiv, Op::URem]).filter(move |term| term.arguments().all(is_unknown))
    }

    /// Whether the integers suit it, and lose nothing of it.
    pub fn is_arithmetic(&self) -> bool {
        let pieces = self.with_ops(&[Op::Extract]).filter(|piece| piece.node().immediate > 0).count();
        (pieces <= FEW_PIECES || self.nonlinear().next().is_some())
            && self.terms.iter().all(|term| match term.node().op {
                Op::And | Op::Or | Op::Xor => term.node().width == BOOL,
                Op::Shl | Op::LShr => term.arguments().last().is_some_and(|amount| amount.node().op == Op::Const),
                Op::AShr => false,
                op => !op.is_float(),
            })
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
