//! What is known of a value that a loop changes by the same step each time round.

use soundbits_domain::{Abstract, Bits, Word};

use super::identities::Algebra;
use super::rules::{Integer, Rules};
use super::scalar::exactly;
use soundbits_llvm::ir::{Binary, Cast, Flags, Predicate};

const TRIP_WIDTH: u32 = 64;

/// The step's size, and whether it counts down.
fn stride(step: Integer) -> Option<(Integer, bool)> {
    let step = Some(step.range()).filter(|range| range.is_constant())?.first();
    (!step.is_zero()).then(|| (exactly(step.abs()), step.is_negative()))
}

/// The values from zero up to some member of `limit`.
fn up_to(by: &Rules, limit: Integer) -> Integer {
    by.assume(Predicate::Ule, Integer::any(limit.width()), limit)
}

/// If the distance to `last` is a whole number of steps, the counter cannot pass it. So it is no further than that
/// from its start, nor from `last`.
pub fn count_to(by: &Rules, start: Integer, last: Integer, step: Integer) -> Integer {
    let any = Integer::any(start.width());
    let Some((stride, is_down)) = stride(step) else { return any };
    let (low, high) = if is_down { (last, start) } else { (start, last) };
    let distance = by.plain(Binary::Sub, high, low);
    let is_one = stride.range().first() == Bits::new(start.width(), 1);
    if !is_one && !by.plain(Binary::Urem, distance, stride).bits().max().is_zero() {
        return any;
    }
    let part = up_to(by, distance);
    by.meet(by.plain(Binary::Add, low, part), by.plain(Binary::Sub, high, part))
}

/// A counter that stays in a range, and whose step is too short to jump the gap around it, takes no more steps than
/// the range has room for.
pub fn trips(by: &Rules, counter: Integer, step: Integer) -> Integer {
    let any = Integer::any(TRIP_WIDTH);
    let Some((stride, _)) = stride(step) else { return any };
    let span = exactly(counter.range().span());
    if by.overflows(Binary::Add, Flags::NUW, span, stride).contains(Bits::new(1, 1)) {
        return any;
    }
    let members = by.with(Binary::Add, by.plain(Binary::Udiv, span, stride), 1);
    up_to(by, resized(by, members, TRIP_WIDTH))
}

/// `start + step * trips`.
pub fn advance(by: &Rules, start: Integer, step: Integer, trips: Integer) -> Integer {
    if trips.range().is_full() {
        return Integer::any(start.width());
    }
    by.plain(Binary::Add, start, by.plain(Binary::Mul, step, resized(by, trips, start.width())))
}

fn resized(by: &Rules, a: Integer, width: u32) -> Integer {
    if a.width() == width {
        return a;
    }
    by.cast(if a.width() < width { Cast::Zext } else { Cast::Trunc }, Flags::empty(), a, width)
}
