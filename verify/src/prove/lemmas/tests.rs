//! No lemma is taken on trust.

use soundbits_domain::{Boolean, Word};

use super::lemma::{Lemma, by_algebra, by_bit_blasting, by_integers, named};
use super::{identity, library};
use crate::prove::goal::Stuck;
use crate::prove::prover::Prover;
use soundbits_kernel::Cache;
use soundbits_kernel::term::{Prop, Term, scope};

fn prover() -> Prover {
    Prover::new(Cache::in_memory(), false, 20_000_000, 1)
}

fn variables(count: usize, width: u32) -> Vec<Term> {
    (0..count).map(|number| Term::variable(number, width)).collect()
}

#[test]
fn every_lemma_is_proved_and_its_proof_fails_for_a_false_one() {
    let prover = prover();
    for (lemma, width) in itertools::iproduct!(library().chain(super::SIGNED).chain(super::LAST_RESORT), [1, 6]) {
        scope(|| {
            let operands = variables(2 * lemma.triggers.len(), width);
            let fact = lemma.at(&prover, &operands).unwrap_or_else(|stuck| panic!("{}: {stuck:?}", lemma.name));
            assert_eq!(fact.statement(), (lemma.statement)(&operands));

            let with_exception = |operands: &[Term]| (lemma.statement)(operands) & !(!operands[0]).is_zero();
            assert!(super::lemma::fact(&prover, lemma.name, &operands, with_exception, lemma.proof).is_err());
        });
    }
}

#[test]
fn a_false_lemma_gives_no_fact_by_any_method() {
    let statements: [fn(&[Term]) -> Prop; 3] = [
        // True of integers, which do not wrap.
        |operands| operands[0].ule(operands[0] + operands[1]),
        // True unless the divisor is zero.
        |operands| operands[0].urem(operands[1]).ult(operands[1]),
        // True of all but the signed minimum.
        |operands| operands[0].is_negative().implies(!(-operands[0]).is_negative()),
    ];
    let proofs = [by_integers, by_bit_blasting, by_algebra];
    for (statement, proof, width) in itertools::iproduct!(statements, proofs, [1, 8]) {
        let lemma = Lemma { name: "wrong", triggers: &[], statement, proof };
        let stuck = scope(|| lemma.at(&prover(), &variables(2, width)).err());
        assert!(matches!(stuck, Some(Stuck::Open(_))), "at width {width}");
    }
}

#[test]
fn a_lemma_that_holds_at_one_width_is_not_carried_to_another() {
    let statement = |operands: &[Term]| operands[0].ule(operands[0].constant(255));
    let (lemma, prover) = (Lemma { name: "small", triggers: &[], statement, proof: by_integers }, prover());
    let is_proved = |width| scope(|| lemma.at(&prover, &variables(1, width)).is_ok());
    assert_eq!([8, 9, 64].map(is_proved), [true, false, false]);
}

#[test]
fn an_identity_with_one_exception_is_not_proved() {
    scope(|| {
        let [x, y] = named(&variables(2, 16));
        let product = super::partial_products::long_product(x, y);
        assert!(identity(&prover(), "true", product.equals(x * y)).is_ok());
        let exception = x.equals(x.constant(0x6d35)).select(x.one(), x.zero());
        assert!(identity(&prover(), "false", (product + exception).equals(x * y)).is_err());
    });
}
