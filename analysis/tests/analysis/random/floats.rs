//! What the language reference says of one lane of floats, in Rust's own. `None` is poison.

use std::num::FpCategory;

use rand::RngExt;

use super::numbers::Random;
use super::program::ones;

/// One instruction's flags, the run's treatments of denormal results and operands, and its free choices.
pub struct Setting<'a> {
    pub flags: &'a [&'static str],
    pub denormals: [&'static str; 2],
    pub random: &'a mut Random,
}

fn flushed(x: f32, treatment: &str) -> f32 {
    match treatment {
        "preserve-sign" if x.is_subnormal() => 0f32.copysign(x),
        "positive-zero" if x.is_subnormal() => 0.0,
        _ => x,
    }
}

impl Setting<'_> {
    /// An operand or a result, under the flags.
    pub fn flagged(&mut self, bits: u128) -> Option<u128> {
        let (x, has) = (f32::from_bits(bits as u32), |flag| self.flags.contains(&flag));
        let flip = u128::from(has("nsz") && x == 0.0 && self.random.random()) << 31;
        (!(has("nnan") && x.is_nan() || has("ninf") && x.is_infinite())).then_some(bits ^ flip)
    }

    fn read(&mut self, bits: u128, is_arithmetic: bool) -> Option<f32> {
        let x = flushed(f32::from_bits(bits as u32), if is_arithmetic { self.denormals[1] } else { "ieee" });
        self.flagged(x.to_bits().into()).map(|bits| f32::from_bits(bits as u32))
    }

    pub fn compare(&mut self, predicate: &str, operands: &[u128]) -> Option<u128> {
        let (x, y) = (self.read(operands[0], true)?, self.read(operands[1], true)?);
        let holds = match (x.partial_cmp(&y), &predicate[1..]) {
            (None, _) => predicate.starts_with('u'),
            (Some(order), "eq") => order.is_eq(),
            (Some(order), "ne") => order.is_ne(),
            (Some(order), "lt") => order.is_lt(),
            (Some(order), "le") => order.is_le(),
            (Some(order), "gt") => order.is_gt(),
            (Some(order), "ge") => order.is_ge(),
            _ => predicate == "ord",
        };
        Some(holds.into())
    }

    /// But for what the flags do to the result, which has `width` bits.
    pub fn compute(&mut self, name: &str, operands: &[u128], width: u32) -> Option<u128> {
        let (name, first) = (name.trim_start_matches('.'), f32::from_bits(operands[0] as u32));
        if name == "is.fpclass" || name.starts_with("fpto") {
            return to_integer(name, first, operands.get(1).copied(), width);
        }
        let is_arithmetic = !["fneg", "fabs", "copysign"].contains(&name);
        let floats = operands.iter().map(|&bits| self.read(bits, is_arithmetic)).collect::<Option<Vec<_>>>()?;
        let [x, y, z] = [0, 1, 2].map(|at| floats[at % floats.len()]);
        let (least, greatest) = if x.total_cmp(&y).is_lt() { (x, y) } else { (y, x) };
        let value = match name {
            "fadd" => x + y,
            "fsub" => x - y,
            "fmul" => x * y,
            "fdiv" => x / y,
            "fmuladd" if self.random.random() => {
                let product = flushed(x * y, if self.random.random() { self.denormals[0] } else { "ieee" });
                flushed(product, self.denormals[1]) + z
            }
            "fma" | "fmuladd" => x.mul_add(y, z),
            "sqrt" => x.sqrt(),
            "fneg" => -x,
            "fabs" => x.abs(),
            "copysign" => x.copysign(y),
            "canonicalize" => x,
            "floor" => x.floor(),
            "ceil" => x.ceil(),
            "trunc" => x.trunc(),
            "round" => x.round(),
            "rint" | "roundeven" => x.round_ties_even(),
            "minimum" | "maximum" if x.is_nan() || y.is_nan() => f32::NAN,
            _ if x.is_nan() || y.is_nan() => {
                if x.is_nan() {
                    y
                } else {
                    x
                }
            }
            _ if name.starts_with("min") => least,
            _ => greatest,
        };
        let value = match is_arithmetic && self.random.random() {
            _ if is_arithmetic && value.is_nan() => f32::from_bits(f32::NAN.to_bits() | self.random.random::<u32>()),
            true => flushed(value, self.denormals[0]),
            false => value,
        };
        Some(value.to_bits().into())
    }
}

fn to_integer(name: &str, x: f32, test: Option<u128>, width: u32) -> Option<u128> {
    if let Some(test) = test {
        let size = match x.classify() {
            FpCategory::Nan => return Some(test >> (x.to_bits() >> 22 & 1) & 1),
            category => [FpCategory::Zero, FpCategory::Subnormal, FpCategory::Normal]
                .iter()
                .position(|&it| it == category)
                .unwrap_or(3),
        };
        return Some(test >> if x.is_sign_negative() { 5 - size } else { 6 + size } & 1);
    }
    let (whole, is_signed) = (f64::from(x).trunc(), name.starts_with("fptosi"));
    let (most, end) = (ones(width) >> u32::from(is_signed), 2f64.powi(width as i32 - i32::from(is_signed)));
    let nearest =
        if is_signed { (x as i128).clamp(!most as i128, most as i128) as u128 } else { (x as u128).min(most) };
    let fits = whole < end && whole >= if is_signed { -end } else { 0.0 };
    (name.ends_with("sat") || fits).then_some(nearest & ones(width))
}
