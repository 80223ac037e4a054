//! Demanded bits: the meanings against plain integers, the best results, and some wide cases.

use itertools::iproduct;
use soundbits_domain::{
    Bits128, Demanded, DemandedDomain, Domain, Element, Exact, ExactDomain, KnownBits, Outcome, Run, Simplification,
    SimplificationDomain, Word,
};
use soundbits_transfer::demanded_bits::{
    add, bitwise, compare, constant, div, funnel, mul, narrow, permute, shift, to_simpler,
};
use soundbits_transfer::meaning::{self, backward};

fn nibble(value: u64) -> Bits128 {
    Bits128::new(4, value)
}

fn harm(outcome: Outcome<Bits128>) -> Option<bool> {
    outcome.defined.then(|| outcome.value.bit(0))
}

/// What it means for the run `other` to stand in for `original`, where `None` is undefined.
fn expected(demand: u64, original: Option<u64>, other: Option<u64>) -> Option<bool> {
    original.map(|original| other.is_none_or(|other| (original % 16) & demand != (other % 16) & demand))
}

#[test]
fn a_change_does_harm_as_plain_integers_say() {
    let udiv = backward::changed(meaning::div::udiv);
    let add_nuw = backward::changed_with_flags(meaning::add::add, meaning::add::add_nuw);
    let sum = |x: u64, y: u64, has_flag: bool| Some(x + y).filter(|&sum| !has_flag || sum < 16);
    for (demand, x, y, u, v) in iproduct!([0, 1, 6, 15], 0..16u64, 0..16, 0..16, 0..16) {
        let inputs = [demand, x, y, x ^ u, y ^ v].map(nibble);
        assert_eq!(harm(udiv(&inputs, 4)), expected(demand, x.checked_div(y), u.checked_div(v)));
        for stays in [false, true] {
            let outcome = add_nuw(&[&inputs[..], &[Bits128::from_bool(stays)]].concat(), 4);
            assert_eq!(harm(outcome), expected(demand, sum(x, y, true), sum(u, v, stays)));
        }
    }
}

#[test]
fn a_replacement_does_harm_as_plain_integers_say() {
    let (narrow_shl, shrunk_add) = (backward::narrowed(meaning::shift::shl), backward::shrunk(meaning::add::add));
    for (demand, x, y, constant) in iproduct!(0..16, 0..16u64, 0..16, 0..16) {
        let inputs = [demand, x, y, constant].map(nibble);
        let (wide, narrow) = ((y < 4).then_some(x << y), (y % 4 < 2).then_some((x << (y % 4)) % 4));
        assert_eq!(harm(narrow_shl(&inputs[..3], 4)), expected(demand, wide, narrow));
        let smaller = (constant < y && constant | y == y).then_some(x + constant);
        assert_eq!(harm(shrunk_add(&inputs, 4)), expected(demand, Some(x + y), smaller));
    }
}

#[test]
fn the_condition_of_a_select_may_not_change() {
    let run = |flip| [nibble(0), Bits128::new(1, 1), nibble(5), nibble(5), Bits128::new(1, flip), nibble(0), nibble(9)];
    assert_eq!([0, 1].map(|flip| harm(backward::changed_select(&run(flip), 4))), [Some(false), Some(true)]);
}

/// The cover of runs that all do harm. Each is two changes, and whether flags stay.
fn cover(width: u32, harmful: &[[u64; 3]]) -> String {
    let inputs = |&[x, y, flags]: &[u64; 3]| {
        [[0, 0, 0, x, y].map(|x| Bits128::new(width, x)).into(), vec![Bits128::new(1, flags)]]
    };
    let inputs: Vec<Vec<Bits128>> = harmful.iter().map(|run| inputs(run).concat()).collect();
    let runs: Vec<_> = inputs.iter().map(|inputs| Run { inputs, value: Bits128::new(1, 1) }).collect();
    DemandedDomain::<2>::cover(&runs).to_string()
}

#[test]
fn the_cover_is_a_least_hitting_set_or_no_larger_than_one() {
    assert_eq!(cover(3, &[[0b011, 0, 0], [0b110, 0, 0], [0b010, 0b100, 0], [0, 1, 0]]), "010,001");
    assert_eq!(cover(3, &[[1, 0, 0], [0b100, 0, 1]]), "001,000+drop-flags");
    assert_eq!(cover(3, &[[1, 0, 0], [1, 0, 1]]), "001,000");
    assert_eq!(cover(7, &[[0b011, 0, 0], [0b100, 0, 1], [0, 0b100, 0]]), "0000001,0000100+drop-flags");
}

fn read<D: Domain>(text: &str) -> Result<String, String> {
    D::parse(text).map(|element: Element<D, Bits128>| element.to_string()).map_err(|error| error.to_string())
}

#[test]
fn texts_are_read_back_and_bad_ones_are_refused() {
    assert_eq!(read::<ExactDomain>("0b00_11").unwrap(), "0011");
    assert_eq!(read::<DemandedDomain<3>>("1,01,10+drop-flags").unwrap(), "1,01,10+drop-flags");
    assert_eq!(read::<SimplificationDomain<1>>("no").unwrap(), "no");
    assert_eq!(read::<SimplificationDomain<2>>("yes:010").unwrap(), "yes:010");
    assert!(read::<ExactDomain>("0?").unwrap_err().contains("0 or 1"));
    assert!(read::<DemandedDomain<2>>("01").unwrap_err().contains("each operand"));
    assert!(read::<SimplificationDomain<2>>("yes").unwrap_err().contains("constant"));
}

fn exact(word: u64) -> Exact<Bits128> {
    Exact::new(Bits128::new(64, word))
}

/// The words that equal `value` outside `unknown`.
fn known(value: u64, unknown: u64) -> KnownBits<Bits128> {
    KnownBits::from_value(Bits128::new(64, value), Bits128::new(64, unknown))
}

fn masks<const N: usize>(demanded: Demanded<Bits128, N>) -> [u64; N] {
    demanded.masks().map(|mask| mask.unsigned() as u64)
}

#[test]
fn wide_operands_lose_the_bits_that_do_not_matter() {
    let (any, all, yes) = (known(0, !0), exact(!0), Exact::new(Bits128::new(1, 1)));
    assert_eq!(masks(bitwise::and(exact(0xff0), any, known(0xff, 0))), [0xf0, 0xff0]);
    assert_eq!(masks(add::add(exact(0x100), known(0, !0x10), known(0, !0x10))), [0x1f0, 0x1f0]);
    assert_eq!(masks(add::sub(exact(0x100), any, known(0x40, 0))), [0x1c0, 0x1ff]);
    assert_eq!(masks(mul::mul(exact(0x80), any, known(0, !7))), [0x1f, 0xff]);
    assert_eq!(masks(shift::shl(exact(0x100), any, known(4, 1))), [0x18, !0]);
    assert_eq!(masks(shift::ashr(exact(1 << 62), any, known(8, 0))), [1 << 63, !0]);
    assert_eq!(masks(funnel::fshl(exact(0x1f0), any, any, known(8, !63))), [1, 0xf << 60, 63]);
    assert_eq!(masks(permute::bswap(exact(0x81), any)), [0x81 << 56]);
    assert_eq!(masks(compare::ult(yes, any, known(0x30, 0))), [!0xf, !0]);
    assert_eq!(masks(compare::ugt(yes, any, known(0x3f, 0))), [!0x3f, !0]);
    assert_eq!(masks(compare::slt(yes, any, known(0, 0))), [1 << 63, !0]);
    assert_eq!(masks(div::udiv(exact(3), any, known(16, 0))), [0x30, !0]);
    assert_eq!(masks(div::udiv(all, any, known(24, 0))), [!7, !0]);
    assert_eq!(masks(div::urem(all, any, known(16, 0))), [0xf, !0]);
    assert_eq!(masks(div::srem(all, any, known(16, 0))), [1 << 63 | 0xf, !0]);
}

#[test]
fn flags_are_dropped_only_if_a_free_bit_can_break_them() {
    let any = known(0, !0);
    assert_eq!([1 << 63, !0 >> 1].map(|bits| add::add_flagged(exact(bits), any, any).drops_flags()), [false, true]);
    assert_eq!([0, 1].map(|amount| shift::shl_nuw(exact(!1), any, known(amount, 0)).drops_flags()), [false, true]);
    assert_eq!([!0, !0 >> 1].map(|bits| mul::mul_flagged(exact(bits), any, any).drops_flags()), [false, true]);
}

#[test]
fn wide_simplifications_apply_up_to_their_limits() {
    let (any, byte) = (known(0, !0), known(0, 0xff));
    let limit = |rule: &dyn Fn(Exact<Bits128>) -> Simplification<Bits128>| {
        (1..=64).rfind(|&n| rule(exact(!0 >> (64 - n))).applies())
    };
    assert_eq!(limit(&|demand| to_simpler::ashr_to_lshr(demand, any, known(0, 7))), Some(57));
    assert_eq!(limit(&|demand| to_simpler::xor_to_not(demand, any, known(0xff, 0))), Some(8));
    assert_eq!(limit(&|demand| narrow::mul_narrow(demand, any, any)), Some(32));
    assert_eq!(limit(&|demand| narrow::mul_narrow(demand, byte, byte)), Some(64));
    assert_eq!(constant::add_shrink(exact(0xf0), any, exact(0xf11)).constant().unsigned(), 0x11);
}
