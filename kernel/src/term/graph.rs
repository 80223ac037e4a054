//! The term graph. It never simplifies, so a term means exactly what built it.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash, Hasher};
use std::marker::PhantomData;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use soundbits_domain::MAX_WIDTH;
use soundbits_domain::float::Primitive;

/// The width that marks a truth value.
pub const BOOL: u32 = 0;
/// Proofs may use words twice as wide as any rule's.
pub const MAX_TERM_WIDTH: u32 = 2 * MAX_WIDTH;
/// The most nodes in one [`scope`], which holds a rule's term and all that its proof builds.
pub const MAX_NODES: usize = 8_000_000;

/// What a node computes. The operators are SMT-LIB's, and the first four also apply to truth values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "SMT-LIB documents its operators")]
pub enum Op {
    Not,
    And,
    Or,
    Xor,
    Neg,
    Add,
    Sub,
    Mul,
    UDiv,
    URem,
    Shl,
    LShr,
    AShr,
    Eq,
    Ult,
    Slt,
    Ite,
    ZExt,
    SExt,
    Concat,
    /// The node's `immediate` is the number of a [`Primitive`].
    Float,
    /// The node's `immediate` is the lowest bit taken.
    Extract,
    /// The high half of the double-width product.
    MulHigh,
    /// The node's `immediate` is its number.
    Var,
    /// The node's `immediate` is its value. A greater value is a concatenation of two.
    Const,
    /// Its argument, marked as the result of a call by contract so that a proof can hide it. The node's `immediate`
    /// keeps marks apart.
    Result,
}

impl Op {
    /// The number of arguments.
    #[inline]
    pub fn arity(self) -> usize {
        match self {
            Self::Var | Self::Const => 0,
            Self::Not | Self::Neg | Self::ZExt | Self::SExt | Self::Extract | Self::Result => 1,
            Self::Ite | Self::Float => 3,
            _ => 2,
        }
    }
}

/// An operator applied to earlier nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// The operator.
    pub op: Op,
    /// The width of the value, or [`BOOL`].
    pub width: u32,
    /// See [`Op`]. Zero where the operator has none.
    pub immediate: u64,
    pub(super) slots: [u32; 3],
}

impl Hash for Node {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_words().into_iter().for_each(|word| state.write_u64(word));
    }
}

impl Node {
    /// An encoding that no other node has.
    #[inline]
    fn to_words(self) -> [u64; 3] {
        let [a, b, c] = self.slots.map(u64::from);
        [self.immediate, a << 32 | b, c << 32 | u64::from(self.width) << 8 | self.op as u64]
    }

    /// `==`, without the trip through memory that comparing arrays takes.
    #[inline]
    fn is(self, other: Self) -> bool {
        let ([a, b, c], [x, y, z]) = (self.to_words(), other.to_words());
        a == x && b == y && c == z
    }

    /// The positions of the arguments, in the graph or formula that holds this node.
    #[inline]
    pub fn arguments(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + use<> {
        self.slots.into_iter().take(self.op.arity()).map(|slot| slot as usize)
    }

    /// The position of one argument.
    #[inline]
    pub fn argument(&self, index: usize) -> usize {
        self.slots[index] as usize
    }

    #[inline(always)]
    pub(super) fn map_arguments(self, position: impl Fn(usize) -> u32) -> Self {
        let slot = |index: usize| if index < self.op.arity() { position(self.argument(index)) } else { 0 };
        Self { slots: [slot(0), slot(1), slot(2)], ..self }
    }

    #[inline(always)]
    fn is_well_sorted(&self, nodes: &[Node]) -> bool {
        let mut widths = self.arguments().map(|at| nodes[at].width);
        let (a, b, c) = (widths.next(), widths.next(), widths.next());
        let (own, is_word) = (Some(self.width), self.width != BOOL);
        let words = a > Some(BOOL) && b != Some(BOOL);
        self.width <= MAX_TERM_WIDTH
            && match self.op {
                Op::Var => true,
                Op::Const => self.immediate.unbounded_shr(self.width.max(1)) == 0,
                Op::Not | Op::Result => a == own,
                Op::And | Op::Or | Op::Xor => a == own && b == own,
                Op::Eq | Op::Ult | Op::Slt => words && a == b && !is_word,
                Op::Ite => a == Some(BOOL) && b == own && c == own,
                Op::ZExt | Op::SExt => words && a <= own,
                Op::Extract => is_word && a.map(u64::from) >= Some(self.immediate.saturating_add(self.width.into())),
                Op::Concat => words && a.zip(b).map(|(high, low)| high + low) == own,
                Op::Float => {
                    let given = Primitive::ALL.get(self.immediate as usize).zip(a);
                    a == b && a == c && given.is_some_and(|(primitive, from)| primitive.fits(from, self.width))
                }
                Op::Neg => words && a == own,
                _ => words && a == own && b == own,
            }
    }
}

#[derive(Default)]
pub(super) struct Graph {
    nodes: Vec<Node>,
    /// Each node's position, by the node's hash.
    positions: HashTable<u32>,
    /// No other scope has it. Outside any, it is zero.
    serial: u64,
}

thread_local! {
    static GRAPH: RefCell<Graph> = const { RefCell::new(Graph { nodes: Vec::new(), positions: HashTable::new(), serial: 0 }) };
    /// An empty graph with the room that the last one needed. The next is likely to need as much.
    static SPARE: RefCell<Graph> = RefCell::default();
}

impl Graph {
    /// Runs `work` on the current graph, which it must not reach in any other way.
    #[inline]
    pub(super) fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        GRAPH.with_borrow_mut(work)
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    #[inline(always)]
    pub(super) fn intern(&mut self, node: Node) -> Id {
        let hash = FxBuildHasher.hash_one(node);
        let known = self.positions.find(hash, |&position| self.nodes[position as usize].is(node)).copied();
        Id::at(known.unwrap_or_else(|| self.add(node, hash)) as usize)
    }

    #[inline(always)]
    fn add(&mut self, node: Node, hash: u64) -> u32 {
        let Self { nodes, positions, .. } = self;
        assert!(node.is_well_sorted(nodes), "operand widths do not fit {:?} of width {}", { node.op }, { node.width });
        if nodes.len() == MAX_NODES {
            crate::limit::raise(format!("its term has more than the limit of {MAX_NODES} operations"));
        }
        let position = nodes.len() as u32;
        nodes.push(node);
        positions.insert_unique(hash, position, |&other| FxBuildHasher.hash_one(nodes[other as usize]));
        position
    }

    /// With no node, and no more room than a few times what it has used.
    fn emptied(mut self) -> Self {
        let room = 4 * self.nodes.len().max(100);
        self.nodes.clear();
        self.positions.clear();
        self.nodes.shrink_to(room);
        self.positions.shrink_to(room, |_| unreachable!("it is empty"));
        self
    }
}

/// Runs `work` with a graph of its own. Handles are not `Send`, so none can get in or out.
pub fn scope<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    struct Restore(Graph);
    impl Drop for Restore {
        fn drop(&mut self) {
            SPARE.set(GRAPH.replace(std::mem::take(&mut self.0)).emptied());
        }
    }
    static SCOPES: AtomicU64 = AtomicU64::new(1);
    let _outer = Restore(GRAPH.replace(Graph { serial: SCOPES.fetch_add(1, Relaxed), ..SPARE.take() }));
    work()
}

/// Tells the current scope from every other.
pub(crate) fn current_scope() -> u64 {
    Graph::with(|graph| graph.serial)
}

/// An encoding of `nodes` that no others have.
pub(super) fn encode(nodes: &[Node]) -> Vec<u8> {
    nodes.iter().map(|node| node.to_words().map(u64::to_le_bytes)).collect::<Vec<_>>().into_flattened().into_flattened()
}

/// An encoding of the current graph and of `roots` in it. Equal encodings mean equal terms.
pub fn encode_graph(roots: &[Id]) -> Vec<u8> {
    let mut bytes = GRAPH.with_borrow(|graph| encode(&graph.nodes));
    bytes.extend(roots.iter().map(|root| root.0).chain([roots.len() as u32]).flat_map(u32::to_le_bytes));
    bytes
}

/// A node of the current graph. Equal terms have equal handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u32, PhantomData<*const ()>);

impl Id {
    /// The node for `op` on `arguments`.
    ///
    /// # Panics
    /// If the widths do not fit the operator, or the graph has [`MAX_NODES`].
    #[inline]
    pub fn new(op: Op, width: u32, immediate: u64, arguments: &[Id]) -> Self {
        assert_eq!(arguments.len(), op.arity(), "wrong number of arguments for {op:?}");
        let slot = |index: usize| arguments.get(index).map_or(0, |argument| argument.0);
        Self::intern(op, width, immediate, slot(0), slot(1), slot(2))
    }

    /// The parts come in registers. A node in memory would be read in other pieces than it was written in, which stalls.
    #[inline(never)]
    fn intern(op: Op, width: u32, immediate: u64, a: u32, b: u32, c: u32) -> Self {
        Graph::with(
            #[inline(always)]
            |graph| graph.intern(Node { op, width, immediate, slots: [a, b, c] }),
        )
    }

    #[inline]
    pub(super) fn at(position: usize) -> Self {
        Self(position as u32, PhantomData)
    }

    #[inline]
    pub(super) fn position(self) -> u32 {
        self.0
    }

    /// The node itself.
    #[inline]
    pub fn node(self) -> Node {
        GRAPH.with_borrow(|graph| graph.nodes[self.0 as usize])
    }

    /// The node's arguments.
    #[inline]
    pub fn arguments(self) -> impl DoubleEndedIterator<Item = Id> + ExactSizeIterator {
        self.node().arguments().map(Self::at)
    }
}
