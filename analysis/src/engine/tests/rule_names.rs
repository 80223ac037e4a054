//! Each call that the analysis makes is to the proved rule that it names.

use std::collections::{BTreeMap, BTreeSet};

use soundbits_domain::{Bits, Domain, FloatSignDomain, ProductDomain, Word};
use soundbits_transfer::Shape;
use soundbits_verify::Rule;

use super::{INTEGER_OPERATIONS, PREDICATES, casts, flags_of};
use crate::Fact;
use crate::engine::operation::Operation;
use crate::engine::rules::Rules;
use crate::ir::{Binary, Cast, Flags, Intrinsic};

const WIDTH: u32 = 16;
const CASES: usize = 40;

fn on_integers() -> Vec<Operation> {
    use Intrinsic::*;
    let mut all = vec![Operation::LowestOne, Operation::Join, Operation::Select, Operation::Widen];
    all.extend([Operation::WithItself(Binary::Mul, Flags::empty()), Operation::Rotate(true), Operation::Rotate(false)]);
    all.extend(
        INTEGER_OPERATIONS
            .iter()
            .flat_map(|&op| flags_of(op).into_iter().map(move |flags| Operation::Binary(op, flags))),
    );
    all.extend(PREDICATES.into_iter().flat_map(|it| [Operation::Compare(it, Flags::empty()), Operation::Assume(it)]));
    all.extend(casts().map(|(cast, flags)| Operation::Cast(cast, flags, if cast == Cast::Trunc { 8 } else { 32 })));
    all.extend([Cast::UiToFp, Cast::SiToFp].map(|cast| Operation::Cast(cast, Flags::empty(), 32)));
    let plain = [Abs, Umin, Umax, Smin, Smax, Ctpop, Ctlz, Cttz, Bswap, Bitreverse, Fshl, Fshr];
    let saturating = [UaddSat, SaddSat, UsubSat, SsubSat, UshlSat, SshlSat];
    all.extend(plain.into_iter().chain(saturating).map(|intrinsic| Operation::Intrinsic(intrinsic, Flags::empty())));
    all.push(Operation::Intrinsic(Abs, Flags::NSW));
    all.extend([Flags::NSW, Flags::NUW].map(|flag| Operation::Overflows(Binary::Mul, flag)));
    all
}

fn on_floats() -> Vec<Operation> {
    let binary = [Binary::Fadd, Binary::Fsub, Binary::Fmul].map(|op| Operation::Binary(op, Flags::empty()));
    let unary = [Intrinsic::Fabs, Intrinsic::Sqrt].map(|intrinsic| Operation::Intrinsic(intrinsic, Flags::empty()));
    [&binary[..], &unary, &[Operation::Negate, Operation::EitherZero, Operation::Join]].concat()
}

#[test]
fn every_call_gives_what_the_shipped_rule_gives() {
    let rules = Rules { log: Some(Default::default()) };
    let mut state = 1u64;
    let mut draw = |width| {
        state = state.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        Bits::new(width, state >> 48 >> (state >> 20 & 15))
    };
    for operation in on_integers().repeat(CASES) {
        let widths = [if operation == Operation::Select { 1 } else { WIDTH }, WIDTH, WIDTH];
        rules.compute(operation, widths.map(|width| Fact::Integer(ProductDomain::sample(&mut || draw(width)))));
    }
    for operation in on_floats().repeat(CASES) {
        rules.compute(operation, [(); 3].map(|()| Fact::Float(FloatSignDomain::sample(&mut || draw(WIDTH)))));
    }

    let shipped: BTreeMap<String, Rule> = Rule::shipped().into_iter().map(|rule| (rule.name.clone(), rule)).collect();
    let mut called = BTreeSet::new();
    for call in rules.log.unwrap().into_inner() {
        let (rule, operand) = (&shipped[call.rule], call.operands[call.operands.len() - 1].width());
        let cast = Shape { width: call.result.width(), from_width: Some(operand) };
        let shape = if rule.operation.signature.allows(cast) { cast } else { Shape::of(operand) };
        assert_eq!(rule.apply_values(&call.operands, shape), call.result, "{call:?}");
        called.insert(call.rule);
    }
    let sources = [
        include_str!("../rules/mod.rs"),
        include_str!("../rules/arithmetic.rs"),
        include_str!("../rules/intrinsics.rs"),
    ];
    let sources = [&sources[..], &[include_str!("../rules/order.rs"), include_str!("../rules/floats.rs")]].concat();
    let named = sources.iter().flat_map(|source| source.split('"')).filter(|text| shipped.contains_key(*text));
    assert_eq!(Vec::from_iter(named.filter(|name| !called.contains(name))), [""; 0], "these were never called");
}
