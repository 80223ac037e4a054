//! What each operation means, in plain wide integers. It uses no arithmetic of the crates under test.

use soundbits_transfer::Shape;

/// An input, read both ways.
#[derive(Clone, Copy, Default)]
pub struct Number {
    unsigned: i128,
    signed: i128,
    width: u32,
}

impl Number {
    pub fn new(width: u32, value: u64) -> Self {
        let unsigned = i128::from(value);
        let signed = if unsigned >= power(width - 1) { unsigned - power(width) } else { unsigned };
        Self { unsigned, signed, width }
    }

    /// Lowest first.
    fn digits(self, radix_bits: u32) -> impl DoubleEndedIterator<Item = i128> {
        (0..self.width / radix_bits).map(move |place| (self.unsigned >> (place * radix_bits)) % power(radix_bits))
    }
}

fn power(exponent: u32) -> i128 {
    1 << exponent
}

/// The exact result, to be reduced to the result's width, or `None` for poison and undefined behaviour.
pub fn oracle(operation: &str, shape: Shape, inputs: &[Number]) -> Option<i128> {
    let mut parts = operation.split('.');
    let name = parts.next().expect("a split has a first part");
    let inputs = [0, 1, 2].map(|index| inputs.get(index).copied().unwrap_or_default());
    let value = value(name, shape, inputs)?;
    parts.all(|flag| flag_holds(name, flag, shape.width, inputs)).then_some(value)
}

fn signed_range(width: u32) -> (i128, i128) {
    (-power(width - 1), power(width - 1) - 1)
}

/// The true result of an operation that can overflow, and the range that it has to fit.
fn unbounded(name: &str, signed: bool, width: u32, [x, y, _]: [Number; 3]) -> (i128, (i128, i128)) {
    let (a, b) = if signed { (x.signed, y.signed) } else { (x.unsigned, y.unsigned) };
    let result = match name {
        "add" => a + b,
        "sub" => a - b,
        "mul" => a.saturating_mul(b),
        "square" => a.saturating_mul(a),
        "shl" => a * power(y.unsigned as u32),
        "abs" => a.abs(),
        "trunc" => a,
        _ => panic!("the oracle does not know how {name} overflows"),
    };
    (result, if signed { signed_range(width) } else { (0, power(width) - 1) })
}

fn overflows(name: &str, signed: bool, width: u32, inputs: [Number; 3]) -> bool {
    let (result, (least, greatest)) = unbounded(name, signed, width, inputs);
    !(least..=greatest).contains(&result)
}

fn flag_holds(name: &str, flag: &str, width: u32, inputs @ [x, y, _]: [Number; 3]) -> bool {
    match (name, flag) {
        (_, "nsw" | "nuw") => !overflows(name, flag == "nsw", width, inputs),
        ("lshr" | "ashr", "exact") => x.unsigned % power(y.unsigned as u32) == 0,
        ("udiv", "exact") => x.unsigned % y.unsigned == 0,
        ("sdiv", "exact") => x.signed % y.signed == 0,
        ("or", "disjoint") => x.unsigned + y.unsigned == x.unsigned | y.unsigned,
        ("zext", "nneg") => x.signed >= 0,
        ("ctlz" | "cttz", "zero-poison") => x.unsigned != 0,
        _ => panic!("the oracle does not know {name}.{flag}"),
    }
}

fn compare(predicate: &str, x: Number, y: Number) -> bool {
    let order = if predicate.starts_with('s') { x.signed.cmp(&y.signed) } else { x.unsigned.cmp(&y.unsigned) };
    match predicate {
        "eq" => order.is_eq(),
        "ne" => order.is_ne(),
        "ult" | "slt" => order.is_lt(),
        "ule" | "sle" => order.is_le(),
        "ugt" | "sgt" => order.is_gt(),
        "uge" | "sge" => order.is_ge(),
        _ => panic!("the oracle does not know the predicate {predicate}"),
    }
}

fn is_defined(name: &str, width: u32, [x, y, _]: [Number; 3]) -> bool {
    match name {
        "shl" | "lshr" | "ashr" | "ushl-sat" | "sshl-sat" => y.unsigned < width.into(),
        "udiv" | "urem" => y.unsigned != 0,
        "sdiv" | "srem" => y.signed != 0 && (x.signed, y.signed) != (signed_range(width).0, -1),
        _ => name.strip_prefix("assume-").is_none_or(|predicate| compare(predicate, x, y)),
    }
}

fn value(name: &str, shape: Shape, inputs @ [x, y, z]: [Number; 3]) -> Option<i128> {
    let width = shape.width;
    if !is_defined(name, width, inputs) {
        return None;
    }
    let (a, b, c) = (x.unsigned, y.unsigned, z.unsigned);
    let pair = |high: i128, low: i128| (high as u128) << width | low as u128;
    let turn = |amount: i128| amount % i128::from(width);
    let reversed = |radix_bits| x.digits(radix_bits).fold(0, |high, digit| high * power(radix_bits) + digit);
    Some(match name {
        "and" => a & b,
        "or" => a | b,
        "xor" => a ^ b,
        "add" | "add-carry" => a + b + c,
        "sub" | "sub-borrow" => a - b - c,
        "mul" => a.wrapping_mul(b),
        "square" => a.wrapping_mul(a),
        "mulhu" => ((a as u128 * b as u128) >> width) as i128,
        "mulhs" => (x.signed * y.signed).div_euclid(power(width)),
        "udiv" => a / b,
        "sdiv" => x.signed / y.signed,
        "urem" => a % b,
        "srem" => x.signed % y.signed,
        "shl" => a * power(b as u32),
        "lshr" => a / power(b as u32),
        "ashr" => x.signed.div_euclid(power(b as u32)),
        "fshl" => (pair(a, b) << turn(c) >> width) as i128,
        "fshr" => (pair(a, b) >> turn(c)) as i128,
        "rotl" => (pair(a, a) << turn(b) >> width) as i128,
        "rotr" => (pair(a, a) >> turn(b)) as i128,
        "umin" => a.min(b),
        "umax" => a.max(b),
        "smin" => x.signed.min(y.signed),
        "smax" => x.signed.max(y.signed),
        "abs" => x.signed.abs(),
        "abdu" => (a - b).abs(),
        "abds" => (x.signed - y.signed).abs(),
        "avgflooru" => (a + b) / 2,
        "avgceilu" => (a + b + 1) / 2,
        "avgfloors" => (x.signed + y.signed).div_euclid(2),
        "avgceils" => (x.signed + y.signed + 1).div_euclid(2),
        "ctpop" => x.digits(1).sum(),
        "ctlz" => x.digits(1).rev().take_while(|&bit| bit == 0).count() as i128,
        "cttz" => x.digits(1).take_while(|&bit| bit == 0).count() as i128,
        "bitreverse" => reversed(1),
        "bswap" => reversed(8),
        "zext" | "trunc" | "extract-low" => a,
        "sext" => x.signed,
        "anyext" => b - b % power(x.width) + a,
        "sext-inreg" => {
            let from = shape.from_width.expect("a cast has two widths");
            Number::new(from, (a % power(from)) as u64).signed
        }
        "extract-high" => a / power(width / 2),
        "concat" => a * power(width / 2) + b,
        "select" => [c, b][a as usize],
        "phi" => [b, a][c as usize],
        _ => match name.split_once('-') {
            Some(("icmp", predicate)) => compare(predicate, x, y).into(),
            Some(("assume", _)) => a,
            Some((base, "overflow")) => overflows(&base[1..], base.starts_with('s'), width, inputs).into(),
            Some((base, "sat")) => {
                let (result, (least, greatest)) = unbounded(&base[1..], base.starts_with('s'), width, inputs);
                result.clamp(least, greatest)
            }
            _ => panic!("the oracle does not know {name}"),
        },
    })
}
