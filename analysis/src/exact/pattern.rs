//! Writes an expression so that those of one shape read alike: `add x, (and (sub 0, x), C)`.

use soundbits_domain::Word;

use super::expression::{At, Expression, Kind, Node};
use soundbits_llvm::ir::{Binary, Intrinsic, Op, Predicate};

/// Widths are left out, and every constant but 0, 1 and -1 is `C`. An operation that is used twice is named.
pub fn pattern(expression: &Expression) -> String {
    let mut uses = vec![0; expression.nodes.len()];
    expression.nodes.iter().flat_map(Node::operands).for_each(|at| uses[at] += 1);
    let mut writer = Writer { nodes: &expression.nodes, uses, variables: Vec::new(), shared: Vec::new() };
    let mut text = writer.operation(expression.root());
    let mut next = 0;
    while let Some(&at) = writer.shared.get(next) {
        text += &format!("{} {} = {}", if next == 0 { " where" } else { ";" }, name("tuv", next), writer.operation(at));
        next += 1;
    }
    text
}

struct Writer<'a> {
    nodes: &'a [Node],
    uses: Vec<u32>,
    /// In the order in which they were named.
    variables: Vec<At>,
    shared: Vec<At>,
}

impl Writer<'_> {
    fn operation(&mut self, at: At) -> String {
        let node = self.nodes[at];
        let mut operands: Vec<At> = node.operands().collect();
        if commutes(node.kind) {
            operands.sort_by_cached_key(|&at| self.rank(at));
        }
        let operands: Vec<String> = operands.into_iter().map(|at| self.operand(at)).collect();
        format!("{} {}", mnemonic(node.kind), operands.join(", "))
    }

    /// Variables, the most used first; then operations, by name; then constants.
    fn rank(&self, at: At) -> (bool, String, i64) {
        let node = self.nodes[at];
        let name = if node.arity == 0 { String::new() } else { mnemonic(node.kind) };
        (node.constant().is_some(), name, -i64::from(self.uses[at]))
    }

    fn operand(&mut self, at: At) -> String {
        let node = self.nodes[at];
        match (node.kind, node.constant()) {
            (_, Some(constant)) if constant.unsigned() <= 1 => constant.unsigned().to_string(),
            (_, Some(constant)) => if constant == constant.all_ones() { "-1" } else { "C" }.into(),
            (Kind::Poison, _) => "poison".into(),
            (Kind::Variable, _) => name("xyzw", position(&mut self.variables, at)),
            _ if self.uses[at] > 1 => name("tuv", position(&mut self.shared, at)),
            _ => format!("({})", self.operation(at)),
        }
    }
}

fn position(named: &mut Vec<At>, at: At) -> usize {
    named.iter().position(|&other| other == at).unwrap_or_else(|| {
        named.push(at);
        named.len() - 1
    })
}

fn name(letters: &str, index: usize) -> String {
    letters.get(index..=index).map_or_else(|| format!("{}{index}", &letters[..1]), String::from)
}

fn commutes(kind: Kind) -> bool {
    match kind {
        Kind::Apply(Op::Binary(op), _) => {
            matches!(op, Binary::Add | Binary::Mul | Binary::And | Binary::Or | Binary::Xor)
        }
        Kind::Apply(Op::Compare(predicate), _) => matches!(predicate, Predicate::Eq | Predicate::Ne),
        Kind::Apply(Op::Intrinsic(op), _) => {
            matches!(op, Intrinsic::Umin | Intrinsic::Umax | Intrinsic::Smin | Intrinsic::Smax)
        }
        _ => false,
    }
}

/// As in the names of rules: `add.nsw`, `icmp-ult`, `uadd-sat`.
fn mnemonic(kind: Kind) -> String {
    let (op, flags) = match kind {
        Kind::Apply(op, flags) => (op, flags),
        Kind::Overflow(op) => return hyphenated(op).replace("-with", ""),
        _ => return hyphenated(kind),
    };
    let name = match op {
        Op::Binary(op) => hyphenated(op),
        Op::Compare(predicate) => format!("icmp-{}", hyphenated(predicate)),
        Op::Cast(op) => hyphenated(op),
        Op::Intrinsic(op) => hyphenated(op),
        _ => hyphenated(op),
    };
    flags.iter_names().fold(name, |name, (flag, _)| format!("{name}.{}", flag.to_lowercase()))
}

fn hyphenated(variant: impl std::fmt::Debug) -> String {
    heck::AsKebabCase(format!("{variant:?}")).to_string()
}
