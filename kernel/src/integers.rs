//! Prints a formula over the integers: each word becomes its unsigned value, and each operator its
//! definition in SMT-LIB's theory of bit-vectors. A bitwise operator or a shift by a variable
//! becomes any value in range, which can only add models.

use std::fmt::Write;

use ethnum::U256;

use crate::term::{BOOL, Formula, Node, Op};

/// A script that is satisfiable if `formula` can be true. Variable `n` is called `vn`.
///
/// The sign bit's weight at `any_width` is left as a positive variable. The true weight is one of
/// its values, and the script then reads the same at every width, so it is solved once.
pub fn script(formula: &Formula, any_width: Option<u32>) -> String {
    let (nodes, any_width) = (formula.nodes(), any_width.filter(|&width| width != BOOL));
    let mut printer = Printer { nodes, any_width, names: Vec::new(), text: "(set-logic QF_NIA)\n".into(), count: 0 };
    if any_width.is_some() {
        printer.text += "(declare-const half Int)\n(assert (> half 0))\n";
    }
    for node in nodes {
        let name = printer.name(node);
        printer.names.push(name);
    }
    format!("{}(assert {})\n", printer.text, printer.names[nodes.len() - 1])
}

struct Printer<'a> {
    nodes: &'a [Node],
    any_width: Option<u32>,
    names: Vec<String>,
    text: String,
    count: usize,
}

impl Printer<'_> {
    fn name(&mut self, node: &Node) -> String {
        let sort = if node.width == BOOL { "Bool" } else { "Int" };
        let (name, definition) = match node.op {
            Op::Const if node.width == BOOL => return (node.immediate == 1).to_string(),
            Op::Const => return self.literal(node),
            Op::Result => return self.names[node.argument(0)].clone(),
            Op::Var => (format!("v{}", node.immediate), None),
            _ => (format!("t{}", self.count), self.definition(node)),
        };
        self.count += 1;
        let modulus = self.power(node.width);
        match definition {
            Some(body) => writeln!(self.text, "(define-fun {name} () {sort} {body})"),
            None if node.width == BOOL => writeln!(self.text, "(declare-const {name} Bool)"),
            None => {
                writeln!(self.text, "(declare-const {name} Int)\n(assert (and (<= 0 {name}) (< {name} {modulus})))")
            }
        }
        .unwrap();
        name
    }

    fn definition(&self, node: &Node) -> Option<String> {
        let [a, b, c] = [0, 1, 2].map(|index| self.names[node.argument(index)].as_str());
        let first_width = self.nodes[node.argument(0)].width;
        let (modulus, first_modulus) = (self.power(node.width), self.power(first_width));
        let signed = |x: &str| format!("(ite (< {x} {}) {x} (- {x} {first_modulus}))", self.power(first_width - 1));
        let wrapped_up = |x: String| format!("(ite (< {x} 0) (+ {x} {modulus}) {x})");
        let constant_factor = || {
            let amount = self.nodes[node.argument(1)];
            (amount.op == Op::Const).then(|| self.power(amount.immediate.min(node.width.into()) as u32))
        };
        Some(match (node.op, node.width) {
            (Op::Not, BOOL) => format!("(not {a})"),
            (Op::And, BOOL) => format!("(and {a} {b})"),
            (Op::Or, BOOL) => format!("(or {a} {b})"),
            (Op::Xor, BOOL) => format!("(xor {a} {b})"),
            (Op::Ite, _) => format!("(ite {a} {b} {c})"),
            (Op::Eq, _) => format!("(= {a} {b})"),
            (Op::Ult, _) => format!("(< {a} {b})"),
            (Op::Slt, _) => format!("(< {} {})", signed(a), signed(b)),
            (Op::Not, _) => format!("(- {modulus} 1 {a})"),
            (Op::Neg, _) => wrapped_up(format!("(- {a})")),
            (Op::Add, _) => wrapped_up(format!("(- (+ {a} {b}) {modulus})")),
            (Op::Sub, _) => wrapped_up(format!("(- {a} {b})")),
            (Op::Mul, _) => format!("(mod (* {a} {b}) {modulus})"),
            (Op::MulHigh, _) => format!("(div (* {a} {b}) {modulus})"),
            (Op::UDiv, _) => format!("(ite (= {b} 0) (- {modulus} 1) (div {a} {b}))"),
            (Op::URem, _) => format!("(ite (= {b} 0) {a} (mod {a} {b}))"),
            (Op::Shl, _) => format!("(mod (* {a} {}) {modulus})", constant_factor()?),
            (Op::LShr, _) => format!("(div {a} {})", constant_factor()?),
            (Op::ZExt, _) => a.into(),
            (Op::SExt, _) => wrapped_up(signed(a)),
            (Op::Extract, _) => format!("(mod (div {a} {}) {modulus})", self.power(node.immediate as u32)),
            (Op::Concat, _) => format!("(+ (* {a} {}) {b})", self.power(node.width - first_width)),
            _ => return None,
        })
    }

    /// One that is next to the sign bit's weight or to the modulus is written by its distance from there.
    fn literal(&self, node: &Node) -> String {
        let value = i128::from(node.immediate);
        let exponents = [node.width - 1, node.width].into_iter().filter(|exponent| (3..=u64::BITS).contains(exponent));
        let mut near = exponents.filter(|_| Some(node.width) == self.any_width).map(|it| (it, (1 << it) - value));
        match near.find(|(_, below)| (-1..=2).contains(below)) {
            Some((exponent, -1)) => format!("(+ {} 1)", self.power(exponent)),
            Some((exponent, below)) => format!("(- {} {below})", self.power(exponent)),
            None => value.to_string(),
        }
    }

    /// Two to the `exponent`.
    fn power(&self, exponent: u32) -> String {
        if Some(exponent + 1) == self.any_width {
            "half".into()
        } else if Some(exponent) == self.any_width || exponent == U256::BITS {
            format!("(* 2 {})", self.power(exponent - 1))
        } else {
            (U256::ONE << exponent).to_string()
        }
    }
}
