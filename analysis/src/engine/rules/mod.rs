//! The proved rules for each operation on integers and floats. Every call can be shown.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;

use soundbits_domain::{Bits128, KnownBits, Native, Product};
use soundbits_transfer::table::Key;
use soundbits_verify::Value;

pub type Integer<N = Bits128> = Product<N>;

/// One use of a proved rule.
#[derive(Clone, Debug)]
pub struct Call {
    /// Which one.
    pub rule: Key,
    /// What it was given.
    pub operands: Vec<Value>,
    /// What it gave.
    pub result: Value,
}

/// Calls rules, and notes the calls if there is a log.
pub struct Rules<N = Bits128> {
    pub log: Option<Rc<RefCell<Vec<Call>>>>,
    word: PhantomData<N>,
}

impl Rules {
    pub fn new(log: Option<Rc<RefCell<Vec<Call>>>>) -> Self {
        Self { log, word: PhantomData }
    }

    /// The same rules on another type of word, with the same log.
    pub fn on<N>(&self) -> Rules<N> {
        Rules { log: self.log.clone(), word: PhantomData }
    }
}

/// `call!(rules, domain::Opcode(operands; width))` calls the default rule for that operation.
macro_rules! call {
    ($rules:expr, $domain:ident::$opcode:ident($($operand:expr),* $(; $width:expr)?)) => {{
        let (key, rule) = soundbits_transfer::default_rule!($domain::$opcode);
        let result = rule($($operand),* $(, $width)?);
        if let Some(log) = &$rules.log {
            use soundbits_verify::Value;
            $crate::engine::rules::note(log, key, vec![$(Value::of($operand)),*], Value::of(result));
        }
        result
    }};
}

/// `sharpen!(rules, result, operands; domain::Opcode, ...)` meets `result` with a rule's for each of some parts.
macro_rules! sharpen {
    ($rules:expr, $result:expr, $operands:tt; $($domain:ident::$opcode:ident),+) => {{
        let mut sharper = $result;
        $(sharper = sharpen!(@part $rules, sharper, $operands, $domain, $opcode);)+
        $rules.reduced_if_changed($result, sharper)
    }};
    (@part $rules:expr, $result:expr, ($($operand:ident),* $(; $width:expr)?), $domain:ident, $opcode:ident) => {{
        $(let $operand = soundbits_domain::Part::of($operand);)*
        let part = call!($rules, $domain::$opcode($($operand),* $(; $width)?));
        $result.with(part.meet(soundbits_domain::Part::of($result)))
    }};
}

mod arithmetic;
mod floats;
mod intrinsics;
mod order;

#[cold]
fn note(log: &RefCell<Vec<Call>>, rule: Key, operands: Vec<Value>, result: Value) {
    log.borrow_mut().push(Call { rule, operands, result });
}

impl<N: Native> Rules<N> {
    pub fn reduce(&self, a: Integer<N>) -> Integer<N> {
        call!(self, product::Reduce(a))
    }

    fn reduced_if_changed(&self, before: Integer<N>, after: Integer<N>) -> Integer<N> {
        if before.words == after.words { before } else { self.reduce(after) }
    }
}

/// One known bit, as a product.
fn truth<N: Native>(bit: KnownBits<N>) -> Integer<N> {
    match (bit.zeros().bit(0), bit.ones().bit(0)) {
        (false, false) => Integer::any(1),
        (true, true) => Integer::empty(1),
        _ => super::scalar::exactly(bit.ones()),
    }
}
