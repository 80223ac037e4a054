//! Z3 reads each printed script as the native words compute.

use itertools::iproduct;
use proptest::prelude::*;
use proptest::sample::Index;
use soundbits_domain::{Bits128, MAX_WIDTH, Native, Word};
use soundbits_kernel::term::{Formula, Prop, Term, scope};
use soundbits_kernel::{Answer, Method, Query};
use soundbits_verify::prove::DEFAULT_BUDGET;
use z3::SatResult;

use crate::primitives::primitives;
use crate::support::{check, edges, telling_widths, words, z3_says};

fn literal(word: Bits128) -> Term {
    word.convert()
}

fn query(formula: Prop, method: Method) -> Query {
    Query::new(&Formula::of(formula), method)
}

/// Calls `test` at each width, with a true ground equation for each primitive and each of some operands.
fn with_true_equations(left_out: &[&str], test: impl Fn(u32, &[Prop]) + Sync) {
    for width in telling_widths() {
        let cases = prop::collection::vec((words(width), words(width), any::<u8>()), 2);
        check(1, width, cases, |mut cases| {
            let one = Bits128::new(width, 1);
            cases.push([(one.sign_bit(), one.all_ones(), 0), (one.all_ones(), one.zero(), 63)][width as usize / 2 % 2]);
            scope(|| {
                let both = cases.iter().flat_map(|&(x, y, number)| {
                    primitives(literal(x), literal(y), number, MAX_WIDTH)
                        .into_iter()
                        .zip(primitives(x, y, number, MAX_WIDTH))
                });
                let both = both.filter(|((name, _), _)| !left_out.iter().any(|part| name.contains(part)));
                test(width, &both.map(|((_, term), (_, value))| term.equals(literal(value))).collect::<Vec<_>>());
            });
        });
    }
}

#[test]
fn bit_vectors_give_the_native_values() {
    with_true_equations(&[], |width, equations| {
        let (all, method) = (Prop::all(equations.to_vec()), [Method::BitBlast, Method::Algebra][width as usize % 2]);
        assert_eq!(query(!all, method).solve(DEFAULT_BUDGET), Answer::Unsat);
        assert_eq!(query(all, method).solve(DEFAULT_BUDGET), Answer::Sat(Vec::new()));
    });
}

/// While a true equation has a model, no false one about the same term can be proved.
#[test]
fn integers_allow_the_native_values_and_arithmetic_allows_no_other() {
    // These two only combine other primitives. With them in the query, Z3 does not finish.
    with_true_equations(&["fill_down_by_carry", "of_width"], |width, equations| {
        let is_exact = |&equation: &Prop| !query(equation, Method::Integers).script().contains("declare-const");
        let (exact, loose): (Vec<Prop>, Vec<Prop>) = equations.iter().copied().partition(is_exact);
        assert!(exact.len() > 3 * loose.len(), "most primitives are arithmetic");
        // The sign's weight may belong to the operands' width, or to that of their bits.
        for any_width in [None, Some(width)].into_iter().chain((width % 8 == 2).then_some(Some(1))) {
            let answer = |formula| match any_width {
                None => z3_says(query(formula, Method::Integers).script()),
                Some(width) => {
                    let script = query(formula, Method::IntegersAtAnyWidth(width)).script().to_owned();
                    let weight = format!("(define-const half Int {})", 1u128 << (width - 1));
                    z3_says(&script.replace("(declare-const half Int)", &weight))
                }
            };
            assert_eq!(answer(Prop::all(loose.clone())), SatResult::Sat, "{any_width:?}");
            assert_eq!(answer(!Prop::all(exact.clone())), SatResult::Unsat, "{any_width:?}");
            assert_eq!(answer(exact[0]), SatResult::Sat, "{any_width:?}");
        }
    });
}

#[test]
fn no_choice_of_any_width_changes_a_shift_by_zero() {
    let formula = scope(|| Formula::of(!(Term::variable(0, 1) >> 0).is_zero()));
    for width in 0..3 {
        assert!(matches!(Query::new(&formula, Method::IntegersAtAnyWidth(width)).solve(50_000), Answer::Sat(_)));
    }
}

#[test]
fn signed_division_is_z3s_own() {
    for width in telling_widths() {
        check(1, width, prop::collection::vec((words(width), words(width)), 32), |pairs| {
            let equations = iproduct!(edges(width), edges(width)).chain(pairs).map(|(x, y)| {
                format!("(= (bvsdiv #b{x} #b{y}) #b{}) (= (bvsrem #b{x} #b{y}) #b{})", x.sdiv(y), x.srem(y))
            });
            assert_eq!(z3_says(&format!("(assert (not (and {})))", equations.collect::<String>())), SatResult::Unsat);
        });
    }
}

/// Each step applies a primitive to the last word and to an earlier one, and keeps up to five bits.
fn run<W: Word>(steps: &[(Index, Index, u8)], x: W, y: W) -> W {
    let mut words = vec![y, x];
    for (primitive, earlier, number) in steps {
        let (last, other) = (words[words.len() - 1], *earlier.get(&words));
        let other = other.sext(other.width().max(last.width())).trunc(last.width());
        let word = primitive.get(&primitives(last, other, *number, MAX_WIDTH)).1;
        words.push(if word.width() > 5 { word.extract(word.width() - 5, 5) } else { word });
    }
    words[words.len() - 1]
}

#[test]
fn random_formulas_have_the_models_that_brute_force_finds() {
    let steps = prop::collection::vec(any::<(Index, Index, u8)>(), 1..4);
    check(100, 0, (steps, 1..=4u32, 1..=4u32, 1..=5u32, 0..32u64), |(steps, x_width, y_width, any_width, target)| {
        let is_model = |x: u128, y: u128| {
            let word = run(&steps, Bits128::from_u128(x_width, x), Bits128::from_u128(y_width, y));
            word.equals(word.constant(target))
        };
        let has_model = iproduct!(0..1 << x_width, 0..1 << y_width).any(|(x, y)| is_model(x, y));
        let formula = scope(|| {
            let word = run(&steps, Term::variable(0, x_width), Term::variable(1, y_width));
            Formula::of(word.equals(word.constant(target)))
        });
        for method in [Method::BitBlast, Method::Algebra] {
            match Query::new(&formula, method).solve(DEFAULT_BUDGET) {
                Answer::Sat(mut values) => {
                    values.resize(2, 0);
                    assert!(is_model(values[0], values[1]), "{method:?}");
                }
                answer => assert_eq!((answer, has_model), (Answer::Unsat, false), "{method:?}"),
            }
        }
        if has_model {
            for method in [Method::Integers, Method::IntegersAtAnyWidth(any_width)] {
                assert_ne!(Query::new(&formula, method).solve(50_000), Answer::Unsat, "{method:?}");
            }
        }
    });
}
