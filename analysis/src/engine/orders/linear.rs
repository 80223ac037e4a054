//! Sums of multiples of variables, and a short search for a contradiction among inequalities.

use std::ops::{Add, Mul, Sub};

use super::steps::Number;

const MOST_TERMS: usize = 6;
/// With factors and constants below these, no sum of terms leaves 128 bits.
const FACTOR_LIMIT: i128 = 1 << 56;
const CONSTANT_LIMIT: i128 = 1 << 122;
/// How many inequalities are added to the one that is refuted, and how many sums are tried in all.
const LONGEST_SUM: u32 = 6;
const MOST_TRIES: u32 = 60;

/// The least and the greatest value.
pub type Interval = [i128; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Linear {
    pub constant: i128,
    /// In ascending order, and then zeros.
    factors: [i64; MOST_TERMS],
    variables: [u8; MOST_TERMS],
    length: u8,
}

impl Linear {
    pub const fn constant(constant: i128) -> Self {
        Self { constant, factors: [0; MOST_TERMS], variables: [0; MOST_TERMS], length: 0 }
    }

    pub fn variable(number: u8) -> Self {
        let mut sum = Self::constant(0);
        (sum.factors[0], sum.variables[0], sum.length) = (1, number, 1);
        sum
    }

    fn terms(&self) -> impl DoubleEndedIterator<Item = (u8, i128)> {
        (0..self.length.into()).map(|at: usize| (self.variables[at], self.factors[at].into()))
    }

    fn factor(&self, variable: u8) -> i128 {
        self.terms().find(|term| term.0 == variable).map_or(0, |term| term.1)
    }

    /// `times * self + other_times * other`, unless that is too large.
    fn combined(&self, times: i128, other: &Self, other_times: i128) -> Option<Self> {
        let constant = self.constant.checked_mul(times)?.checked_add(other.constant.checked_mul(other_times)?)?;
        let mut sum = Self::constant(Some(constant).filter(|it| it.unsigned_abs() < CONSTANT_LIMIT as u128)?);
        let (mut ours, mut theirs) = (self.terms().peekable(), other.terms().peekable());
        while let Some(variable) = [ours.peek(), theirs.peek()].into_iter().flatten().map(|term| term.0).min() {
            let own = ours.next_if(|term| term.0 == variable).map_or(Some(0), |term| term.1.checked_mul(times))?;
            let added =
                theirs.next_if(|term| term.0 == variable).map_or(Some(0), |term| term.1.checked_mul(other_times))?;
            let (factor, at) = (
                own.checked_add(added).filter(|it| it.unsigned_abs() < FACTOR_LIMIT as u128)?,
                usize::from(sum.length),
            );
            if factor != 0 {
                *sum.factors.get_mut(at)? = factor as i64;
                (sum.variables[at], sum.length) = (variable, sum.length + 1);
            }
        }
        Some(sum)
    }

    /// Whether it is a multiple of `other`, and so is zero only where that is.
    pub fn is_like(&self, other: &Self) -> bool {
        let (ours, theirs) = (i128::from(self.factors[0]), i128::from(other.factors[0]));
        ours != 0 && theirs != 0 && self.combined(theirs, other, -ours) == Some(Self::constant(0))
    }

    pub fn interval(&self, ranges: &[Interval]) -> Interval {
        self.terms().fold([self.constant; 2], |[least, most], (variable, factor)| {
            let [low, high] = ranges[usize::from(variable)].map(|end| end * factor);
            [least + low.min(high), most + low.max(high)]
        })
    }

    /// The same inequality `self >= 0` on whole numbers, with no common factor: `2x - 1 >= 0` is `x - 1 >= 0`.
    fn tightened(mut self) -> Self {
        let common = self
            .factors
            .iter()
            .fold(0, |common, &factor| if common == 1 { 1 } else { num_integer::gcd(common, factor) });
        if common > 1 {
            self.factors = self.factors.map(|factor| factor / common);
            self.constant = self.constant.div_euclid(common.into());
        }
        self
    }
}

/// A number as a sum, if it is one, and as an interval, which may say more than the sum's own.
#[derive(Clone, Copy)]
pub struct Form {
    pub sum: Option<Linear>,
    pub interval: Interval,
}

impl Form {
    pub fn exactly(value: i128) -> Self {
        Self { sum: Some(Linear::constant(value)), interval: [value; 2] }
    }

    fn constant(self) -> Option<i128> {
        (self.interval[0] == self.interval[1] && self.interval[0].unsigned_abs() < CONSTANT_LIMIT as u128)
            .then_some(self.interval[0])
    }

    fn plus(self, other: Self, sign: i128) -> Self {
        let [low, high] =
            if sign > 0 { other.interval } else { [other.interval[1], other.interval[0]].map(i128::saturating_neg) };
        let sum = self.sum.zip(other.sum).and_then(|(ours, theirs)| ours.combined(1, &theirs, sign));
        Self { sum, interval: bounded([self.interval[0].saturating_add(low), self.interval[1].saturating_add(high)]) }
    }
}

/// An interval with a vast end stands for every number, so that no sum of such ends looks small.
fn bounded(interval: Interval) -> Interval {
    if interval.iter().all(|end| end.unsigned_abs() < CONSTANT_LIMIT as u128) {
        interval
    } else {
        [i128::MIN, i128::MAX]
    }
}

impl Add for Form {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.plus(other, 1)
    }
}

impl Sub for Form {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.plus(other, -1)
    }
}

impl Mul for Form {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        let scaled = |form: Self, by: Self| form.sum?.combined(by.constant()?, &Linear::constant(0), 0);
        let corners = self.interval.map(|ours| other.interval.map(|theirs| ours.saturating_mul(theirs)));
        let ends =
            corners.as_flattened().iter().fold([i128::MAX, i128::MIN], |[low, high], &it| [low.min(it), high.max(it)]);
        Self { sum: scaled(self, other).or_else(|| scaled(other, self)), interval: bounded(ends) }
    }
}

impl Number for Form {
    fn of(value: i8) -> Self {
        Self::exactly(value.into())
    }

    fn power_of_two(self) -> Self {
        let interval = self.interval.map(|power| 1 << power.clamp(0, 64));
        Self { sum: (interval[0] == interval[1]).then(|| Linear::constant(interval[0])), interval }
    }
}

/// Variables within their ranges, and sums that are not negative.
#[derive(Default)]
pub struct Inequalities {
    pub ranges: Vec<Interval>,
    pub sums: Vec<Linear>,
}

impl Inequalities {
    /// Adds that `form >= 0`, unless the ranges say so already.
    pub fn add(&mut self, form: Form) {
        let Some(sum) = form.sum.filter(|sum| sum.interval(&self.ranges)[0] < 0).map(Linear::tightened) else { return };
        let range = &mut self.ranges.get_mut(usize::from(sum.variables[0]));
        match (sum.length, range) {
            (1, Some([least, most])) if sum.factors[0] > 0 && -sum.constant <= *most => *least = -sum.constant,
            (1, Some([least, most])) if sum.factors[0] < 0 && sum.constant >= *least => *most = sum.constant,
            _ if self.sums.contains(&sum) => {}
            _ => self.sums.push(sum),
        }
    }

    /// Whether `form >= 0` is shown to be impossible.
    pub fn refute(&self, form: Form) -> bool {
        form.interval[1] < 0
            || form.sum.is_some_and(|sum| self.search(sum.tightened(), 0, &mut { MOST_TRIES }, LONGEST_SUM))
    }

    /// `sum` is not negative, nor is any sum of it and multiples of the others. Each step cancels a variable that could make it
    /// large. The inequalities in `used` are not added again.
    fn search(&self, sum: Linear, used: u64, tries: &mut u32, steps: u32) -> bool {
        if sum.interval(&self.ranges)[1] < 0 {
            return true;
        }
        for (variable, factor) in sum.terms().rev().filter(|_| steps > 0) {
            for (other, bit) in self.sums.iter().zip(0..u64::BITS).filter(|&(_, bit)| used >> bit & 1 == 0) {
                let opposite = other.factor(variable);
                if opposite.signum() == -factor.signum() && *tries > 0 {
                    *tries -= 1;
                    let next = sum.combined(opposite.abs(), other, factor.abs()).map(Linear::tightened);
                    if next.is_some_and(|next| self.search(next, used | 1 << bit, tries, steps - 1)) {
                        return true;
                    }
                }
            }
        }
        false
    }
}
