//! Every method of `Word` gives the same natively and in the term evaluator.

use itertools::iproduct;
use proptest::prelude::*;
use soundbits_domain::{Bits128, Boolean, MAX_WIDTH, Word};
use soundbits_kernel::term::{Formula, Prop, Term, scope};

use crate::support::{check, edges, words};

/// Every method, on two words of one width. `number` picks the places, amounts and other widths, up to the `widest`.
pub fn primitives<W: Word>(x: W, y: W, number: u8, widest: u32) -> Vec<(&'static str, W)> {
    let (width, number) = (x.width(), u32::from(number));
    let (place, wider) = (number % width, width + number % (widest + 1 - width));
    let (p, q) = (x.ult(y), x.is_negative());
    macro_rules! named {
        ($wrap:path: $($value:expr),* $(,)?) => { [$((stringify!($value), $wrap($value))),*] };
    }
    let words = named![std::convert::identity:
        !x, -x, x & y, x | y, x ^ y, x + y, x - y, x * y, x << y, x >> y, x.ashr(y),
        x << place, x >> place, x << number, x >> number, x << width, x >> width,
        x.mul_high(y), x.mul_high_signed(y), x.udiv(y), x.urem(y), x.sdiv(y), x.srem(y),
        x.zext(wider), x.sext(wider), x.trunc(place + 1), x.extract(place, 1 + number / 3 % (width - place)),
        x.trunc(width.min(widest - 1 - place.min(62))).concat(y.trunc(place.min(62) + 1)),
        x.constant(!u64::from(number)), x.zero(), x.one(), x.all_ones(), x.sign_bit(),
        x.umin(y), x.umax(y), x.smin(y), x.smax(y), x.abs(),
        x.fill_up(), x.fill_down(), x.fill_down_by_carry(), x.of_width(width), x.lowest_one(), x.highest_one(),
        x.leading_zeros(), x.trailing_zeros(), x.count_ones(), x.reverse_bits(),
        p.select(x, y), p.select((x, y), (y, x)).1, q.branch(|| x, || y),
        x.fold_ones(y, |_| W::Bool::constant(true), |state, index| !state + x.constant(index.into())),
        x.fold_ones(y, |state| !state.is_negative(), |state, index| state + (y << index)),
    ];
    let truths = named![W::from_bool:
        x.equals(y), x.ult(y), x.ule(y), x.slt(y), x.sle(y), x.bit(place), x.is_zero(), x.is_negative(),
        !p, p & q, p | q, p ^ q, p.implies(q), p.select(q, !q), W::Bool::constant(false),
    ];
    words.into_iter().chain(truths).collect()
}

fn agree(number: u8, pairs: &[(Bits128, Bits128)]) {
    let width = pairs[0].0.width();
    let formulas: Vec<Formula> = scope(|| {
        let terms = primitives(Term::variable(0, width), Term::variable(1, width), number, MAX_WIDTH);
        terms.into_iter().map(|(_, term)| Formula::of(term)).collect()
    });
    let variables = |(x, y): (Bits128, Bits128)| [x, y].map(|word| word.unsigned());
    let ends = [pairs[0], pairs[pairs.len() - 1]].map(variables);
    for formula in &formulas {
        assert_eq!(formula.eval_each([&ends[0], &ends[1]]), ends.map(|it| formula.eval(&it)));
    }
    for &(x, y) in pairs {
        for ((name, native), formula) in primitives(x, y, number, MAX_WIDTH).into_iter().zip(&formulas) {
            let value = formula.eval(&variables((x, y)));
            let symbolic = (formula.nodes().last().unwrap().width, value);
            assert_eq!((native.width(), native.unsigned()), symbolic, "{name} of {x:?}, {y:?}, {number}");
        }
    }
}

#[test]
fn agree_on_every_pair_of_edge_values() {
    for (width, number) in iproduct!(1..=MAX_WIDTH, [0, 63]) {
        agree(number, &iproduct!(edges(width), edges(width)).collect::<Vec<_>>());
    }
}

#[test]
fn agree_on_random_values() {
    for width in 1..=MAX_WIDTH {
        let pairs = prop::collection::vec((words(width), words(width)), 1..32);
        check(8, width, (any::<u8>(), pairs), |(number, pairs)| agree(number, &pairs));
    }
}

#[test]
fn terms_of_twice_the_width_agree_with_their_halves() {
    for width in [65, 100, 128] {
        let holds = scope(|| {
            let [x, y] = [0, 1].map(|number| Term::variable(number, width));
            let (product, signed) = (x.mul_high(y).concat(x * y), x.mul_high_signed(y).concat(x * y));
            let [wide_x, wide_y] = [x, y].map(|it| it.zext(2 * width));
            Formula::of(Prop::all([
                (wide_x * wide_y).equals(product),
                (x.sext(2 * width) * y.sext(2 * width)).equals(signed),
                y.is_zero() | product.udiv(wide_y).equals(wide_x) & product.urem(wide_y).is_zero(),
                x.concat(y).ashr(product.constant(width.into())).equals(x.sext(2 * width)),
                (wide_x << width).mul_high(wide_y << width).equals(product),
                !(x.concat(x).slt(y.concat(y)) ^ x.slt(y)),
                ((x.concat(y) - wide_y) >> wide_x).equals(x.concat(y.zero()) >> wide_x),
            ]))
        });
        check(200, width, (words(width), words(width)), |(x, y)| {
            assert_eq!(holds.eval(&[x.unsigned(), y.unsigned()]), 1)
        });
    }
}

#[test]
fn a_copy_owes_nothing_to_earlier_copies_or_scopes() {
    let build = || (Term::variable(0, 8) + Term::variable(1, 8)) * Term::variable(0, 8);
    let first = scope(|| Formula::of(build()));
    let second = scope(|| {
        let other = !Term::variable(2, 8) ^ build();
        let broken_off = std::panic::catch_unwind(|| Formula::generalise(other, |term| term == build().0 && panic!()));
        assert!(broken_off.is_err());
        // Terms are built, and copied, while a copy is under way.
        let (general, _) = Formula::generalise(other, |term| Formula::of(term) == scope(|| Formula::of(build())));
        assert_eq!(general.eval(&[0xf0, 0x11]), 0x1e);
        Formula::of(build())
    });
    assert_eq!(first, second);
}
