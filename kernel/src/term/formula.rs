//! Terms copied out of the graph.

use std::cell::Cell;

use super::graph::Graph;
use super::{Id, Node, Op};

const NOT_COPIED: u32 = u32::MAX;

thread_local! {
    /// Room for the position of each term in a copy. Between copies, all of it is [`NOT_COPIED`].
    static POSITIONS: Cell<Vec<u32>> = const { Cell::new(Vec::new()) };
}

/// One term with all its subterms, arguments first and the root last. Equal terms give equal
/// formulas, whatever graph they came from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Formula {
    nodes: Vec<Node>,
}

impl Formula {
    /// A copy of the term at `root`.
    pub fn of(root: impl Into<Id>) -> Self {
        Self::of_all(&[root.into()]).0
    }

    /// A copy of several terms, and the position of each among its nodes. It is for [`eval_all`](Self::eval_all).
    pub fn of_all(roots: &[Id]) -> (Self, Vec<usize>) {
        Graph::with(|graph| Self::copy(roots, |id| graph.nodes()[id.position() as usize]))
    }

    /// A copy in which every variable, and every term that `is_opaque`, is a variable of its own.
    /// They are numbered as they are met, and the terms that they replace are returned in that order.
    /// Substituting those gives the term back, so the term is valid if the copy is.
    pub fn generalise(root: impl Into<Id>, is_opaque: impl Fn(Id) -> bool) -> (Self, Vec<Id>) {
        let mut replaced = Vec::new();
        let (formula, _) = Self::copy(&[root.into()], |id| {
            let node = id.node();
            if node.op != Op::Var && !is_opaque(id) {
                return node;
            }
            replaced.push(id);
            Node { op: Op::Var, width: node.width, immediate: replaced.len() as u64 - 1, slots: [0; 3] }
        });
        (formula, replaced)
    }

    /// Asks `node_for` once about each subterm that it reaches. That gives the term's node, or a leaf in its place.
    fn copy(roots: &[Id], mut node_for: impl FnMut(Id) -> Node) -> (Self, Vec<usize>) {
        let mut positions = POSITIONS.take();
        // A term's arguments come before it in the graph.
        let end = roots.iter().map(|root| root.position() as usize + 1).max().unwrap_or(0);
        positions.resize(end.max(positions.len()), NOT_COPIED);
        let (mut nodes, mut copied, mut path) =
            (Vec::with_capacity(64), Vec::with_capacity(64), Vec::with_capacity(32));
        for root in roots.iter().rev().map(|root| root.position() as usize) {
            path.extend((positions[root] == NOT_COPIED).then(|| (root, node_for(Id::at(root)))));
            while let Some((term, node)) = path.last() {
                if let Some(argument) = node.arguments().find(|&argument| positions[argument] == NOT_COPIED) {
                    path.push((argument, node_for(Id::at(argument))));
                } else {
                    nodes.push(node.map_arguments(|argument| positions[argument]));
                    positions[*term] = copied.len() as u32;
                    copied.push(*term);
                    path.pop();
                }
            }
        }
        let roots = roots.iter().map(|root| positions[root.position() as usize] as usize).collect();
        copied.into_iter().for_each(|term| positions[term] = NOT_COPIED);
        POSITIONS.set(positions);
        (Self { nodes }, roots)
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
        self.nodes.iter().any(|node| node.op == Op::Float)
    }

    /// Builds the term in the current graph, with `values[n]` for variable `n`.
    ///
    /// # Panics
    /// If a variable has no value of its width.
    pub fn substitute(&self, values: &[Id]) -> Id {
        let mut built: Vec<Id> = Vec::with_capacity(self.nodes.len());
        Graph::with(|graph| {
            for node in &self.nodes {
                built.push(if node.op == Op::Var {
                    let value = values[node.immediate as usize];
                    let width = graph.nodes()[value.position() as usize].width;
                    assert_eq!(width, node.width, "a variable and its value differ in width");
                    value
                } else {
                    graph.intern(node.map_arguments(|argument| built[argument].position()))
                });
            }
        });
        built[built.len() - 1]
    }

    /// An encoding that no other formula has.
    pub fn to_bytes(&self) -> Vec<u8> {
        super::graph::encode(&self.nodes)
    }
}
