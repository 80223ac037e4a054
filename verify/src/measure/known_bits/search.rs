//! Closes in on the best result of one case from both sides.
//!
//! Only a concrete run shows that a bit varies. Only a run of every member, a proved rule or the
//! solver shows that one is fixed. How members and splits are chosen affects what is left
//! unsettled, and nothing else.

use rand::{Rng, SeedableRng};
use soundbits_corpus::{PerInput, Random, Sampler};
use soundbits_domain::{Abstract, Word};
use soundbits_transfer::{Shape, Signature};

use soundbits_kernel::term::{self, Formula, Term};

use super::best::Best;
use crate::Value;
use crate::measure::best::Search;
use crate::rule::Runs;
use crate::{Known, Operation, Rule};

/// With no more unknown bits than this, nothing is quicker than running every member.
const FEW_BITS: u32 = 7;
/// Random members are tried until this many in a row show nothing new.
const PATIENCE: u32 = 48;

/// How hard to try.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    /// The most splits of the inputs.
    pub splits: u32,
    /// Where those fail, inputs with no more unknown bits than this have every member run.
    pub enumerated_bits: u32,
}

pub(super) struct MaskSearch<'a, N: Runs> {
    pub operation: &'a Operation,
    pub shape: Shape,
    /// Rules that are proved for the operation at this shape.
    proved: &'a [&'a Rule],
    /// The operands and then the choice. None is empty.
    pub inputs: PerInput<Known<N>>,
    pub best: Best<N>,
    pub random: Random,
}

/// The operands, and then any value for the signature's choice.
pub(super) fn with_choice<N: Runs>(signature: Signature, operands: &[Known<N>], shape: Shape) -> PerInput<Known<N>> {
    operands.iter().copied().chain(signature.choices.iter().map(|size| Known::any(size.at(shape)))).collect()
}

pub(super) fn unknown_bits<N: Runs>(inputs: &[Known<N>]) -> u32 {
    inputs.iter().map(|input| input.unknown().popcount()).sum()
}

/// Finds members that show a `best` result which a sweep has found.
pub(super) fn witnesses<N: Runs>(
    operation: &Operation,
    shape: Shape,
    operands: &[Known<N>],
    best: Known<N>,
) -> Best<N> {
    let mut search = MaskSearch::new(operation, shape, &[], with_choice(operation.signature, operands, shape));
    search.best.bound = best;
    search.settle(Extent { splits: 0, enumerated_bits: u32::MAX });
    search.best
}

impl<'a, N: Runs> MaskSearch<'a, N> {
    pub fn new(operation: &'a Operation, shape: Shape, proved: &'a [&'a Rule], inputs: PerInput<Known<N>>) -> Self {
        let width = operation.signature.result.at(shape);
        let best = Best { seen: Known::empty(width), bound: Known::any(width), witnesses: Vec::new() };
        let mut search = Self { operation, shape, proved, inputs, best, random: Random::seed_from_u64(0) };
        search.best.bound = search.bound_of(&search.inputs);
        search
    }

    /// Takes each means but the solver in turn, cheapest first, until no bit is left.
    pub fn settle(&mut self, extent: Extent) {
        let inputs = self.inputs.clone();
        let bits = unknown_bits(&inputs);
        self.try_corners(&inputs);
        if bits > FEW_BITS {
            self.try_random_members();
            if !self.proved.is_empty() {
                self.split(extent.splits);
            }
        }
        if !self.is_settled() && bits <= extent.enumerated_bits.max(FEW_BITS) {
            self.best.bound = self.try_every_member(&inputs);
        }
    }

    pub fn is_settled(&self) -> bool {
        self.best.bound.is_within(self.best.seen)
    }

    /// What the proved rules say of some of the inputs. They do not see the choice.
    pub fn bound_of(&self, inputs: &[Known<N>]) -> Known<N> {
        let operands = &inputs[..self.operation.signature.operands.len()];
        let takes = |rule: &&&Rule| {
            rule.precondition.is_none() || rule.takes(&PerInput::from_iter(operands.iter().copied().map(Value::of)))
        };
        let results = self.proved.iter().filter(takes).map(|rule| rule.apply(operands, self.shape));
        results.fold(Known::any(self.best.bound.width()), Known::meet)
    }

    /// Runs one member, and gives its result if that is defined.
    #[inline]
    pub fn try_member(&mut self, member: &[N]) -> Option<N> {
        let outcome = N::apply(self.operation, member, self.shape);
        outcome.defined.then(|| {
            self.best.note(member, outcome.value);
            outcome.value
        })
    }

    /// Runs the member of `inputs` that has the unknown bits that `fill` gives.
    pub fn try_filled(&mut self, inputs: &[Known<N>], mut fill: impl FnMut(&mut Random, usize) -> u128) {
        let member = |(index, input): (usize, &Known<N>)| {
            input.min() | input.unknown() & input.min().wide_constant(fill(&mut self.random, index))
        };
        let member: PerInput<N> = inputs.iter().enumerate().map(member).collect();
        self.try_member(&member);
    }

    /// Runs every combination of extremes, which is where long carries and overflows are.
    pub fn try_corners(&mut self, inputs: &[Known<N>]) {
        for is_signed in [false, true] {
            if self.is_settled() || is_signed && !inputs.iter().any(|input| input.unknown().is_negative()) {
                return;
            }
            for corner in 0..1 << inputs.len() {
                self.try_filled(inputs, |_, index| {
                    let sign = u128::from(is_signed) << (inputs[index].width() - 1);
                    if corner >> index & 1 == 1 { !sign } else { sign }
                });
            }
        }
    }

    fn try_random_members(&mut self) {
        let (inputs, mut in_vain) = (self.inputs.clone(), 0);
        while in_vain < PATIENCE && !self.is_settled() {
            let shown = self.best.witnesses.len();
            self.try_filled(&inputs, |random, _| random_fill::<N>(random));
            in_vain = if self.best.witnesses.len() > shown { 0 } else { in_vain + 1 };
        }
    }

    /// The best result for `inputs`, or the bound on the whole case once that is reached.
    pub fn try_every_member(&mut self, inputs: &[Known<N>]) -> Known<N> {
        let mut member: PerInput<N> = inputs.iter().map(|input| input.min()).collect();
        let mut results = Known::empty(self.best.bound.width());
        loop {
            if let Some(value) = self.try_member(&member).filter(|&value| !results.contains(value)) {
                results = results.join(Known::constant(value));
                if self.is_settled() {
                    return self.best.bound;
                }
            }
            // Counts through the unknown bits of all the inputs, as one number.
            let stops_carry = |(value, input): (&mut N, &Known<N>)| {
                *value = ((*value | input.known()) + value.one()) & input.unknown() | input.min();
                *value != input.min()
            };
            if !member.iter_mut().zip(inputs).any(stops_carry) {
                return results;
            }
        }
    }
}

impl<N: Runs> Search for MaskSearch<'_, N> {
    type Claim = Known<N>;

    fn next_claim(&self) -> Option<Known<N>> {
        (!self.is_settled()).then_some(self.best.seen)
    }

    /// Variable `n` fills the unknown bits of input `n`.
    fn escape(&self, _: usize, &claim: &Known<N>) -> Formula {
        let unsettled = self.best.bound.unknown();
        // Leaving out the bits that are settled leaves out the circuits that compute them.
        let open = Known::from_masks(claim.zeros() & unsettled, claim.ones() & unsettled);
        term::scope(|| {
            let constant = |bits: N| bits.convert::<Term>();
            let member = |(index, input): (usize, &Known<N>)| {
                Term::variable(index, input.width()) & constant(input.unknown()) | constant(input.min())
            };
            let members: PerInput<Term> = self.inputs.iter().enumerate().map(member).collect();
            let outcome = self.operation.apply_symbolic(&members, self.shape);
            let is_old = (outcome.value & constant(open.known())).equals(constant(open.ones()));
            Formula::of(if claim.is_empty() { outcome.defined } else { outcome.defined & !is_old })
        })
    }

    fn replay(&mut self, _: usize, value: &dyn Fn(usize) -> u128, claim: &Known<N>) -> bool {
        self.try_filled(&self.inputs.clone(), |_, index| value(index));
        !self.best.seen.is_within(*claim)
    }

    fn accept(&mut self, claim: Known<N>) {
        self.best.bound = claim;
    }
}

/// Half are uniform. The others are small or nearly all ones, as a shift amount or a factor that
/// does not overflow must be.
pub(super) fn random_fill<N: Runs>(random: &mut Random) -> u128 {
    let (bits, style) = (Sampler::Uniform.value(N::WIDEST, random).unsigned(), random.next_u64() as u32);
    match style / N::WIDEST % 4 {
        0 => bits >> (style % N::WIDEST),
        1 => !(bits >> (style % N::WIDEST)),
        _ => bits,
    }
}

#[cfg(test)]
mod tests {
    use soundbits_corpus::Cases;
    use soundbits_domain::Bits128;

    use super::*;

    /// Runs `means` from a bare start, and checks its bounds against every member's result. Gives
    /// the share of cases that it settled.
    fn settled_share(width: u32, samples: u64, means: impl Fn(&mut MaskSearch<Bits128>)) -> f64 {
        let (mut cases, mut settled) = (0, 0);
        for rule in Rule::known_bits() {
            let (operation, signature, proved) = (&rule.operation, rule.operation.signature, [&rule]);
            for (shape, index) in signature.shapes(width).take(1).flat_map(|it| (0..samples).map(move |at| (it, at))) {
                // Some of these have no defined result.
                let case = Cases { sampler: Sampler::Uniform, signature, shape, seed: 0 }.get(index, |_| true).unwrap();
                let inputs = with_choice(signature, &case.operands, shape);
                let truth = MaskSearch::new(operation, shape, &[], inputs.clone()).try_every_member(&inputs);
                let mut search = MaskSearch::new(operation, shape, &proved, inputs);
                means(&mut search);
                let Best { seen, bound, .. } = search.best;
                assert!(seen.is_within(truth) && truth.is_within(bound), "{} {:?}", rule.name, case.operands);
                (cases, settled) = (cases + 1, settled + u32::from(search.is_settled()));
            }
        }
        f64::from(settled) / f64::from(cases)
    }

    #[test]
    fn splitting_gives_true_bounds_however_soon_it_stops() {
        let shares = [1, 3, 100_000].map(|splits| settled_share(14, 100, |search| search.split(splits)));
        assert!(shares[0] < shares[1] && shares[1] < shares[2] && shares[2] > 0.99, "{shares:?}");
    }

    #[test]
    fn the_solver_gives_true_bounds_however_soon_it_stops() {
        let shares = [1, 10_000_000].map(|budget| settled_share(6, 2, |search| search.close_in(u32::MAX, budget)));
        assert!(shares[0] < 0.5 && shares[1] == 1.0, "{shares:?}");
    }
}
