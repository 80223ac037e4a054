//! Each operator has a wide form that can be proved, and no width borrows a truth from another.

use soundbits_domain::{Boolean, Word};

use super::WideForm;
use crate::prove::DEFAULT_BUDGET;
use crate::prove::goal::Goal;
use crate::prove::prover::Prover;
use soundbits_kernel::Cache;
use soundbits_kernel::term::{Formula, Prop, Term, scope};

fn prover() -> Prover {
    Prover::new(Cache::in_memory(), false, DEFAULT_BUDGET, usize::MAX)
}

/// The wide goal's hash, if `statement` follows from that.
fn wide_form(prover: &Prover, width: u32, statement: impl Fn(Term, Term) -> Prop + Sync) -> Option<blake3::Hash> {
    scope(|| {
        let goal = Goal::new("test", statement(Term::variable(0, width), Term::variable(1, width)));
        let wide_form = WideForm::of(prover, &goal).expect("it has a wide form");
        assert_eq!(*wide_form.derive()?.statement(), Formula::of(goal.statement));
        Some(wide_form.key)
    })
}

#[test]
fn widths_share_a_wide_goal() {
    let statements: [fn(Term, Term) -> Prop; 10] = [
        |x, y| (x - y).equals(!(!x + y)) & (x * x.constant(2)).equals(x + x) & (-x).equals(!x + x.one()),
        |x, y| x.slt(y).implies(!y.slt(x)) & !(x.is_negative() ^ x.bit(x.width() - 1)),
        |x, y| (!x).ashr(y).equals(!x.ashr(y)) & (x << y >> y).ule(x),
        |x, _| (x << x.width()).is_zero() & (x >> (x.width() - 1)).ule(x.one()),
        |x, _| (x.one() << x.trailing_zeros()).equals(x.lowest_one()),
        |x, _| x.is_zero() | (x << x.leading_zeros()).is_negative(),
        |x, _| x.fill_down_by_carry().equals(x.fill_down()),
        |x, y| (x.reverse_bits() + y.reverse_bits()).reverse_bits().is_negative().implies((x ^ y).is_negative()),
        |x, _| (x.constant(x.width().into()) & !(x.all_ones() << x.width().trailing_zeros())).is_zero(),
        |x, _| !(x.one() << x.urem(x.constant(x.width().into()))).is_zero(),
    ];
    let prover = prover();
    for (index, statement) in statements.into_iter().enumerate() {
        let keys = [10, 13, 16].map(|width| wide_form(&prover, width, statement));
        assert!(keys[0].is_some() && keys == [keys[0]; 3], "statement {index}: {keys:?}");
    }
}

#[test]
fn pairs_of_widths_share_a_wide_goal() {
    let prover = prover();
    let keys = [(9, 33), (40, 64), (20, 51)].map(|(narrow, broad)| {
        wide_form(&prover, narrow, |x, _| {
            let gap = Term::new(broad, (broad - narrow).into());
            x.sext(broad).trunc(narrow).equals(x) & (x.zext(broad) << gap).ashr(gap).equals(x.sext(broad))
        })
    });
    assert!(keys[0].is_some() && keys == [keys[0]; 3], "{keys:?}");
}

#[test]
fn what_holds_at_some_widths_is_not_carried_to_others() {
    let prover = prover();
    // The literal is no width's own, except at 12 and 13, where it is taken for one.
    let fits = |x: Term, _| (x >> x.constant(12)).is_zero();
    let only_wide = |x: Term, _| !(x.one() << x.constant(12)).is_zero();
    for width in 9..=20 {
        assert!(wide_form(&prover, width, fits).is_none() || width <= 12);
        assert!(wide_form(&prover, width, only_wide).is_none() || width > 12);
    }
}

#[test]
fn a_hidden_division_proves_nothing_false() {
    assert_eq!(wide_form(&prover(), 12, |x, y| x.urem(y).ult(y)), None);
}
