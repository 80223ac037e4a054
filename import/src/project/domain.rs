//! A project's state as a domain, for the prover and the measuring code.

use std::fmt;
use std::sync::OnceLock;

use itertools::Itertools;
use soundbits_domain::{
    Bits128, Denormals, Domain as _, FloatClass, FloatClassDomain, KnownBits, Native, Packed, Run, Word, float, text,
};
use soundbits_kernel::term::{Prop, Term};
use soundbits_verify::rule::value::{AnyDomain, Methods};
use soundbits_verify::{Known, Value};

use super::estimate::{Estimate, MILLIBITS};
use super::fact::{Fact, Kind, Number};
use super::state::{State, all};

/// A seed is fitted to each fact in turn, so many times over.
const PASSES: usize = 3;
/// With more bits in all its fields, a state's elements are not listed.
const MOST_LISTED_BITS: u32 = 16;

/// A state that lasts as long as the program, as a domain must.
pub struct Domain {
    pub state: &'static State,
    own: OnceLock<AnyDomain>,
    parts: OnceLock<Vec<(String, AnyDomain)>>,
}

impl Domain {
    pub fn of(state: &'static State) -> &'static Self {
        let domain: &Self = Box::leak(Box::new(Self { state, own: OnceLock::new(), parts: OnceLock::new() }));
        domain.own.get_or_init(|| domain);
        domain
    }

    /// See [`State::parts`].
    pub fn parts(&self) -> &[(String, AnyDomain)] {
        self.parts.get_or_init(|| self.state.parts().map(|(label, part)| (label, Self::of(part) as _)).collect())
    }

    pub fn value(&self, words: &[Bits128]) -> Value {
        let packed = Packed { words: words.iter().copied().collect(), width: self.state.width, witness: None };
        Value { domain: *self.own.get().expect("it is set at once"), packed }
    }

    fn zeros(&self) -> Vec<Bits128> {
        self.word_widths(0).into_iter().map(|width| Bits128::new(width, 0)).collect()
    }

    fn around(&self, mut words: Vec<Bits128>, values: &[Bits128]) -> Value {
        self.state.facts.iter().for_each(|fact| fact.cover(&mut words, values));
        self.value(&words)
    }

    fn compare<W: Word>(&self, a: &[W], b: &[W], order: fn(Estimate<W>, Estimate<W>) -> W::Bool) -> W::Bool {
        let says_as_much = match self.state.is_explained() {
            true => all(self.state.facts.iter().map(|fact| order(fact.estimate(a), fact.estimate(b)))),
            false => all(a.iter().zip(b).map(|(&a, &b)| a.equals(b))),
        };
        self.state.is_void(a) | !self.state.is_void(b) & says_as_much
    }

    fn is_in_bits(&self) -> bool {
        self.state
            .facts
            .iter()
            .all(|fact| fact.kind.is_known_bits() || matches!(fact.kind, Kind::Sign | Kind::FloatClass))
    }

    fn fact_of(&self, field: usize) -> Option<&Fact> {
        self.state.facts.iter().find(|fact| fact.fields.iter().any(|it| it.0 == field))
    }

    fn field_text(&self, words: &[Bits128], at: usize) -> String {
        let (field, word) = (&self.state.fields[at], words[at]);
        let number = match self.fact_of(at).map(|fact| fact.kind) {
            Some(kind) if kind.is_masks() && kind != Kind::Equal => format!("{:#x}", word.unsigned()),
            Some(Kind::FloatClass) if word.unsigned() != 0 && word.unsigned() >> float::CLASS_COUNT == 0 => {
                FloatClass::from_test(self.state.width, word.trunc(float::CLASS_COUNT)).names().join("+")
            }
            Some(Kind::Denormals) if let Some(named) = Denormals::NAMED.get(word.unsigned() as usize) => named.1.into(),
            _ if field.is_signed => word.signed().to_string(),
            _ => word.unsigned().to_string(),
        };
        if field.name.is_empty() { number } else { format!("{}={number}", field.name) }
    }

    /// Reads a number, or the names that [`Self::field_text`] writes.
    fn field_value(&self, text: &str, at: usize) -> Result<Bits128, String> {
        let (width, is_a_name) = (self.state.fields[at].width, text.starts_with(char::is_alphabetic));
        match self.fact_of(at).map(|fact| fact.kind) {
            Some(Kind::FloatClass) if is_a_name => {
                let whole = format!("{}:f{}", text.replace('+', ","), self.state.width);
                Ok(FloatClassDomain::parse(&whole).map_err(|cause| cause.to_string())?.classes().zext(width))
            }
            Some(Kind::Denormals) if let Some(named) = Denormals::NAMED.iter().find(|it| it.1 == text) => {
                Ok(Bits128::new(width, named.0 as u64))
            }
            _ => text::number(text, width).map_err(|cause| cause.to_string()),
        }
    }

    /// Whether a fact plainly has no member. Several may have none in common all the same.
    fn is_plainly_empty(&self, words: &[Bits128]) -> bool {
        let is_flagged =
            self.state.facts.iter().any(|fact| fact.kind == Kind::Empty && !words[fact.fields[0].0].is_zero());
        let has_none =
            |fact: &Fact| !fact.holds(words, fact.nearest(words, fact.field(words, 0).resized(self.state.width)));
        let mut facts = self.state.facts.iter().filter(|fact| fact.kind != Kind::Stride);
        !is_flagged && !self.state.may_be_empty && facts.any(has_none)
    }
}

impl Methods for Domain {
    fn name(&self) -> &'static str {
        self.state.name
    }

    fn type_name(&self) -> &'static str {
        self.state.layout
    }

    fn unit(&self) -> &'static str {
        match self.state.facts.iter().any(|fact| fact.kind == Kind::FloatClass) {
            _ if !self.is_in_bits() => "millibits",
            true => "facts",
            false => "bits",
        }
    }

    fn word_widths(&self, _: u32) -> Vec<u32> {
        self.state.fields.iter().map(|field| field.width).chain([1]).collect()
    }

    fn contains(&self, element: &Packed<Bits128>, value: Bits128) -> bool {
        self.state.has_member(&element.words, value)
    }

    fn contains_symbolic(&self, element: &Packed<Term>, value: Term) -> Prop {
        self.state.has_member(&element.words, value)
    }

    fn admits(&self, result: &Packed<Bits128>, run: Run) -> bool {
        self.contains(result, run.value)
    }

    fn admits_symbolic(&self, result: &Packed<Term>, _: &[Term], value: Term) -> Prop {
        self.contains_symbolic(result, value)
    }

    fn is_taken(&self, element: &Packed<Bits128>, witness: Bits128) -> bool {
        self.state.is_given(&element.words, witness)
    }

    fn is_taken_symbolic(&self, element: &Packed<Term>, witness: Term) -> Option<Prop> {
        Some(self.state.is_given(&element.words, witness))
    }

    fn is_as_precise(&self, a: &Packed<Bits128>, b: &Packed<Bits128>) -> bool {
        self.state.is_void(&a.words)
            || !self.state.is_void(&b.words) && self.compare(&a.words, &b.words, Estimate::is_as_precise)
    }

    fn is_as_precise_symbolic(&self, a: &Packed<Term>, b: &Packed<Term>) -> Prop {
        self.compare(&a.words, &b.words, Estimate::is_as_precise)
    }

    fn is_within(&self, a: &Packed<Bits128>, b: &Packed<Bits128>) -> bool {
        self.compare(&a.words, &b.words, Estimate::is_within)
    }

    /// Equal words are too strict an order to be monotone in.
    fn is_within_symbolic(&self, a: &Packed<Term>, b: &Packed<Term>) -> Option<Prop> {
        self.state.is_explained().then(|| self.compare(&a.words, &b.words, Estimate::is_within))
    }

    fn score(&self, element: &Packed<Bits128>) -> u32 {
        let millibits: u32 = self.state.facts.iter().map(|fact| fact.estimate(&element.words).millibits()).sum();
        if self.is_in_bits() { millibits / MILLIBITS } else { millibits }
    }

    fn shortfall(&self, result: &Packed<Bits128>, best: &Packed<Bits128>) -> u32 {
        self.score(best).saturating_sub(self.score(result))
    }

    fn cover(&self, runs: &[Run]) -> Value {
        self.around(self.zeros(), &runs.iter().map(|run| run.value).collect_vec())
    }

    fn holding(&self, _: Known<Bits128>) -> Option<Value> {
        None
    }

    /// Each step takes the member towards zero, or a field towards what it would be for that member alone.
    fn simpler(&self, element: &Packed<Bits128>, member: Bits128) -> Vec<(Bits128, Value)> {
        let alone = |member| self.around(self.zeros(), &[member]);
        let (tightest, mut steps) = (alone(member), Vec::new());
        steps.extend((tightest.packed != *element).then(|| (member, tightest.clone())));
        steps.extend(member.smaller().flat_map(|it| [(it, alone(it)), (it, self.value(&element.words))]));
        for (at, (&now, &goal)) in element.words.iter().zip(&tightest.packed.words).enumerate() {
            let highs = [0, 1, 2, 4, 8, 16, 32].map(|low: u32| (now ^ goal) >> low << low);
            for changed in highs.into_iter().filter(|changed| !changed.is_zero()).dedup() {
                let mut words = element.words.clone();
                words[at] = now ^ changed;
                steps.push((member, self.value(&words)));
            }
        }
        steps
    }

    fn wrong_bit(&self, _: &Packed<Bits128>, _: Bits128) -> Option<u32> {
        None
    }

    fn broken_facts(&self, element: &Packed<Bits128>, value: Bits128) -> Vec<String> {
        let (state, words) = (self.state, &element.words);
        let fields = |fields: Vec<usize>| fields.into_iter().map(|at| self.field_text(words, at)).join(", ");
        let wrong =
            state.facts.iter().map(|fact| (fact, fact.wrong_fields(words, value))).filter(|it| !it.1.is_empty());
        let mut broken = wrong.map(|(fact, wrong)| format!("{} ({})", state.label(fact), fields(wrong))).collect_vec();
        if broken.is_empty() && !state.is_void(words) && !state.has_member(words, value) {
            let fits = !state.fits || state.facts.iter().all(|fact| fact.fits(words));
            broken.push(
                if !fits {
                    "`fits`"
                } else if state.is_well_formed(words) {
                    "`contains`"
                } else {
                    "the invariant"
                }
                .into(),
            );
        }
        broken
    }

    fn hint(&self, operand: &Packed<Bits128>) -> Option<String> {
        let (state, words) = (self.state, &operand.words);
        let fact = state.facts.iter().find(|fact| !fact.fits(words))?;
        let fields = fact.fields.iter().map(|field| self.field_text(words, field.0)).join(", ");
        Some(format!("an operand has {fields}, past {} bits. If none can, give its state `fits = true`", fact.bits))
    }

    fn known_bits(&self, element: &Packed<Term>) -> Option<KnownBits<Term>> {
        let whole = self.state.facts.iter().filter(|fact| fact.bits == self.state.width && fact.kind.is_known_bits());
        whole
            .map(|fact| fact.estimate(&element.words))
            .find_map(|it| if let Estimate::Bits(bits) = it { Some(bits) } else { None })
    }

    fn all(&self, width: u32) -> Box<dyn Iterator<Item = Value>> {
        let ranges = self.state.fields.iter().enumerate().map(|(at, field)| {
            let fact = self.fact_of(at).filter(|fact| self.state.fits && fact.bits < field.width);
            let is_narrowed = |fact: &&Fact| {
                fact.kind.is_masks() || fact.kind.is_arc() || fact.fields.len() == 2 && fact.kind != Kind::Stride
            };
            fact.filter(is_narrowed).map_or((field.width, false), |fact| (fact.bits, fact.is_signed()))
        });
        let ranges = ranges.collect_vec();
        if ranges.iter().map(|range| range.0).sum::<u32>().max(width) > MOST_LISTED_BITS {
            return Box::new(std::iter::empty());
        }
        let each =
            ranges.into_iter().chain([(0, false)]).zip(self.word_widths(width)).map(|((bits, is_signed), wide)| {
                (0..1 << bits).map(move |it| Number { word: Bits128::new(bits.max(1), it), is_signed }.resized(wide))
            });
        let (state, own) = (self.state, self.value(&self.zeros()));
        let has_member =
            move |words: &Vec<Bits128>| (0..1 << width).any(|it| state.has_member(words, Bits128::new(width, it)));
        Box::new(each.multi_cartesian_product().filter(has_member).map(move |words| Value {
            packed: Packed { words: words.into_iter().collect(), ..own.packed.clone() },
            ..own.clone()
        }))
    }

    /// The cover of a few values, which are near each other, alike in most bits, or unrelated.
    fn sample(&self, draw: &mut dyn FnMut() -> Bits128) -> Value {
        let mut toss = |sides: u64| {
            (0..4).fold(0u64, |all, _| all.wrapping_mul(31).wrapping_add(draw().unsigned() as u64)) % 1009 % sides
        };
        let (count, kinds) = (1 + toss(4) as usize, [(); 3].map(|()| toss(3)));
        let fills = self.state.fields.iter().map(|_| toss(3)).chain([0]).collect_vec();
        let first = draw();
        let others = kinds.map(|kind| [first + draw(), first ^ draw() & draw(), draw()][kind as usize]);
        // No fact says what the other fields should be.
        let unexplained = self
            .zeros()
            .into_iter()
            .zip(fills)
            .map(|(zero, fill)| zero.wide_constant([first.zero(), first, draw()][fill as usize].unsigned()));
        self.around(unexplained.collect(), &[&[first][..], &others].concat()[..count])
    }

    /// The seed, once it is fitted to each fact, or else a field that is a member, as a bound often is.
    fn member(&self, element: &Packed<Bits128>, seed: Bits128) -> Option<Bits128> {
        let (words, facts) = (&element.words, &self.state.facts);
        let fit = |&seed: &Bits128| Some(facts.iter().fold(seed, |seed, fact| fact.nearest(words, seed)));
        let own = words
            .iter()
            .map(|word| seed.wide_constant(word.unsigned()))
            .cycle()
            .skip(seed.unsigned() as usize % words.len());
        std::iter::successors(Some(seed), fit)
            .take(1 + PASSES)
            .chain(own.take(words.len()))
            .find(|&it| self.contains(element, it))
    }

    fn empty(&self, _: u32) -> Option<Value> {
        let mut words = self.zeros();
        words[self.state.fields.len()] = Bits128::new(1, 1);
        Some(self.value(&words))
    }

    fn parse(&self, text: &str) -> Result<Value, String> {
        let (fields, own_width) = (&self.state.fields, self.state.width);
        let (body, width) = if text.contains(":i") { text::split_width(text)? } else { (text, own_width) };
        if width != own_width {
            return Err(format!("its width is {own_width}"));
        }
        let (mut words, given) =
            (self.zeros(), body.split(',').map(|it| it.split_once('=').unwrap_or(("", it))).collect_vec());
        let usage = || format!("write it as in {}", self.value(&self.zeros()));
        for (at, (field, word)) in fields.iter().zip(&mut words).enumerate() {
            let (_, number) =
                given.iter().find(|it| it.0 == field.name && given.len() == fields.len()).ok_or_else(usage)?;
            *word = self.field_value(number, at).map_err(|cause| format!("{cause}, in {}={number}", field.name))?;
        }
        match () {
            () if self.is_plainly_empty(&words) => Err("it has no member".into()),
            () if !self.state.is_well_formed(&words) => Err("it breaks the state's invariant".into()),
            () => Ok(self.value(&words)),
        }
    }

    fn write(&self, element: &Packed<Bits128>, out: &mut fmt::Formatter) -> fmt::Result {
        if self.state.is_void(&element.words) {
            return out.write_str("empty");
        }
        let shown = (0..self.state.fields.len()).filter(|&at| !self.state.is_part || self.fact_of(at).is_some());
        write!(out, "{}:i{}", shown.map(|at| self.field_text(&element.words, at)).format(","), self.state.width)
    }
}
