//! Prints a formula in SMT-LIB's theory of bit-vectors.

use std::fmt::Write;

use crate::term::{BOOL, Formula, Node, Op};

/// A script that is satisfiable exactly if `formula` can be true. Variable `n` is called `vn`.
pub fn script(formula: &Formula) -> String {
    let nodes = formula.nodes();
    let mut text = String::from("(set-logic QF_BV)\n");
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
                let body = application(node, nodes[node.argument(0)].width, &arguments);
                definitions += 1;
                writeln!(text, "(define-fun t{definitions} () {sort} {body})").unwrap();
                format!("t{definitions}")
            }
        });
    }
    text + &format!("(assert {})\n", names[names.len() - 1])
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
        Op::Var | Op::Const | Op::Result => unreachable!("these are printed by name"),
    };
    format!("({operator} {})", arguments.join(" "))
}
