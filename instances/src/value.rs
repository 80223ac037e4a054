//! Domains and their values, with the domain chosen at run time.

use std::fmt;
use std::marker::PhantomData;

use arrayvec::ArrayVec;
use soundbits_domain::{
    Bits, Bits128, Domain, Element, KnownBits, KnownBitsDomain, MAX_WORDS, Native, Operand, Packed, Run, Word,
};

use soundbits_kernel::term::{Prop, Term};

/// Native known bits.
pub type Known<N = Bits> = KnownBits<N>;

/// The words of one native element.
pub type Words<N> = ArrayVec<N, MAX_WORDS>;

/// A [`Domain`].
pub type AnyDomain = &'static dyn Methods;

/// The domain `D`.
pub fn domain<D: Domain>() -> AnyDomain {
    &PhantomData::<fn() -> D>
}

/// The methods of [`Domain`], which describes them, on packed elements.
#[expect(missing_docs, reason = "each is described in `Domain`")]
pub trait Methods: Sync {
    fn name(&self) -> &'static str;
    /// The Rust type, which tells two domains of one name apart.
    fn type_name(&self) -> &'static str;
    fn unit(&self) -> &'static str;
    fn word_widths(&self, width: u32) -> Vec<u32>;
    fn contains(&self, element: &Packed<Bits128>, value: Bits128) -> bool;
    fn contains_symbolic(&self, element: &Packed<Term>, value: Term) -> Prop;
    fn admits(&self, result: &Packed<Bits128>, run: Run) -> bool;
    fn admits_symbolic(&self, result: &Packed<Term>, inputs: &[Term], value: Term) -> Prop;
    fn is_as_precise(&self, a: &Packed<Bits128>, b: &Packed<Bits128>) -> bool;
    fn is_as_precise_symbolic(&self, a: &Packed<Term>, b: &Packed<Term>) -> Prop;
    fn score(&self, element: &Packed<Bits128>) -> u32;
    fn shortfall(&self, result: &Packed<Bits128>, best: &Packed<Bits128>) -> u32;
    fn cover(&self, runs: &[Run]) -> Value;
    fn holding(&self, bits: Known<Bits128>) -> Option<Value>;
    fn simpler(&self, element: &Packed<Bits128>, member: Bits128) -> Vec<(Bits128, Value)>;
    fn wrong_bit(&self, element: &Packed<Bits128>, value: Bits128) -> Option<u32>;
    fn all(&self, width: u32) -> Box<dyn Iterator<Item = Value>>;
    fn sample(&self, draw: &mut dyn FnMut() -> Bits128) -> Value;
    fn member(&self, element: &Packed<Bits128>, seed: Bits128) -> Option<Bits128>;
    fn empty(&self, width: u32) -> Option<Value>;
    fn parse(&self, text: &str) -> Result<Value, String>;
    fn write(&self, element: &Packed<Bits128>, out: &mut fmt::Formatter) -> fmt::Result;

    fn is_within(&self, a: &Packed<Bits128>, b: &Packed<Bits128>) -> bool {
        self.is_as_precise(a, b)
    }

    /// With none, the domain cannot tell.
    fn is_within_symbolic(&self, _a: &Packed<Term>, _b: &Packed<Term>) -> Option<Prop> {
        None
    }

    fn meet(&self, _a: &Packed<Bits128>, _b: &Packed<Bits128>) -> Option<Packed<Bits128>> {
        None
    }

    fn meet_symbolic(&self, _a: &Packed<Term>, _b: &Packed<Term>) -> Option<Packed<Term>> {
        None
    }

    fn hull(&self, _elements: &mut dyn Iterator<Item = &Packed<Bits128>>) -> Option<Value> {
        None
    }

    fn halves(&self, _element: &Packed<Bits128>) -> Option<[Value; 2]> {
        None
    }

    fn run_in_words(&self, _run: Run) -> Option<String> {
        None
    }

    /// Whether a program may be given `element`, where `witness` is any word. That it is a member shows that there is one.
    fn is_taken(&self, _element: &Packed<Bits128>, _witness: Bits128) -> bool {
        true
    }

    /// The same as a term, unless every element may. Natively, a rule keeps the empty one away.
    fn is_taken_symbolic(&self, element: &Packed<Term>, _witness: Term) -> Option<Prop> {
        Some(!self.is_as_precise_symbolic(element, &self.empty(element.width)?.as_terms()))
    }

    /// The known bits that are part of `element`, if it has such a part. It is a hint.
    fn known_bits(&self, element: &Packed<Term>) -> Option<KnownBits<Term>> {
        (self.name() == KnownBitsDomain::NAME).then(|| KnownBits::unpack(element))
    }

    /// Which of its facts keep `value` from being a member, in words, if it has several.
    fn broken_facts(&self, _element: &Packed<Bits128>, _value: Bits128) -> Vec<String> {
        Vec::new()
    }

    /// How to rule out this operand of a counterexample, if its user may well have meant to.
    fn hint(&self, _operand: &Packed<Bits128>) -> Option<String> {
        None
    }
}

impl dyn Methods {
    /// The [cover](Methods::cover) of some words, of which there is at least one.
    pub fn covering(&self, members: &[Bits128]) -> Value {
        self.cover(&Vec::from_iter(members.iter().map(|&value| Run { inputs: &[], value })))
    }

    /// An element over values of `width` bits, with each word made by `word(its width)`.
    pub fn fill<W: Word>(&self, width: u32, word: impl FnMut(u32) -> W) -> Packed<W> {
        Packed { words: self.word_widths(width).into_iter().map(word).collect(), width, witness: None }
    }
}

impl<D: Domain> Methods for PhantomData<fn() -> D> {
    fn name(&self) -> &'static str {
        D::NAME
    }

    fn type_name(&self) -> &'static str {
        std::any::type_name::<D>()
    }

    fn unit(&self) -> &'static str {
        D::UNIT
    }

    fn word_widths(&self, width: u32) -> Vec<u32> {
        D::words(width, |width| Bits128::new(width, 0)).as_ref().iter().map(|word| word.width()).collect()
    }

    fn contains(&self, element: &Packed<Bits128>, value: Bits128) -> bool {
        D::contains(Element::unpack(element), value)
    }

    fn contains_symbolic(&self, element: &Packed<Term>, value: Term) -> Prop {
        D::contains(Element::unpack(element), value)
    }

    fn admits(&self, result: &Packed<Bits128>, run: Run) -> bool {
        D::admits(Element::unpack(result), run.inputs, run.value)
    }

    fn admits_symbolic(&self, result: &Packed<Term>, inputs: &[Term], value: Term) -> Prop {
        D::admits(Element::unpack(result), inputs, value)
    }

    fn is_as_precise(&self, a: &Packed<Bits128>, b: &Packed<Bits128>) -> bool {
        D::is_as_precise(Element::unpack(a), Element::unpack(b))
    }

    fn is_as_precise_symbolic(&self, a: &Packed<Term>, b: &Packed<Term>) -> Prop {
        D::is_as_precise(Element::unpack(a), Element::unpack(b))
    }

    fn is_within(&self, a: &Packed<Bits128>, b: &Packed<Bits128>) -> bool {
        D::is_within(Element::unpack(a), Element::unpack(b))
    }

    fn is_within_symbolic(&self, a: &Packed<Term>, b: &Packed<Term>) -> Option<Prop> {
        Some(D::is_within(Element::unpack(a), Element::unpack(b)))
    }

    fn meet(&self, a: &Packed<Bits128>, b: &Packed<Bits128>) -> Option<Packed<Bits128>> {
        D::meet(Element::unpack(a), Element::unpack(b)).map(Operand::pack)
    }

    fn meet_symbolic(&self, a: &Packed<Term>, b: &Packed<Term>) -> Option<Packed<Term>> {
        D::meet(Element::unpack(a), Element::unpack(b)).map(Operand::pack)
    }

    fn hull(&self, elements: &mut dyn Iterator<Item = &Packed<Bits128>>) -> Option<Value> {
        let mut elements = Vec::from_iter(elements.map(Element::unpack));
        (!elements.is_empty()).then(|| D::hull(&mut elements).map(Value::of))?
    }

    fn halves(&self, element: &Packed<Bits128>) -> Option<[Value; 2]> {
        Some(D::halves(Element::unpack(element))?.map(Value::of))
    }

    fn run_in_words(&self, run: Run) -> Option<String> {
        let mut words = String::new();
        D::write_run(run, &mut words)?.ok().map(|()| words)
    }

    fn score(&self, element: &Packed<Bits128>) -> u32 {
        D::score(Element::unpack(element))
    }

    fn shortfall(&self, result: &Packed<Bits128>, best: &Packed<Bits128>) -> u32 {
        D::shortfall(Element::unpack(result), Element::unpack(best))
    }

    fn cover(&self, runs: &[Run]) -> Value {
        Value::of(D::cover(runs))
    }

    fn holding(&self, bits: Known<Bits128>) -> Option<Value> {
        D::from_known_bits(bits).map(Value::of)
    }

    fn simpler(&self, element: &Packed<Bits128>, member: Bits128) -> Vec<(Bits128, Value)> {
        let mut pairs = Vec::new();
        D::simpler(Element::unpack(element), member, &mut |member, element| pairs.push((member, Value::of(element))));
        pairs
    }

    fn wrong_bit(&self, element: &Packed<Bits128>, value: Bits128) -> Option<u32> {
        D::wrong_bit(Element::unpack(element), value)
    }

    fn all(&self, width: u32) -> Box<dyn Iterator<Item = Value>> {
        Box::new(D::all(width).map(Value::of))
    }

    fn sample(&self, draw: &mut dyn FnMut() -> Bits128) -> Value {
        Value::of(D::sample(draw))
    }

    fn member(&self, element: &Packed<Bits128>, seed: Bits128) -> Option<Bits128> {
        D::member(Element::unpack(element), seed)
    }

    fn empty(&self, width: u32) -> Option<Value> {
        D::empty(width).map(Value::of)
    }

    fn parse(&self, text: &str) -> Result<Value, String> {
        D::parse(text).map(Value::of).map_err(|error| error.to_string())
    }

    fn write(&self, element: &Packed<Bits128>, out: &mut fmt::Formatter) -> fmt::Result {
        D::write(Element::unpack(element), out)
    }
}

/// A native value of any domain.
#[derive(Clone)]
pub struct Value {
    /// Its domain.
    pub domain: AnyDomain,
    /// Its words.
    pub packed: Packed<Bits128>,
}

impl Value {
    /// The same value.
    pub fn of<N: Native, T: Operand<N>>(typed: T) -> Self {
        Self { domain: domain::<T::Domain>(), packed: typed.into_element().convert().pack() }
    }

    /// The same value, if it is of that type's domain and its words have room.
    pub fn typed<N: Native, T: Operand<N>>(&self) -> Option<T> {
        let fits = self.domain.name() == T::Domain::NAME && self.packed.words.iter().all(|it| it.width() <= N::WIDEST);
        fits.then(|| T::from_element(Element::unpack(&self.packed).convert()))
    }

    /// The same value, made of literals.
    pub fn as_terms(&self) -> Packed<Term> {
        self.packed.convert()
    }

    /// The width of its members.
    pub fn width(&self) -> u32 {
        self.packed.width
    }

    /// Whether `value` is a member.
    pub fn contains(&self, value: Bits128) -> bool {
        self.domain.contains(&self.packed, value)
    }

    /// Whether, as a rule's result, it is right for `run`.
    pub fn admits(&self, run: Run) -> bool {
        self.domain.admits(&self.packed, run)
    }

    /// Whether it says at least as much as `other`, by its domain's measure.
    pub fn is_as_precise(&self, other: &Self) -> bool {
        self.domain.is_as_precise(&self.packed, &other.packed)
    }

    /// Whether `other` has all its members.
    pub fn is_within(&self, other: &Self) -> bool {
        self.domain.is_within(&self.packed, &other.packed)
    }

    /// How much it says, in its domain's unit.
    pub fn score(&self) -> u32 {
        self.domain.score(&self.packed)
    }

    /// A member that `seed` picks, if it picks one.
    pub fn member(&self, seed: Bits128) -> Option<Bits128> {
        self.domain.member(&self.packed, seed)
    }

    /// Whether it is its domain's element with no member.
    pub fn is_empty(&self) -> bool {
        self.domain.empty(self.width()).is_some_and(|empty| self.is_as_precise(&empty))
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.domain.name() == other.domain.name() && self.packed == other.packed
    }
}

impl Eq for Value {}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.domain.write(&self.packed, out)
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "\"{self}\"")
    }
}
