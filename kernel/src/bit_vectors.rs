//! Prints a formula in SMT-LIB's theory of bit-vectors.

use std::fmt::Write;

use soundbits_domain::float::{self, Primitive};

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
                let first_width = nodes[node.argument(0)].width;
                if node.op == Op::Float {
                    let encodes = encodes(&name, node, first_width, &arguments);
                    writeln!(text, "(declare-const {name} {sort})\n(assert {encodes})")
                } else {
                    writeln!(text, "(define-fun {name} () {sort} {})", application(node, first_width, &arguments))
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
fn encodes(name: &str, node: &Node, from: u32, arguments: &[&str]) -> String {
    let format = |width| format!("{} {}", float::exponent_width(width), width - float::exponent_width(width));
    let decoded = |bits: &str, width| format!("((_ to_fp {}) {bits})", format(width));
    let (width, bits, operand) = (node.width, arguments[0], |index: usize| decoded(arguments[index], from));
    let value = match Primitive::ALL[node.immediate as usize] {
        Primitive::Add => format!("(fp.add RNE {} {})", operand(0), operand(1)),
        Primitive::Mul => format!("(fp.mul RNE {} {})", operand(0), operand(1)),
        Primitive::Div => format!("(fp.div RNE {} {})", operand(0), operand(1)),
        Primitive::Fma => format!("(fp.fma RNE {} {} {})", operand(0), operand(1), operand(2)),
        Primitive::Sqrt => format!("(fp.sqrt RNE {})", operand(0)),
        Primitive::Floor => format!("(fp.roundToIntegral RTN {})", operand(0)),
        Primitive::Trunc => format!("(fp.roundToIntegral RTZ {})", operand(0)),
        Primitive::Round => format!("(fp.roundToIntegral RNA {})", operand(0)),
        Primitive::RoundEven => format!("(fp.roundToIntegral RNE {})", operand(0)),
        Primitive::Convert => format!("((_ to_fp {}) RNE {})", format(width), operand(0)),
        Primitive::FromUnsigned => format!("((_ to_fp_unsigned {}) RNE {bits})", format(width)),
        Primitive::Less => return format!("(= (= {name} #b1) (fp.lt {} {}))", operand(0), operand(1)),
        Primitive::ToUnsigned => {
            let fits = format!("(bvult {bits} (_ bv{} {from}))", float::power_of_two(from, width));
            return format!("(= {name} (ite {fits} ((_ fp.to_ubv {width}) RTZ {}) (_ bv0 {width})))", operand(0));
        }
    };
    format!(
        "(ite (fp.isNaN {value}) (= {name} (_ bv{} {width})) (= {} {value}))",
        float::nan(width),
        decoded(name, width)
    )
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
