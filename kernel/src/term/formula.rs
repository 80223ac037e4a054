//! Terms copied out of the graph.

use rustc_hash::FxHashMap;

use super::{Id, Node, Op};

/// One term with all its subterms, arguments first and the root last. Equal terms give equal
/// formulas, whatever graph they came from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Formula {
    nodes: Vec<Node>,
}

impl Formula {
    /// A copy of the term at `root`.
    pub fn of(root: impl Into<Id>) -> Self {
        Self::copy(&[root.into()], |_| None).0
    }

    /// A copy of several terms, and the position of each among its nodes. It is for [`eval_all`](Self::eval_all).
    pub fn of_all(roots: &[Id]) -> (Self, Vec<usize>) {
        Self::copy(roots, |_| None)
    }

    /// A copy in which every variable, and every term that `is_opaque`, is a variable of its own.
    /// They are numbered as they are met, and the terms that they replace are returned in that order.
    /// Substituting those gives the term back, so the term is valid if the copy is.
    pub fn generalise(root: impl Into<Id>, is_opaque: impl Fn(Id) -> bool) -> (Self, Vec<Id>) {
        let mut replaced = Vec::new();
        let (formula, _) = Self::copy(&[root.into()], |id| {
            (id.node().op == Op::Var || is_opaque(id)).then(|| {
                replaced.push(id);
                replaced.len() as u64 - 1
            })
        });
        (formula, replaced)
    }

    /// Asks `variable` once about each subterm that it reaches.
    fn copy(roots: &[Id], mut variable: impl FnMut(Id) -> Option<u64>) -> (Self, Vec<usize>) {
        let mut nodes = Vec::new();
        let mut positions = FxHashMap::default();
        let mut stack = Vec::from_iter(roots.iter().map(|&root| (root, false)));
        while let Some((id, arguments_done)) = stack.pop() {
            let node = if arguments_done {
                id.node().map_arguments(|argument| positions[&Id::at(argument)])
            } else if positions.contains_key(&id) {
                continue;
            } else if let Some(number) = variable(id) {
                Node { op: Op::Var, width: id.node().width, immediate: number, slots: [0; 3] }
            } else {
                stack.push((id, true));
                stack.extend(id.arguments().rev().map(|argument| (argument, false)));
                continue;
            };
            positions.insert(id, nodes.len() as u32);
            nodes.push(node);
        }
        (Self { nodes }, roots.iter().map(|root| positions[root] as usize).collect())
    }

    /// The nodes. Their arguments are positions in this slice.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// One more than the highest number that a variable has.
    pub fn variable_count(&self) -> usize {
        self.nodes.iter().filter(|node| node.op == Op::Var).map(|node| node.immediate as usize + 1).max().unwrap_or(0)
    }

    /// Whether it needs the theory of floating-point numbers.
    pub fn has_floats(&self) -> bool {
        self.nodes.iter().any(|node| node.op.is_float())
    }

    /// Builds the term in the current graph, with `values[n]` for variable `n`.
    ///
    /// # Panics
    /// If a variable has no value of its width.
    pub fn substitute(&self, values: &[Id]) -> Id {
        let mut built: Vec<Id> = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            built.push(if node.op == Op::Var {
                let value = values[node.immediate as usize];
                assert_eq!(value.node().width, node.width, "a variable and its value differ in width");
                value
            } else {
                Id::intern(node.map_arguments(|argument| built[argument].position()))
            });
        }
        built[built.len() - 1]
    }

    /// An encoding that no other formula has.
    pub fn to_bytes(&self) -> Vec<u8> {
        super::graph::encode(&self.nodes)
    }
}
