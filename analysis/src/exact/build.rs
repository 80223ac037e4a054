//! Copies a value's expression out of its function.

use soundbits_domain::{Abstract, Bits128, Product, Word};

use super::expression::{At, Constraint, Expression, Kind, Node};
use super::view::{Improved, View};
use crate::Fact;
use soundbits_llvm::ir::{Flags, Function, Op, ValueId};
use soundbits_llvm::meaning;

/// What the value is as a node, and the instruction that holds its operands. `None` for a leaf.
fn operation(function: &Function, id: ValueId) -> Option<(Kind, ValueId)> {
    let value = function.value(id);
    let width = value.ty.integer_width()?;
    let (kind, user) = match (value.op, function.overflow_field(id)) {
        (Op::Constant(_), _) => return None,
        (Op::Freeze, _) => return Some((Kind::Freeze, id)),
        (_, Some((op, 0))) => (Kind::Apply(Op::Intrinsic(op), Flags::empty()), function.operands_of(id)[0]),
        (_, Some((op, _))) => (Kind::Overflow(op), function.operands_of(id)[0]),
        (op @ (Op::Binary(_) | Op::Compare(_) | Op::Cast(_) | Op::Select | Op::Intrinsic(_)), _) => {
            (Kind::Apply(op, value.flags & Flags::POISON), id)
        }
        _ => return None,
    };
    // The analysis has no facts at the operands of a constant expression.
    if !function.is_variable(user) {
        return None;
    }
    let zero = |&operand| word_width(function, operand).map(|width| Bits128::new(width, 0));
    let zeros: Vec<Bits128> = function.operands_of(user).iter().map(zero).collect::<Option<_>>()?;
    match kind {
        Kind::Apply(op, flags) => meaning::apply(op, flags, &zeros, width).map(|_| (kind, user)),
        _ => Some((kind, user)),
    }
}

/// An address is a variable like any other, for a comparison to read.
fn word_width(function: &Function, id: ValueId) -> Option<u32> {
    function.value(id).ty.scalar.word_width()
}

/// The operations of the root's expression, nearest first and `size` at most, and whether that leaves any out.
/// There are none if the root is a leaf.
pub fn operations(function: &Function, root: ValueId, size: usize) -> (Vec<ValueId>, bool) {
    let mut found = Vec::from_iter(operation(function, root).map(|(_, user)| (root, user)));
    let (mut next, mut is_cut) = (0, false);
    while let Some(&(_, user)) = found.get(next) {
        for &operand in function.operands_of(user) {
            match operation(function, operand).filter(|_| found.iter().all(|&(id, _)| id != operand)) {
                Some((_, user)) if found.len() < size => found.push((operand, user)),
                other => is_cut |= other.is_some(),
            }
        }
        next += 1;
    }
    (found.into_iter().map(|(id, _)| id).collect(), is_cut)
}

/// The expression of the first of `operations`, in which every other value is a variable, and those of `operations`
/// that it reaches. The root is held to its plain fact, and the rest to `improved` facts too.
pub fn expression(view: View, operations: &[ValueId], improved: Option<&Improved>) -> (Expression, Vec<ValueId>) {
    let (expression, built, expanded) = (Expression::default(), Vec::new(), Vec::new());
    let mut builder = Builder { view, operations, improved, expression, built, expanded };
    let root = builder.node(operations[0]);
    builder.constrain(root, view.facts.of(operations[0]), None);
    let Builder { mut expression, expanded, .. } = builder;

    // Elsewhere poison reaches the root, so a run that has any does not count.
    let can_stop_poison = |node: &Node| matches!(node.kind, Kind::Freeze | Kind::Apply(Op::Select, _));
    if !expression.nodes.iter().any(can_stop_poison) {
        expression.nodes.iter_mut().for_each(|node| node.may_be_poison = false);
    }
    (expression, operations.iter().copied().filter(|id| expanded.contains(id)).collect())
}

struct Builder<'a> {
    view: View<'a>,
    operations: &'a [ValueId],
    improved: Option<&'a Improved>,
    expression: Expression,
    /// The values that read the same at every use, and their nodes.
    built: Vec<(ValueId, At)>,
    expanded: Vec<ValueId>,
}

impl Builder<'_> {
    /// It recurses no deeper than there are operations.
    fn node(&mut self, id: ValueId) -> At {
        if let Some(&(_, at)) = self.built.iter().find(|&&(built, _)| built == id) {
            return at;
        }
        let View { function, facts } = self.view;
        let width = word_width(function, id).expect("an operation's operands are words");
        let leaf = |kind, may_be_poison| Node { kind, width, may_be_poison, operands: [0; 3], arity: 0 };
        // Each use of what may be undef is a copy, so there is a limit on those too.
        let expands = self.operations.contains(&id) && self.expanded.len() < 4 * self.operations.len();
        let node = match (function.value(id).op, operation(function, id).filter(|_| expands)) {
            (op @ Op::Constant(_), _) => leaf(Kind::Apply(op, Flags::empty()), false),
            (Op::Poison, _) => leaf(Kind::Poison, false),
            (_, None) => leaf(Kind::Variable, facts.may_be_poison(id)),
            (_, Some((kind, user))) => {
                self.expanded.push(id);
                self.with_operands(leaf(kind, function.has_promise(user)), user)
            }
        };
        self.expression.nodes.push(node);
        let at = self.expression.root();
        if !facts.may_be_undef(id) {
            self.built.push((id, at));
        }
        if let Some(best) = self.improved.filter(|_| id != self.operations[0]).and_then(|all| all.get(&id)) {
            self.constrain(at, *best, None);
        }
        at
    }

    fn with_operands(&mut self, mut node: Node, user: ValueId) -> Node {
        for (index, &operand) in self.view.function.operands_of(user).iter().enumerate() {
            let at = self.node(operand);
            (node.operands[index], node.arity) = (at as u16, node.arity + 1);
            let is_arm = matches!(node.kind, Kind::Apply(Op::Select, _)) && index > 0;
            if is_arm {
                self.constrain(at, self.view.facts.of(operand), None);
            }
            let guard = is_arm.then_some((node.operands[0].into(), index == 1));
            self.constrain(at, self.view.facts.of_operand(user, index), guard);
        }
        node
    }

    fn constrain(&mut self, at: At, fact: Fact, guard: Option<(At, bool)>) {
        let Expression { nodes, constraints } = &mut self.expression;
        let fact = match fact {
            Fact::Integer(fact) => fact,
            Fact::Empty => Product::empty(nodes[at].width),
            _ => return,
        };
        let says_nothing = fact.words == Product::<Bits128>::any(fact.width()).words
            || nodes[at].constant().is_some_and(|constant| fact.contains(constant));
        let is_new = |guard| !constraints.contains(&Constraint::new(at, fact, guard));
        if !says_nothing && is_new(None) && is_new(guard) {
            constraints.push(Constraint::new(at, fact, guard));
        }
    }
}
