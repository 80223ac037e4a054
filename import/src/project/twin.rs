//! The shipped domain that says the same as a state. A rule on such states can be measured as ours are, and set against them.

use std::fmt;

use soundbits_domain::kind::{POSITIVE, minus};
use soundbits_domain::{
    Bits128, Boolean, FastMath, FloatClass, FloatClassDomain, FloatMode, FloatModeDomain, Kinds, KnownBits,
    KnownBitsDomain, Operand, Packed, Range, RangeDomain, Word,
};
use soundbits_kernel::term::{Prop, Term};
use soundbits_verify::rule::Precondition;
use soundbits_verify::rule::value::{AnyDomain, domain};

use super::estimate::Estimate;
use super::fact::Kind;
use super::state::{Evaluate, State};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Twin {
    KnownBits,
    Range,
    FloatClass,
    FloatMode,
}

impl Twin {
    /// The one that the facts suit. The state's invariants may still rule out some of its elements.
    pub fn of(state: &State) -> Option<Self> {
        let is_whole = state.facts.iter().all(|fact| fact.bits == state.width);
        let is_tight = state.fits || state.fields.iter().all(|field| field.width == state.width);
        (is_whole && state.is_explained()).then_some(())?;
        match Vec::from_iter(state.facts.iter().map(|fact| fact.kind))[..] {
            [kind] if kind.is_known_bits() && kind != Kind::May && is_tight => Some(Self::KnownBits),
            // Our ranges may be empty.
            [Kind::HalfOpen] if state.may_be_empty && is_tight => Some(Self::Range),
            [Kind::FloatClass, Kind::Sign] | [Kind::Sign, Kind::FloatClass] => Some(Self::FloatClass),
            [Kind::Denormals] => Some(Self::FloatMode),
            _ => None,
        }
    }

    pub fn domain(self) -> AnyDomain {
        match self {
            Self::KnownBits => domain::<KnownBitsDomain>(),
            Self::Range => domain::<RangeDomain>(),
            Self::FloatClass => domain::<FloatClassDomain>(),
            Self::FloatMode => domain::<FloatModeDomain>(),
        }
    }

    /// The words of the state that has the members of `element`. A mode must have [no flags](NoFlags).
    pub fn encode<W: Word>(self, state: &State, element: &Packed<W>) -> Vec<W> {
        let mut words = Vec::from_iter(state.fields.iter().map(|it| it.width).chain([1]).map(|it| W::new(it, 0)));
        for fact in &state.facts {
            let classes = || FloatClass::unpack(element);
            match fact.kind {
                Kind::HalfOpen => {
                    let range = Range::unpack(element);
                    let (first, end) = (range.first(), range.last() + range.last().one());
                    let ends = [first, end].map(|it| range.is_full().select(it.all_ones(), it));
                    fact.set(&mut words, ends.map(|it| range.is_empty().select(it.zero(), it)));
                }
                Kind::FloatClass => fact.set(&mut words, [classes().classes(); 2]),
                Kind::Sign => {
                    fact.set(
                        &mut words,
                        [minus(POSITIVE), POSITIVE].map(|it| W::from_bool(!classes().kinds().has(it))),
                    );
                }
                Kind::Denormals => fact.set(&mut words, [2, 0].map(|place| element.words[0].extract(place, 2))),
                _ => fact.set_known_bits(&mut words, KnownBits::unpack(element)),
            }
        }
        words
    }

    /// The element that has the members of the state with these `words`.
    pub fn decode<W: Evaluate>(self, state: &State, words: &[W]) -> Packed<W> {
        let is_plain = state.invariants.is_empty() && state.fields.iter().all(|field| field.width == state.width);
        let is_well_formed = || state.is_well_formed(words);
        match (self, state.facts[0].estimate(words)) {
            (Self::KnownBits, Estimate::Bits(bits)) if is_plain => bits.pack(),
            (Self::KnownBits, Estimate::Bits(bits)) => bits.only_if(is_well_formed()).pack(),
            (Self::Range, Estimate::Arc(range)) => {
                let has_members = state.facts[0].holds(words, range.first()) & is_well_formed();
                has_members.select(range, Range::empty(state.width)).pack()
            }
            _ => {
                let kinds = state.facts.iter().map(|fact| match fact.estimate(words) {
                    Estimate::Classes(classes) => classes.kinds().0,
                    Estimate::Bits(sign) => {
                        let [clear, set] = [sign.ones(), sign.zeros()].map(|known| known.is_zero());
                        (Kinds::new(POSITIVE).only_if(clear) | Kinds::new(minus(POSITIVE)).only_if(set)).0
                    }
                    _ => unreachable!("no rule gives a mode"),
                });
                let kinds = Kinds(kinds.reduce(|all, next| all & next).expect("it has two facts"));
                FloatClass::new(state.width, kinds.only_if(is_well_formed())).pack()
            }
        }
    }
}

/// The mode at this position has no fast-math flag. A project's has none, so none may count against its rule.
pub struct NoFlags(pub usize);

impl NoFlags {
    fn allows<W: Word>(&self, operands: &[Packed<W>]) -> W::Bool {
        let mode = FloatMode::unpack(&operands[self.0]);
        !(mode.has(FastMath::Nnan) | mode.has(FastMath::Ninf) | mode.has(FastMath::Nsz))
    }
}

impl Precondition for NoFlags {
    fn holds(&self, operands: &[Packed<Bits128>]) -> bool {
        self.allows(operands)
    }

    fn as_term(&self, operands: &[Packed<Term>]) -> Prop {
        self.allows(operands)
    }

    fn constant(&self) -> Option<(usize, u64)> {
        None
    }
}

impl fmt::Display for NoFlags {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("the mode has no fast-math flag")
    }
}
