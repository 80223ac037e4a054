//! The proved rules for each operation on integers and floats. Every call goes by the rule's name, so it can be shown.

use std::cell::RefCell;

use soundbits_domain::{Bits, KnownBits, Product, Word};
use soundbits_transfer::product;
use soundbits_verify::Value;

pub type Integer = Product<Bits>;

/// One use of a proved rule.
#[derive(Clone, Debug)]
pub struct Call {
    /// As `soundbits list` has it.
    pub rule: &'static str,
    /// What it was given.
    pub operands: Vec<Value>,
    /// What it gave.
    pub result: Value,
}

/// Calls rules, and notes the calls if there is a log.
#[derive(Default)]
pub struct Rules {
    pub log: Option<RefCell<Vec<Call>>>,
}

/// `call!(rules, "name", function(operands; width))`.
macro_rules! call {
    ($rules:expr, $name:expr, $($function:ident)::+($($operand:expr),* $(; $width:expr)?)) => {{
        let result = $($function)::+($($operand),* $(, $width)?);
        if let Some(log) = &$rules.log {
            use soundbits_verify::Value;
            $crate::engine::rules::note(log, $name, vec![$(Value::of($operand)),*], Value::of(result));
        }
        result
    }};
}

/// `sharpen!(rules, result, operands; "name" function, ...)` meets `result` with a rule's for each of some parts.
macro_rules! sharpen {
    ($rules:expr, $result:expr, $operands:tt; $($name:literal $domain:ident::$file:ident::$function:ident),+) => {{
        let mut sharper = $result;
        $(sharper = sharpen!(@part $rules, sharper, $operands, $name, $domain, $file, $function);)+
        $rules.reduced_if_changed($result, sharper)
    }};
    (
        @part $rules:expr, $result:expr, ($($operand:ident),* $(; $width:expr)?),
        $name:literal, $domain:ident, $file:ident, $function:ident
    ) => {{
        $(let $operand = soundbits_domain::Part::of($operand);)*
        let part = call!($rules, $name, $domain::$file::$function($($operand),* $(; $width)?));
        $result.with(part.meet(soundbits_domain::Part::of($result)))
    }};
}

mod arithmetic;
mod floats;
mod intrinsics;
mod order;

#[cold]
fn note(log: &RefCell<Vec<Call>>, rule: &'static str, operands: Vec<Value>, result: Value) {
    log.borrow_mut().push(Call { rule, operands, result });
}

impl Rules {
    pub fn reduce(&self, a: Integer) -> Integer {
        call!(self, "product/reduce", product::reduce::reduce(a))
    }

    fn reduced_if_changed(&self, before: Integer, after: Integer) -> Integer {
        if before.words == after.words { before } else { self.reduce(after) }
    }
}

/// One known bit, as a product.
fn truth(bit: KnownBits<Bits>) -> Integer {
    match (bit.zeros().bit(0), bit.ones().bit(0)) {
        (false, false) => Integer::any(1),
        (true, true) => Integer::empty(1),
        _ => super::scalar::exactly(bit.ones()),
    }
}
