//! Each shipped rule and meaning gives the same natively and as a term.

use proptest::prelude::*;
use soundbits_corpus::{Cases, Sampler};
use soundbits_domain::{Bits128, KnownBits, Operand, Word};
use soundbits_kernel::term::{Formula, Term, scope};

use crate::support::{SHIPPED, check};

#[test]
fn rules_and_meanings_agree_with_their_terms() {
    for (rule, seed) in SHIPPED.iter().zip(0..) {
        let (operation, signature) = (&rule.operation, rule.operation.signature);
        // Every proof compares the two runs at its own shape, but only where the result is defined.
        for widest in [1, 2, 3, 8, 9 + seed % 24, 64, 65 + seed % 63, 128] {
            let shapes: Vec<_> = signature.shapes(widest).collect();
            let Some(&shape) = shapes.get(seed as usize % shapes.len().max(1)) else { continue };
            let formulas = scope(|| {
                let (operands, inputs) = rule.variables(shape);
                let result = KnownBits::unpack(&rule.terms(&operands, shape, 0).unwrap().result);
                let outcome = operation.apply_symbolic(&inputs, shape);
                [result.zeros(), result.ones(), outcome.value, Term::from_bool(outcome.defined)].map(Formula::of)
            });
            check(24, seed, (prop::sample::select(&Sampler::ALL[..]), any::<u64>()), |(sampler, seed)| {
                let case = Cases { sampler, signature, shape, seed }.get(0, |_| true).unwrap();
                let masks = case.operands.iter().flat_map(|operand| [operand.zeros(), operand.ones()]);
                let variables: Vec<u128> = masks.chain(case.inputs.iter().copied()).map(Bits128::unsigned).collect();
                let (known, outcome) = (rule.apply(&case.operands, shape), operation.apply(&case.inputs, shape));
                assert_eq!(
                    [known.zeros(), known.ones(), outcome.value, Bits128::from_bool(outcome.defined)]
                        .map(Bits128::unsigned),
                    formulas.each_ref().map(|formula| formula.eval(&variables)),
                    "{} on {:?} and {:?}",
                    rule.name,
                    case.operands,
                    case.inputs
                );
            });
        }
    }
}
