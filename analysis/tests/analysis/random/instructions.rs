//! Generates instructions.

use rand::RngExt;

use super::builder::Builder;
use super::program::{Literal, Op, Operand, Scalar, Type, Variable, ones};

pub const PREDICATES: [&str; 10] = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];
const COMMON: [&str; 10] = ["add", "add", "add", "sub", "sub", "mul", "and", "and", "or", "xor"];
const SHIFTS: [&str; 3] = ["shl", "lshr", "ashr"];
const DIVISIONS: [&str; 4] = ["udiv", "sdiv", "urem", "srem"];
const EXTREMES: [&str; 4] = ["umin", "umax", "smin", "smax"];
const SATURATING: [&str; 6] = ["uadd.sat", "usub.sat", "sadd.sat", "ssub.sat", "ushl.sat", "sshl.sat"];
const REDUCTIONS: [&str; 9] = ["add", "mul", "and", "or", "xor", "umin", "umax", "smin", "smax"];
#[rustfmt::skip]
const CHECKED: [&str; 6] = [
    "uadd.with.overflow", "usub.with.overflow", "umul.with.overflow",
    "sadd.with.overflow", "ssub.with.overflow", "smul.with.overflow",
];

impl Builder {
    pub fn instructions(&mut self, most: u32) {
        for _ in 0..self.random.random_range(0..=most) {
            let ty = self.any_type();
            match (self.random.random_range(0..40), ty.scalar) {
                (0, _) => self.assumption(),
                (1, _) => self.call(Type::VOID),
                (2, _) => self.call(ty),
                (3 | 4, _) => self.unary(Op::Freeze, ty, ty),
                (5..9, _) => self.select(ty),
                (_, Scalar::Float) => self.float(),
                (_, Scalar::Pointer) => self.pointer(),
                (9..26, _) if ty.lanes > 1 => self.vector(ty),
                _ => self.integer(ty),
            };
        }
    }

    /// At times, computes something from what the last comparison in scope was about.
    pub fn revisit(&mut self) {
        if let Some(mut pair) =
            self.last_compared().filter(|it| self.program.type_of(&it[0]) != Type::POINTER && self.chance(0.4))
        {
            pair.rotate_left(self.pick(&[0, 1]));
            let name = self.pick(&["sub", "sub", "sub", "add", "xor", "udiv"]);
            self.binary(name, &pair[0], &pair[1]);
        }
    }

    pub fn unary(&mut self, op: Op, from: Type, to: Type) -> Operand {
        let operand = self.operand(from);
        self.emit(op, to, vec![operand])
    }

    pub fn pair(&mut self, ty: Type) -> Vec<Operand> {
        let first = self.operand(ty);
        let mut pair = vec![self.second_operand(&first), first];
        if self.chance(0.8) {
            pair.reverse();
        }
        pair
    }

    /// Calls of intrinsics have attributes too, at times.
    pub fn intrinsic(&mut self, name: &'static str, ty: Type, operands: Vec<Operand>) -> Operand {
        let promise = if self.chance(0.1) { self.promise(ty, 1) } else { Default::default() };
        self.add(Variable { promise, ..Variable::new(Op::Intrinsic(name), ty, operands) })
    }

    pub fn call(&mut self, ty: Type) -> Operand {
        let (always_returns, promise) = (self.chance(if ty == Type::VOID { 0.2 } else { 0.8 }), self.promise(ty, 1));
        self.add(Variable { promise, ..Variable::new(Op::Call { always_returns }, ty, Vec::new()) })
    }

    fn assumption(&mut self) -> Operand {
        let condition = self.condition(1);
        if self.chance(0.3) {
            self.call(Type::VOID);
        }
        self.emit(Op::Assume, Type::VOID, vec![condition])
    }

    fn select(&mut self, ty: Type) -> Operand {
        let (lanes, is_on_arms) = (self.pick(&[1, ty.lanes]), self.chance(0.3));
        let arms = self.pair(ty);
        let condition = match ty.scalar {
            Scalar::Integer(_) if is_on_arms => self.compare(arms.clone()),
            _ => self.condition(lanes),
        };
        self.emit(Op::Select, ty, [vec![condition], arms].concat())
    }

    pub fn compare(&mut self, operands: Vec<Operand>) -> Operand {
        let predicate = self.pick(&PREDICATES);
        self.emit(Op::Compare(predicate), self.program.type_of(&operands[0]).with_width(1), operands)
    }

    pub fn condition(&mut self, lanes: usize) -> Operand {
        let (ty, bit) = (Type { lanes, ..self.integer_type() }, Type { lanes, ..Type::BIT });
        match self.random.random_range(0..20) {
            4.. if lanes == 1 && self.any_type().scalar == Scalar::Float => self.float_test(),
            0..4 => {
                let (first, second) = (self.condition(lanes), self.condition(lanes));
                self.combine(first, second)
            }
            4 => {
                let condition = self.condition(lanes);
                self.not(&condition)
            }
            5 => self.operand(bit),
            6 if ty != bit => self.unary(Op::Cast("trunc"), ty, bit),
            7 if lanes == 1 => self.checked(ty),
            8..12 => {
                let value = self.integer(ty);
                let bound = self.second_operand(&value);
                self.compare(vec![value, bound])
            }
            12..16
                if let Some(compared) =
                    self.last_compared().filter(|it| self.program.type_of(&it[0]).lanes == lanes) =>
            {
                self.compare_related(compared)
            }
            16 => {
                let ty = if lanes == 1 && self.any_type() == Type::POINTER { Type::POINTER } else { ty };
                let value = self.operand(ty);
                self.compare_related(vec![value; 2])
            }
            _ => {
                let is_on_pointers = lanes == 1 && self.any_type() == Type::POINTER;
                let pair = self.pair(if is_on_pointers { Type::POINTER } else { ty });
                self.compare(pair)
            }
        }
    }

    /// Bitwise, or as a select that shields from poison.
    pub fn combine(&mut self, first: Operand, second: Operand) -> Operand {
        let bit = self.program.type_of(&first);
        match self.pick(&["and", "or", "xor", "and-then", "or-else"]) {
            "and-then" => self.emit(Op::Select, bit, vec![first, second, Operand::constant(bit, 0)]),
            "or-else" => self.emit(Op::Select, bit, vec![first, Operand::constant(bit, 1), second]),
            name => self.binary(name, &first, &second),
        }
    }

    /// Gives the overflow bit.
    fn checked(&mut self, ty: Type) -> Operand {
        let (name, pair) = (self.pick(&CHECKED), self.pair(ty));
        let both = self.emit(Op::Intrinsic(name), Type::of(Scalar::Checked(ty.width())), pair);
        self.emit(Op::Field(0), ty, vec![both.clone()]);
        self.emit(Op::Field(1), Type::BIT, vec![both])
    }

    fn integer(&mut self, ty: Type) -> Operand {
        let (width, mut pair) = (ty.width(), self.pair(ty));
        let name = match self.random.random_range(0..40) {
            0..5 => {
                pair[1] = self.amount(ty);
                self.pick(&SHIFTS)
            }
            5..8 => self.pick(&DIVISIONS),
            8..13 => return self.resize(ty),
            13..19 => return self.integer_intrinsic(ty, pair),
            19..23 => return self.idiom(&pair[0], &pair[1]),
            23 if width % 8 == 0 && width as usize * ty.lanes <= 64 => return self.load(ty),
            _ => self.pick(&COMMON),
        };
        self.emit(Op::Plain(name), ty, pair)
    }

    /// Mostly one that is in range.
    fn amount(&mut self, ty: Type) -> Operand {
        let (any, most) = (self.operand(ty), Operand::constant(ty, self.random.random_range(0..ty.width()).into()));
        match self.random.random_range(0..5) {
            0 => any,
            1 => self.binary("and", &any, &most),
            _ => most,
        }
    }

    fn resize(&mut self, to: Type) -> Operand {
        let from = to.with_width(self.integer_type().width());
        let (from, is_round_trip) =
            if from == to { (to.with_width(self.pick(&[1, 4, 16, 64, 128])), true) } else { (from, false) };
        let value = self.operand(if is_round_trip { to } else { from });
        let value = self.resized(value, from);
        self.resized(value, to)
    }

    pub fn resized(&mut self, value: Operand, to: Type) -> Operand {
        let name = match self.program.type_of(&value).width().cmp(&to.width()) {
            std::cmp::Ordering::Less => self.pick(&["zext", "sext"]),
            std::cmp::Ordering::Equal => "bitcast",
            std::cmp::Ordering::Greater => "trunc",
        };
        self.emit(Op::Cast(name), to, vec![value])
    }

    fn integer_intrinsic(&mut self, ty: Type, mut operands: Vec<Operand>) -> Operand {
        let name = match self.random.random_range(0..12) {
            0..2 => self.pick(&SATURATING),
            2..4 => {
                operands[1] = Operand::constant(Type::BIT, self.pick(&[0, 1]));
                self.pick(&["abs", "ctlz", "cttz"])
            }
            4..6 => {
                operands.pop();
                self.pick(&["ctpop", "bitreverse", if ty.width().is_multiple_of(16) { "bswap" } else { "ctpop" }])
            }
            6 => {
                operands.push(self.amount(ty));
                self.pick(&["fshl", "fshr"])
            }
            7 if ty.width() > 1 => self.pick(&["ucmp", "scmp"]),
            8 if ty.lanes == 1 => {
                operands[1] = Operand::constant(ty, 1);
                "expect"
            }
            _ => self.pick(&EXTREMES),
        };
        self.intrinsic(name, ty, operands)
    }

    /// Uses `x` twice, in the ways that analyses look for.
    fn idiom(&mut self, x: &Operand, y: &Operand) -> Operand {
        let ty = self.program.type_of(x);
        let [zero, one, all] = [0, 1, ones(ty.width())].map(|bits| Operand::constant(ty, bits));
        let amount = self.amount(ty);
        let (name, operands) = self.pick(&[
            ("sub", [&zero, x]),
            ("add", [x, &all]),
            ("add", [x, &one]),
            ("xor", [x, &all]),
            ("add", [x, y]),
            ("sub", [x, y]),
            ("sub", [y, x]),
            ("and", [x, y]),
            ("or", [x, y]),
            ("urem", [x, y]),
            ("shl", [x, &amount]),
            ("lshr", [x, &amount]),
            ("ashr", [x, &amount]),
        ]);
        let inner = self.binary(name, operands[0], operands[1]);
        let (outer, [lhs, rhs]) = (self.pick(&COMMON), self.pick(&[[x, &inner], [&inner, x], [&inner, y]]));
        if self.chance(0.15) {
            let comparison = self.compare(vec![lhs.clone(), rhs.clone()]);
            return self.resized(comparison, ty);
        }
        self.binary(outer, lhs, rhs)
    }

    fn vector(&mut self, ty: Type) -> Operand {
        let (element, vector) = (Type::of(ty.scalar), self.operand(ty));
        let lane = Operand::constant(Type::integer(32), self.random.random_range(0..ty.lanes as u128));
        let index = if self.chance(0.8) { lane } else { self.operand(self.types[0]) };
        match self.random.random_range(0..9) {
            0..2 => self.emit(Op::Extract, element, vec![vector, index]),
            2..5 => {
                let inserted = self.operand(element);
                self.emit(Op::Insert, ty, vec![vector, inserted, index])
            }
            5 => {
                let name = self.pick(&REDUCTIONS);
                self.emit(Op::Reduce(name), element, vec![vector])
            }
            6 if ty.width() as usize * ty.lanes <= 64 => {
                let whole = Type::integer(ty.width() * ty.lanes as u32);
                let halves = Type { lanes: 2 * ty.lanes, ..ty.with_width(ty.width() / 2) };
                let other = if ty.width().is_multiple_of(2) && self.chance(0.5) { halves } else { whole };
                self.emit(Op::Cast("bitcast"), other, vec![vector]);
                self.unary(Op::Cast("bitcast"), other, ty)
            }
            _ => {
                let lane = |_| match self.chance(0.1) {
                    true => Literal::Poison,
                    false => Literal::Bits(self.random.random_range(0..2 * ty.lanes as u128)),
                };
                let mask = Operand::Literal(ty.with_width(32), (0..ty.lanes).map(lane).collect());
                let other = self.second_operand(&vector);
                self.emit(Op::Shuffle, ty, vec![vector, other, mask])
            }
        }
    }

    fn pointer(&mut self) -> Operand {
        let (integer, pointer, aligned) =
            (self.integer_type(), self.operand(Type::POINTER), self.pick(&[0, 1, 2, 3, 5]));
        match self.random.random_range(0..14) {
            0..2 => self.emit(Op::Alloca(aligned), Type::POINTER, Vec::new()),
            2..6 => self.emit(Op::Cast("ptrtoint"), integer, vec![pointer]),
            6..8 => self.unary(Op::Cast("inttoptr"), integer, Type::POINTER),
            8 => {
                let mask = self.operand(Type::integer(64));
                self.emit(Op::Intrinsic("ptrmask"), Type::POINTER, vec![pointer, mask])
            }
            9 if aligned < 3 => self.emit(Op::AssumeAligned(aligned), Type::VOID, vec![pointer]),
            _ => self.offset(pointer),
        }
    }

    pub fn offset(&mut self, base: Operand) -> Operand {
        let (stride, ty) = (self.pick(&[1, 1, 2, 3, 4, 8, 12]), self.integer_type());
        let (any, small) = (self.operand(ty), Operand::constant(ty, self.pick(&[1, 1, 2, 3, 7])));
        let index = match self.random.random_range(0..3) {
            0 => any,
            1 => small,
            _ => self.binary("and", &any, &small),
        };
        self.emit(Op::Offset { stride }, Type::POINTER, vec![base, index])
    }

    /// From a global, since the interpreter does not follow where other pointers came from.
    fn load(&mut self, ty: Type) -> Operand {
        let mut pointer = Operand::Global(self.pick(&[0, 1, 1]));
        for _ in 0..self.pick(&[0, 1, 1, 1, 2]) {
            pointer = self.offset(pointer);
        }
        let (aligned, promise) = (self.pick(&[0, 0, 0, 1, 2]), self.promise(ty, 2));
        self.add(Variable { promise, ..Variable::new(Op::Load { aligned }, ty, vec![pointer]) })
    }
}
