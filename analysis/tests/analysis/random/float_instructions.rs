//! Generates instructions on floats.

use rand::RngExt;

use super::builder::Builder;
use super::program::{Op, Operand, Scalar, Type};

const FLOAT: Type = Type::of(Scalar::Float);
#[rustfmt::skip]
const UNARY: [&str; 12] = [
    "fneg", "fneg", ".fabs", ".fabs", ".sqrt", ".canonicalize", ".floor", ".ceil", ".trunc", ".round", ".roundeven", ".rint",
];
#[rustfmt::skip]
const BINARY: [&str; 11] = [
    "fadd", "fsub", "fmul", "fdiv", ".copysign", ".minnum", ".maxnum", ".minimum", ".maximum", ".minimumnum", ".maximumnum",
];
#[rustfmt::skip]
const PREDICATES: [&str; 14] = ["oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une"];

impl Builder {
    pub fn float(&mut self) -> Operand {
        let (integer, mut operands) = (self.integer_type(), self.pair(FLOAT));
        let name = match self.random.random_range(0..16) {
            0 => return self.unary(Op::Cast("uitofp"), integer, FLOAT),
            1 => return self.unary(Op::Cast("sitofp"), integer, FLOAT),
            2 if self.chance(0.5) => return self.unary(Op::Cast("bitcast"), Type::integer(32), FLOAT),
            2 => return self.unary(Op::Cast("bitcast"), FLOAT, Type::integer(32)),
            3 => {
                let name = self.pick(&["fptoui", "fptosi", ".fptoui.sat", ".fptosi.sat"]);
                return self.unary(Op::Float(name), FLOAT, integer);
            }
            4 => {
                operands.push(self.operand(FLOAT));
                self.pick(&[".fma", ".fmuladd"])
            }
            5..10 => {
                operands.pop();
                self.pick(&UNARY)
            }
            _ => self.pick(&BINARY),
        };
        self.emit(Op::Float(name), FLOAT, operands)
    }

    pub fn float_test(&mut self) -> Operand {
        let mut operands = self.pair(FLOAT);
        match self.random.random_range(0..8) {
            0 => {
                let bits = self.emit(Op::Cast("bitcast"), Type::integer(32), vec![operands.remove(0)]);
                let bound = self.literal(Type::integer(32));
                self.compare(vec![bits, bound])
            }
            1 | 2 => {
                operands[1] = Operand::constant(Type::integer(32), self.random.random_range(0..1 << 10));
                self.emit(Op::Float(".is.fpclass"), Type::BIT, operands)
            }
            _ => {
                let predicate = self.pick(&PREDICATES);
                self.emit(Op::FloatCompare(predicate), Type::BIT, operands)
            }
        }
    }
}
