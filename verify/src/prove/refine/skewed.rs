//! Terms that are evaluated with an error in each product and quotient, as in a spurious model.

use rustc_hash::FxHashMap;
use soundbits_kernel::term::{Formula, Id, Op, Prop, Term};

use crate::prove::view::{View, is_nonlinear};

/// The values of variables and hidden terms.
pub type Model = FxHashMap<Id, u128>;

/// What one coordinate of a point stands for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Leaf {
    /// A variable, or a term that may take any value.
    Free(Id),
    /// The bits in which a product or a quotient is wrong.
    Error(Id),
}

pub struct Skewed {
    formula: Formula,
    positions: FxHashMap<Id, usize>,
    pub leaves: Vec<Leaf>,
}

impl Skewed {
    /// For the `roots` and all that they are made of, down to the `free` terms.
    pub fn new(roots: &[Prop], free: &[Id]) -> Self {
        let (mut images, mut leaves) = (FxHashMap::<Id, Id>::default(), Vec::new());
        let mut coordinate = |leaf: Leaf| {
            leaves.push(leaf);
            Id::new(Op::Var, leaf.term().node().width, leaves.len() as u64 - 1, &[])
        };
        let view = View::new(roots.iter().copied(), free);
        let mut terms = Vec::new();
        for &term in view.terms() {
            let mut image_of = |it: Id| {
                *images.entry(it).or_insert_with(|| {
                    terms.push(it);
                    coordinate(Leaf::Free(it))
                })
            };
            let (node, arguments) = (term.node(), Vec::from_iter(term.arguments().map(&mut image_of)));
            let right = || Id::new(node.op, node.width, node.immediate, &arguments);
            let image = match node.op {
                Op::Var => coordinate(Leaf::Free(term)),
                _ if is_nonlinear(term) => (Term(right()) ^ Term(coordinate(Leaf::Error(term)))).0,
                _ => right(),
            };
            images.insert(term, image);
            terms.push(term);
        }
        let (formula, positions) = Formula::of_all(&Vec::from_iter(terms.iter().map(|term| images[term])));
        Self { formula, positions: terms.into_iter().zip(positions).collect(), leaves }
    }

    /// The number of operations in one evaluation.
    pub fn size(&self) -> usize {
        self.formula.nodes().len()
    }

    /// The value of each term, by its [position](Self::position).
    pub fn values(&self, point: &[u128]) -> Vec<u128> {
        self.formula.eval_all(point)
    }

    pub fn position(&self, term: impl Into<Id>) -> usize {
        self.positions[&term.into()]
    }

    /// The point at which the terms have the model's values.
    pub fn point(&self, model: &Model) -> Vec<u128> {
        let start = |leaf: &Leaf| if let Leaf::Free(term) = leaf { model.get(term).map_or(0, |&it| it) } else { 0 };
        let mut point = Vec::from_iter(self.leaves.iter().map(start));
        // Each pass settles the products whose operands the one before settled.
        loop {
            let (values, mut is_settled) = (self.values(&point), true);
            for (error, leaf) in point.iter_mut().zip(&self.leaves) {
                if let Leaf::Error(term) = leaf {
                    let wrong = model.get(term).map_or(0, |wanted| wanted ^ values[self.position(*term)]);
                    (*error, is_settled) = (*error ^ wrong, is_settled && wrong == 0);
                }
            }
            if is_settled {
                return point;
            }
        }
    }

    /// The same point with every product and quotient right.
    pub fn corrected(&self, point: &[u128]) -> Vec<u128> {
        point.iter().zip(&self.leaves).map(|(&value, leaf)| if let Leaf::Free(_) = leaf { value } else { 0 }).collect()
    }

    /// The values at `point` of the free terms, and of the products and quotients.
    pub fn model(&self, point: &[u128]) -> Model {
        let values = self.values(point);
        self.leaves.iter().map(|leaf| (leaf.term(), values[self.position(leaf.term())])).collect()
    }
}

impl Leaf {
    pub fn term(self) -> Id {
        let (Self::Free(term) | Self::Error(term)) = self;
        term
    }
}
