//! Prints a formula in SMT-LIB's theory of bit-vectors.

use std::fmt::Write;

use soundbits_domain::float;

use crate::term::{BOOL, Formula, Node, Op};

/// A script that is satisfiable exactly if `formula` can be true. Variable `n` is called `vn`.
pub fn script(formula: &Formula) -> String {
    let nodes = formula.nodes();
    let mut text = format!("(set-logic {})\n", if formula.has_floats() { "QF_BVFP" } else { "QF_BV" });
    let mut names: Vec<String> = Vec::with_capacity(nodes.len());
    let mut definitions = 0;
    for node in nodes {
        let (width, immediate) = (node.width, node.immediate);
        let sort = if width == BOOL { "Bool".into() } else { format!("(_ BitVec {width})") };
        names.push(match node.op {
            Op::Const if width == BOOL => (immediate == 1).to_string(),
            Op::Const => format!("(_ bv{immediate} {width})"),
            Op::Result => names[node.argument(0)].clone(),
            Op::Var => {
                writeln!(text, "(declare-const v{immediate} {sort})").unwrap();
                format!("v{immediate}")
            }
            _ => {
                let arguments: Vec<&str> = node.arguments().map(|at| names[at].as_str()).collect();
                definitions += 1;
                let name = format!("t{definitions}");
                if node.op.is_float() {
                    writeln!(text, "(declare-const {name} {sort})\n(assert {})", encodes(&name, node, &arguments))
                } else {
                    let body = application(node, nodes[node.argument(0)].width, &arguments);
                    writeln!(text, "(define-fun {name} () {sort} {body})")
                }
                .unwrap();
                name
            }
        });
    }
    text + &format!("(assert {})\n", names[names.len() - 1])
}

/// SMT-LIB has no function from a float to its bits, so this says that `name` is the one word that
/// encodes the node's value.
fn encodes(name: &str, node: &Node, arguments: &[&str]) -> String {
    let (width, exponent) = (node.width, float::exponent_width(node.width));
    let format = format!("{exponent} {}", width - exponent);
    let decoded = |bits: &str| format!("((_ to_fp {format}) {bits})");
    let value = match (node.op, arguments) {
        (Op::FloatAdd, [x, y]) => format!("(fp.add RNE {} {})", decoded(x), decoded(y)),
        (Op::FloatMul, [x, y]) => format!("(fp.mul RNE {} {})", decoded(x), decoded(y)),
        (Op::FloatSqrt, [x]) => format!("(fp.sqrt RNE {})", decoded(x)),
        (Op::ToFloat, [x]) => format!("((_ to_fp_unsigned {format}) RNE {x})"),
        _ => unreachable!("{:?} is not about floats", node.op),
    };
    format!("(ite (fp.isNaN {value}) (= {name} (_ bv{} {width})) (= {} {value}))", float::nan(width), decoded(name))
}

fn application(node: &Node, first_width: u32, arguments: &[&str]) -> String {
    let width = node.width;
    let logical = |name: &str| if width == BOOL { name.into() } else { format!("bv{name}") };
    let operator = match node.op {
        Op::Not => logical("not"),
        Op::And => logical("and"),
        Op::Or => logical("or"),
        Op::Xor => logical("xor"),
        Op::Neg => "bvneg".into(),
        Op::Add => "bvadd".into(),
        Op::Sub => "bvsub".into(),
        Op::Mul => "bvmul".into(),
        Op::UDiv => "bvudiv".into(),
        Op::URem => "bvurem".into(),
        Op::Shl => "bvshl".into(),
        Op::LShr => "bvlshr".into(),
        Op::AShr => "bvashr".into(),
        Op::Eq => "=".into(),
        Op::Ult => "bvult".into(),
        Op::Slt => "bvslt".into(),
        Op::Ite => "ite".into(),
        Op::Concat => "concat".into(),
        Op::ZExt => format!("(_ zero_extend {})", width - first_width),
        Op::SExt => format!("(_ sign_extend {})", width - first_width),
        Op::Extract => format!("(_ extract {} {})", node.immediate + u64::from(width) - 1, node.immediate),
        Op::MulHigh => {
            let [x, y] = [0, 1].map(|index| format!("((_ zero_extend {width}) {})", arguments[index]));
            return format!("((_ extract {} {width}) (bvmul {x} {y}))", 2 * width - 1);
        }
        _ => unreachable!("{:?} is printed elsewhere", node.op),
    };
    format!("({operator} {})", arguments.join(" "))
}
