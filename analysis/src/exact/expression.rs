//! A value's expression, cut loose from its function so that equal ones share an answer.

use soundbits_domain::{Abstract, Bits128, Boolean, Product, Word};

use soundbits_llvm::ir::{Flags, Intrinsic, Op};
use soundbits_llvm::meaning::{self, Evaluated};

/// A position in [`Expression::nodes`].
pub type At = usize;

/// Operations on variables, and what is known of them all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Expression {
    /// Each after its operands. The last is the root.
    pub nodes: Vec<Node>,
    /// In the order in which they were met, so those of a node come before those of its users.
    pub constraints: Vec<Constraint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub kind: Kind,
    pub width: u32,
    /// Whether it may be poison for a reason that the expression does not show.
    pub may_be_poison: bool,
    pub operands: [u16; 3],
    pub arity: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Variable,
    Poison,
    /// Its operand, or any word if that is poison.
    Freeze,
    Apply(Op, Flags),
    /// The second field of a `*.with.overflow`.
    Overflow(Intrinsic),
}

/// A fact that holds of a node unless it is poison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Constraint {
    pub node: At,
    /// For an arm of a select: the fact holds only if this condition has this value.
    pub guard: Option<(At, bool)>,
    words: [u128; 9],
}

/// What a run leaves open at one node: a variable's word or a frozen poison's, and whether it is poison.
#[derive(Clone, Copy)]
pub struct Choice<W: Word> {
    pub word: W,
    pub is_poison: W::Bool,
}

impl Node {
    pub fn operands(&self) -> impl ExactSizeIterator<Item = At> + use<> {
        self.operands.into_iter().take(self.arity.into()).map(At::from)
    }

    pub fn constant(&self) -> Option<Bits128> {
        match self.kind {
            Kind::Apply(Op::Constant(bits), _) => Some(Bits128::from_u128(self.width, bits)),
            _ => None,
        }
    }

    #[inline]
    fn evaluate<W: Word>(&self, choice: Choice<W>, earlier: &[Evaluated<W>]) -> Evaluated<W> {
        let never = W::Bool::constant(false);
        let total = |value, is_poison| Evaluated { value, is_poison, is_undefined: never };
        let (mut words, mut poisoned) = ([choice.word; 3], [never; 3]);
        for (index, at) in self.operands().enumerate() {
            (words[index], poisoned[index]) = (earlier[at].value, earlier[at].is_poison);
        }
        let arity = self.arity.into();
        let result = match self.kind {
            Kind::Variable => Some(total(choice.word, never)),
            Kind::Poison => Some(total(choice.word.zero(), !never)),
            Kind::Freeze => Some(total(poisoned[0].select(choice.word, words[0]), never)),
            Kind::Apply(op, flags) => {
                meaning::apply_with_poison(op, flags, &words[..arity], &poisoned[..arity], self.width)
            }
            Kind::Overflow(op) => {
                meaning::overflow(op, words[0], words[1]).map(|bit| total(bit, poisoned[0] | poisoned[1]))
            }
        };
        let result = result.expect("an expression holds only operations that have a meaning");
        if self.may_be_poison { Evaluated { is_poison: result.is_poison | choice.is_poison, ..result } } else { result }
    }
}

impl Constraint {
    pub fn new(node: At, fact: Product<Bits128>, guard: Option<(At, bool)>) -> Self {
        Self { node, guard, words: fact.words.map(Bits128::unsigned) }
    }

    /// The fact, about a node of this width.
    #[inline]
    pub fn fact<W: Word>(&self, width: u32) -> Product<W> {
        let mut words = self.words.iter();
        Product::<W>::any(width).map_words(|word| W::from_u128(word.width(), words.next().copied().unwrap_or(0)))
    }

    #[inline]
    pub fn holds<W: Word>(&self, run: &[Evaluated<W>]) -> W::Bool {
        let Evaluated { value, is_poison, .. } = run[self.node];
        let holds = is_poison | self.fact(value.width()).contains(value);
        self.guard.map_or(holds, |(at, taken)| {
            (!run[at].is_poison & run[at].value.equals(W::new(1, taken.into()))).implies(holds)
        })
    }
}

impl Expression {
    pub fn root(&self) -> At {
        self.nodes.len() - 1
    }

    pub fn width(&self) -> u32 {
        self.nodes[self.root()].width
    }

    /// What is known of a node whatever happens: the last fact that was given for it.
    pub fn fact_of(&self, at: At) -> Product<Bits128> {
        let width = self.nodes[at].width;
        let last = self.constraints.iter().rfind(|constraint| constraint.node == at && constraint.guard.is_none());
        last.map_or(Product::any(width), |constraint| constraint.fact(width))
    }

    /// Fills `run` with every node's result.
    #[inline]
    pub fn evaluate<W: Word>(&self, choices: &[Choice<W>], run: &mut Vec<Evaluated<W>>) {
        run.clear();
        for (node, &choice) in self.nodes.iter().zip(choices) {
            run.push(node.evaluate(choice, run));
        }
    }

    /// Whether the run has no undefined behaviour, agrees with all that is known, and gives the root a value.
    #[inline]
    pub fn admits<W: Word>(&self, run: &[Evaluated<W>]) -> W::Bool {
        let is_defined = run.iter().fold(!run[self.root()].is_poison, |so_far, node| so_far & !node.is_undefined);
        self.constraints.iter().fold(is_defined, |so_far, constraint| so_far & constraint.holds(run))
    }
}
