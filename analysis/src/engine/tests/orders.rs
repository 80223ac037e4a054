//! Proves the steps of an order with Z3, at every width that has one.

use soundbits_domain::{Boolean, Word};
use soundbits_kernel::Method;
use soundbits_kernel::term::{Prop, Term};
use soundbits_llvm::ir::{Binary, Flags, Intrinsic, Op};

use super::identities::{Terms, prove_by};
use super::{INTEGER_OPERATIONS, PREDICATES, flags_of};
use crate::engine::identities::Algebra;
use crate::engine::orders::{Link, extended, own_gap};

fn has_gap(is_signed: bool, low: Term, high: Term, gap: Term) -> Prop {
    (if is_signed { low.sle(high) } else { low.ule(high) }) & gap.ule(high - low)
}

/// A link, with what it needs of a run, its lower and its higher value, and its operands.
struct Case {
    link: Link,
    is_defined: Prop,
    ends: [Term; 2],
    operands: [Term; 2],
}

fn cases(op: Op, x: Term, y: Term) -> Vec<Case> {
    let all_flags = if let Op::Binary(op) = op { flags_of(op) } else { vec![Flags::empty()] };
    let ways = all_flags
        .into_iter()
        .flat_map(|flags| [0, 1].map(|index| [true, false].map(|is_higher| (flags, index, is_higher))));
    let case = |(flags, index, is_higher): (Flags, usize, bool)| {
        let (link, given) = (Link::of(op, flags, index, is_higher)?, Terms::new());
        let (result, operand, other) = (given.apply(op, flags, &[x, y], x.width()), [x, y][index], [y, x][index]);
        let ends = if is_higher { [result, operand] } else { [operand, result] };
        Some(Case { link, is_defined: given.are_defined(), ends, operands: link.operands(result, operand, other) })
    };
    ways.flatten().filter_map(case).collect()
}

fn compared(x: Term, y: Term) -> Vec<Case> {
    let case = |predicate| {
        let is_defined = Terms::new().compare(predicate, x, y).bit(0);
        Case { link: Link::Compared(predicate), is_defined, ends: [x, y], operands: [x, y] }
    };
    PREDICATES.map(case).into()
}

fn holds(Case { link, is_defined, ends: [low, high], operands }: Case) -> Prop {
    Prop::all([false, true].map(|is_signed| {
        let (condition, gap) = own_gap(&Terms::new(), link, is_signed, operands);
        (is_defined & condition.bit(0)).implies(has_gap(is_signed, low, high, gap))
    }))
}

#[test]
fn each_link_has_its_gap() {
    use Intrinsic::{Smax, Smin, UaddSat, Umax, Umin, UsubSat};
    let intrinsics = [Smax, Smin, Umax, Umin, UaddSat, UsubSat].map(Op::Intrinsic);
    for op in INTEGER_OPERATIONS.map(Op::Binary).into_iter().chain(intrinsics) {
        prove_by(&[Method::Integers, Method::BitBlast], 2, |x, y| cases(op, x, y).into_iter().map(holds).collect());
    }
    prove_by(&[Method::Integers], 2, |x, y| compared(x, y).into_iter().map(holds).collect());
}

/// The other links extend a gap by their own, as a comparison and a sum do.
#[test]
fn a_gap_carries_over_a_link_at_either_end() {
    prove_by(&[Method::Integers], 2, |x, y| {
        let [far, gap] = [2, 3].map(|number| Term::variable(number, x.width()));
        let sums = [Binary::Add, Binary::Sub].into_iter().flat_map(|op| cases(Op::Binary(op), x, y));
        let sums = sums
            .filter(|it| matches!(it.link, Link::SumBelow(_, flags) | Link::SumAbove(_, flags) if flags.is_empty()));
        let claims =
            sums.chain(compared(x, y)).flat_map(|Case { link, is_defined, ends: [low, high], operands: [x, y] }| {
                // A sum's link is followed from its operand to its result.
                let starts = [!matches!(link, Link::SumAbove(..)), !matches!(link, Link::SumBelow(..))];
                let ends =
                    [([high, far], [low, far]), ([far, low], [far, high])].into_iter().zip(starts).filter(|it| it.1);
                ends.flat_map(move |(ends, _)| [(ends, false), (ends, true)]).flat_map(
                    move |((before, after), is_signed)| {
                        extended(&Terms::new(), link, is_signed, [gap, x, y]).into_iter().flatten().map(
                            move |(condition, new)| {
                                let given =
                                    is_defined & condition.bit(0) & has_gap(is_signed, before[0], before[1], gap);
                                given.implies(has_gap(is_signed, after[0], after[1], new))
                            },
                        )
                    },
                )
            });
        claims.collect()
    });
}
