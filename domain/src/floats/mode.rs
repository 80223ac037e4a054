//! How an instruction treats its floats: its fast-math flags, and what becomes of denormals.

use core::fmt;

use crate::{Abstract, Bits128, Domain, Element, Native, Run, Word};

/// The domain of [`FloatMode`].
pub struct FloatModeDomain;

/// Some flags, and a treatment of denormal results and of denormal operands. A member is a word like the element's own,
/// in which neither is [`Dynamic`](Denormals::Dynamic).
///
/// Written as in LLVM, with the flags first: `ieee`, or `nnan,nsz,preserve-sign,dynamic`. One treatment stands for both.
pub type FloatMode<W> = Element<FloatModeDomain, W>;

/// What becomes of a denormal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Denormals {
    /// It stays.
    Ieee,
    /// It is a zero of its own sign.
    PreserveSign,
    /// It is positive zero.
    PositiveZero,
    /// Any one of the others, as the processor is set.
    Dynamic,
}

impl Denormals {
    /// Each with its name in LLVM.
    pub const NAMED: [(Self, &str); 4] = [
        (Self::Ieee, "ieee"),
        (Self::PreserveSign, "preserve-sign"),
        (Self::PositiveZero, "positive-zero"),
        (Self::Dynamic, "dynamic"),
    ];

    /// Reads the value of LLVM's `denormal-fp-math`: the treatment of results, and then that of operands.
    pub fn pair(text: &str) -> Option<[Self; 2]> {
        let (output, input) = text.split_once(',').unwrap_or((text, text));
        let find = |name| Self::NAMED.into_iter().find(|it| it.1 == name).map(|it| it.0);
        Some([find(output)?, find(input)?])
    }
}

/// A fast-math flag that speaks of values. Each is the place of its bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FastMath {
    /// A NaN, as an operand or as the result, gives poison.
    Nnan = 4,
    /// So does an infinity.
    Ninf,
    /// A zero, as an operand or as the result, may be taken for the other one.
    Nsz,
}

const FLAGS: [(FastMath, &str); 3] = [(FastMath::Nnan, "nnan,"), (FastMath::Ninf, "ninf,"), (FastMath::Nsz, "nsz,")];
/// The places of the two treatments.
const OUTPUT: u32 = 2;
const INPUT: u32 = 0;

impl FloatModeDomain {
    /// The width of a member.
    pub const WIDTH: u32 = 7;
}

impl<W: Word> FloatMode<W> {
    /// With these treatments of results and of operands.
    #[inline]
    pub fn new(flags: impl IntoIterator<Item = FastMath>, [output, input]: [Denormals; 2]) -> Self {
        let treatments = (output as u64) << OUTPUT | (input as u64) << INPUT;
        Self::of(W::new(FloatModeDomain::WIDTH, flags.into_iter().fold(treatments, |all, flag| all | 1 << flag as u32)))
    }

    /// The element with this word.
    #[inline]
    pub fn of(word: W) -> Self {
        Self::from_words(FloatModeDomain::WIDTH, [word])
    }

    /// Whether the flag is set.
    #[inline]
    pub fn has(self, flag: FastMath) -> W::Bool {
        self.words[0].bit(flag as u32)
    }

    /// Whether a denormal operand may be treated so.
    #[inline]
    pub fn may_read(self, denormals: Denormals) -> W::Bool {
        allows(self.treatment(INPUT), W::new(2, denormals as u64))
    }

    /// Whether a denormal result may be treated so.
    #[inline]
    pub fn may_write(self, denormals: Denormals) -> W::Bool {
        allows(self.treatment(OUTPUT), W::new(2, denormals as u64))
    }

    #[inline]
    fn treatment(self, place: u32) -> W {
        self.words[0].extract(place, 2)
    }
}

#[inline]
fn allows<W: Word>(treatment: W, other: W) -> W::Bool {
    treatment.equals(other) | treatment.equals(W::new(2, Denormals::Dynamic as u64))
}

impl Domain for FloatModeDomain {
    const NAME: &'static str = "float-mode";
    const UNIT: &'static str = "facts";

    type Words<W: Word> = [W; 1];

    fn words<W: Word>(_width: u32, word: impl FnMut(u32) -> W) -> [W; 1] {
        [Self::WIDTH].map(word)
    }

    #[inline]
    fn contains<W: Word>(element: FloatMode<W>, value: W) -> W::Bool {
        let member = FloatMode::of(value);
        !member.may_read(Denormals::Dynamic)
            & !member.may_write(Denormals::Dynamic)
            & Self::is_as_precise(member, element)
    }

    #[inline]
    fn is_as_precise<W: Word>(a: FloatMode<W>, b: FloatMode<W>) -> W::Bool {
        let has_same_flags = ((a.words[0] ^ b.words[0]) >> FastMath::Nnan as u32).is_zero();
        [OUTPUT, INPUT].into_iter().fold(has_same_flags, |all, at| all & allows(b.treatment(at), a.treatment(at)))
    }

    fn score(element: FloatMode<Bits128>) -> u32 {
        u32::from(!element.may_read(Denormals::Dynamic)) + u32::from(!element.may_write(Denormals::Dynamic))
    }

    /// No element has runs with different flags, and then this has those of the first.
    fn cover(runs: &[Run]) -> FloatMode<Bits128> {
        let first = runs[0].value;
        let differs = |at| runs.iter().any(|run| !(run.value ^ first).extract(at, 2).is_zero());
        let places = [OUTPUT, INPUT].into_iter().filter(|&at| differs(at));
        FloatMode::of(places.fold(first, |word, at| word | word.constant(Denormals::Dynamic as u64) << at))
    }

    fn all(_width: u32) -> impl Iterator<Item = FloatMode<Bits128>> {
        (0..1 << Self::WIDTH).map(|word| FloatMode::of(Bits128::new(Self::WIDTH, word)))
    }

    fn sample(draw: &mut dyn FnMut() -> Bits128) -> FloatMode<Bits128> {
        FloatMode::of(draw())
    }

    fn simpler(element: FloatMode<Bits128>, member: Bits128, offer: &mut dyn FnMut(Bits128, FloatMode<Bits128>)) {
        let words = [member].into_iter().filter(|&it| it != element.words[0]).chain(member.smaller());
        words.filter(|&it| FloatMode::of(it).contains(it)).for_each(|word| offer(word, FloatMode::of(word)));
    }

    fn member(element: FloatMode<Bits128>, seed: Bits128) -> Option<Bits128> {
        let picked = [OUTPUT, INPUT].into_iter().fold(element.words[0], |word, at| {
            let (dynamic, own) = (Denormals::Dynamic as u64, seed.extract(at, 2).unsigned() as u64);
            let is_open = element.treatment(at).unsigned() == dynamic.into();
            if is_open { word ^ word.constant(dynamic ^ (own % dynamic)) << at } else { word }
        });
        Some(picked)
    }

    fn parse(mut text: &str) -> Result<FloatMode<Bits128>, impl fmt::Display> {
        const USAGE: &str = "write any of nnan,ninf,nsz, and then one or two of ieee,preserve-sign,positive-zero,dynamic: \
            for results, and for operands";
        let mut flags = 0;
        while let Some((flag, rest)) = FLAGS.into_iter().find_map(|(flag, name)| Some((flag, text.strip_prefix(name)?)))
        {
            (flags, text) = (flags | 1 << flag as u32, rest);
        }
        let plain = Denormals::pair(text).map(|pair| FloatMode::<Bits128>::new([], pair).words[0]);
        plain.map(|word| FloatMode::of(word | word.constant(flags))).ok_or(USAGE)
    }

    fn write(element: FloatMode<Bits128>, out: &mut fmt::Formatter) -> fmt::Result {
        FLAGS.into_iter().filter(|it| element.has(it.0)).try_for_each(|(_, name)| out.write_str(name))?;
        match [OUTPUT, INPUT].map(|at| Denormals::NAMED[element.treatment(at).unsigned() as usize].1) {
            [output, input] if output == input => out.write_str(output),
            [output, input] => write!(out, "{output},{input}"),
        }
    }
}
