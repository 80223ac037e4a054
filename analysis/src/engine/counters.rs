//! What is known of a value that a loop changes by the same step each time round.

use soundbits_domain::{Abstract, Native};

use super::identities::Algebra;
use super::rules::{Integer, Rules};
use super::scalar::exactly;
use soundbits_llvm::ir::{Binary, Cast, Flags, Predicate};

const TRIP_WIDTH: u32 = 64;

/// The step's size, and whether it counts down.
fn stride<N: Native>(step: Integer<N>) -> Option<(Integer<N>, bool)> {
    let step = Some(step.range()).filter(|range| range.is_constant())?.first();
    (!step.is_zero()).then(|| (exactly(step.abs()), step.is_negative()))
}

/// The values from zero up to some member of `limit`.
fn up_to<N: Native>(by: &Rules<N>, limit: Integer<N>) -> Integer<N> {
    by.assume(Predicate::Ule, Integer::any(limit.width()), limit)
}

/// If the distance to `last` is a whole number of steps, the counter cannot pass it. So it is no further than that
/// from its start, nor from `last`.
pub fn count_to<N: Native>(by: &Rules<N>, start: Integer<N>, last: Integer<N>, step: Integer<N>) -> Integer<N> {
    let any = Integer::any(start.width());
    let Some((stride, is_down)) = stride(step) else { return any };
    let (low, high) = if is_down { (last, start) } else { (start, last) };
    let distance = by.plain(Binary::Sub, high, low);
    let is_one = stride.range().first() == N::new(start.width(), 1);
    if !is_one && !by.plain(Binary::Urem, distance, stride).bits().max().is_zero() {
        return any;
    }
    let part = up_to(by, distance);
    by.meet(by.plain(Binary::Add, low, part), by.plain(Binary::Sub, high, part))
}

/// A counter that stays in a range, and whose step is too short to jump the gap around it, takes no more steps than
/// the range has room for.
pub fn trips<N: Native>(by: &Rules<N>, counter: Integer<N>, step: Integer<N>) -> Integer<N> {
    let any = Integer::any(TRIP_WIDTH);
    let Some((stride, _)) = stride(step) else { return any };
    let span = exactly(counter.range().span());
    if by.overflows(Binary::Add, Flags::NUW, span, stride).contains(N::new(1, 1)) {
        return any;
    }
    let members = by.with(Binary::Add, by.plain(Binary::Udiv, span, stride), 1);
    if members.range().max().to_u128() > u128::from(u64::MAX) {
        any
    } else {
        up_to(by, resized(by, members, TRIP_WIDTH))
    }
}

/// `start + step * trips`.
pub fn advance<N: Native>(by: &Rules<N>, start: Integer<N>, step: Integer<N>, trips: Integer<N>) -> Integer<N> {
    if trips.range().is_full() {
        return Integer::any(start.width());
    }
    by.plain(Binary::Add, start, by.plain(Binary::Mul, step, resized(by, trips, start.width())))
}

fn resized<N: Native>(by: &Rules<N>, a: Integer<N>, width: u32) -> Integer<N> {
    if a.width() == width {
        return a;
    }
    by.cast(if a.width() < width { Cast::Zext } else { Cast::Trunc }, Flags::empty(), a, width)
}
