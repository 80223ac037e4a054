//! Generates values that are in order with others, or nearly so.

use rand::RngExt;

use super::builder::Builder;
use super::program::{Op, Operand, Type, ones};

impl Builder {
    /// Compares something that is made of one of the two with something that is made of the other.
    pub fn compare_related(&mut self, pair: Vec<Operand>) -> Operand {
        let mut sides = Vec::from_iter(pair.iter().map(|side| self.related(side, &pair)));
        let ty = self.program.type_of(&sides[0]);
        if ty != Type::POINTER && self.chance(0.15) {
            let other = ty.with_width(self.pick(&[3, 8, 16, 64, 128]));
            sides = sides.into_iter().map(|side| self.resized(side, other)).collect();
        }
        sides.rotate_left(self.pick(&[0, 1]));
        self.compare(sides)
    }

    fn related(&mut self, value: &Operand, pair: &[Operand]) -> Operand {
        let ty = self.program.type_of(value);
        if self.chance(0.35) {
            return value.clone();
        }
        if ty == Type::POINTER {
            let moved = self.offset(value.clone());
            return self.related(&moved, pair);
        }
        let other = match self.random.random_range(0..6) {
            0..3 => Operand::constant(ty, self.pick(&[1, 1, 2, 3, ones(ty.width())])),
            3 => self.pick(pair),
            _ => self.operand(ty),
        };
        let mut operands = vec![value.clone(), other];
        operands.rotate_left(self.pick(&[0, 0, 0, 1]));
        let made = match self.random.random_range(0..12) {
            0 => {
                let name = self.pick(&["umin", "umax", "smin", "smax", "uadd.sat", "usub.sat"]);
                self.intrinsic(name, ty, operands)
            }
            1 => {
                let condition = self.compare(operands.clone());
                operands.rotate_left(self.pick(&[0, 1]));
                self.emit(Op::Select, ty, [vec![condition], operands].concat())
            }
            2 if self.chance(0.3) => self.intrinsic("abs", ty, vec![value.clone(), Operand::constant(Type::BIT, 1)]),
            2..7 => {
                let name = self.pick(&["add", "add", "sub", "mul", "shl"]);
                self.emit(Op::Plain(name), ty, operands)
            }
            _ => {
                let name = self.pick(&["and", "or", "xor", "lshr", "ashr", "udiv", "urem", "srem"]);
                self.emit(Op::Plain(name), ty, operands)
            }
        };
        self.related(&made, pair)
    }
}
