//! What a state's fields say of a value. A proof of a project trusts [`Fact::holds`] and [`Fact::fits`].

use soundbits_domain::{Abstract, Boolean, FloatClass, FloatMode, FloatModeDomain, Word, float};

/// The kinds of fact. The manual has the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Signed,
    Unsigned,
    BaseSize,
    FirstLast,
    HalfOpen,
    ValueMask,
    ZeroOne,
    MustMay,
    May,
    SignMask,
    Repeats,
    SignBits,
    Stride,
    NonZero,
    Empty,
    Equal,
    FloatClass,
    Sign,
    Denormals,
}

/// Each kind's key in a manifest, and what its fields are.
pub const KINDS: [(Kind, &str, &[&str]); 19] = [
    (Kind::Signed, "signed", &["least", "greatest"]),
    (Kind::Unsigned, "unsigned", &["least", "greatest"]),
    (Kind::BaseSize, "base-size", &["base", "size"]),
    (Kind::FirstLast, "first-last", &["first", "last"]),
    (Kind::HalfOpen, "half-open", &["start", "end"]),
    (Kind::ValueMask, "value-mask", &["value", "mask"]),
    (Kind::ZeroOne, "zero-one", &["zero", "one"]),
    (Kind::MustMay, "must-may", &["must", "may"]),
    (Kind::May, "may", &["may"]),
    (Kind::SignMask, "sign-mask", &["mask"]),
    (Kind::Repeats, "repeats", &["mask"]),
    (Kind::SignBits, "sign-bits", &["count"]),
    (Kind::Stride, "stride", &["step", "offset"]),
    (Kind::NonZero, "non-zero", &["flag"]),
    (Kind::Empty, "empty", &["flag"]),
    (Kind::Equal, "equal", &["value"]),
    (Kind::FloatClass, "float-class", &["classes"]),
    (Kind::Sign, "sign", &["clear", "set"]),
    (Kind::Denormals, "denormals", &["output", "input"]),
];

impl Kind {
    pub fn key(self) -> &'static str {
        KINDS[self as usize].1
    }

    pub fn is_known_bits(self) -> bool {
        matches!(self, Self::ValueMask | Self::ZeroOne | Self::MustMay | Self::May | Self::Equal)
    }

    /// Whether its fields have a bit for each of the value's.
    pub fn is_masks(self) -> bool {
        self.is_known_bits() || matches!(self, Self::SignMask | Self::Repeats)
    }

    pub fn is_arc(self) -> bool {
        matches!(self, Self::BaseSize | Self::FirstLast | Self::HalfOpen)
    }
}

/// One of a state's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub name: String,
    pub width: u32,
    pub is_signed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub kind: Kind,
    /// The position of each field among the state's, and whether it is signed.
    pub fields: Vec<(usize, bool)>,
    /// It is about so many low bits of the value.
    pub bits: u32,
    /// Whether masks that are wider than that describe copies of the sign above, and not zeros.
    pub extends_sign: bool,
}

/// A word, as the integer that it holds.
#[derive(Clone, Copy)]
pub struct Number<W> {
    pub word: W,
    pub is_signed: bool,
}

impl<W: Word> Number<W> {
    /// Extended, or cut.
    pub fn resized(self, width: u32) -> W {
        match width.cmp(&self.word.width()) {
            std::cmp::Ordering::Equal => self.word,
            std::cmp::Ordering::Less => self.word.trunc(width),
            _ if self.is_signed => self.word.sext(width),
            _ => self.word.zext(width),
        }
    }

    pub fn is_at_most(self, other: Self) -> W::Bool {
        let width = self.word.width().max(other.word.width());
        let (ours, theirs) = (self.resized(width), other.resized(width));
        match (self.is_signed, other.is_signed) {
            (true, true) => ours.sle(theirs),
            (false, false) => ours.ule(theirs),
            (true, false) => ours.is_negative() | ours.ule(theirs),
            (false, true) => !theirs.is_negative() & ours.ule(theirs),
        }
    }
}

impl Fact {
    pub fn field<W: Word>(&self, words: &[W], at: usize) -> Number<W> {
        let (position, is_signed) = self.fields[at.min(self.fields.len() - 1)];
        Number { word: words[position], is_signed }
    }

    /// Whether it reads the value as signed.
    pub fn is_signed(&self) -> bool {
        match self.kind {
            Kind::Signed | Kind::SignMask | Kind::Repeats | Kind::SignBits => true,
            Kind::Stride => self.fields[1].1,
            kind => kind.is_known_bits() && self.extends_sign,
        }
    }

    /// The part of `value` that it is about.
    pub fn part<W: Word>(&self, value: W) -> Number<W> {
        Number { word: Number { word: value, is_signed: false }.resized(self.bits), is_signed: self.is_signed() }
    }

    pub fn holds<W: Word>(&self, words: &[W], value: W) -> W::Bool {
        let (value, first, second) = (self.part(value), self.field(words, 0), self.field(words, 1));
        let (a, b, low) = (first.word, second.word, |number: Number<W>| number.resized(self.bits));
        let (bits, unsigned) = (value.resized(a.width()), |word| Number { word, is_signed: false });
        let has_sign_in = |mask: W| (bits & mask).is_zero() | (bits & mask).equals(mask);
        match self.kind {
            Kind::Signed | Kind::Unsigned => first.is_at_most(value) & value.is_at_most(second),
            Kind::BaseSize => unsigned(value.word - low(first)).is_at_most(second),
            Kind::FirstLast => (value.word - low(first)).ule(low(second) - low(first)),
            Kind::HalfOpen => {
                let is_full = low(first).equals(low(second)) & (!low(first)).is_zero();
                is_full | (value.word - low(first)).ult(low(second) - low(first))
            }
            Kind::ValueMask => (bits & !b).equals(a),
            Kind::ZeroOne => (bits & a | !bits & b).is_zero(),
            Kind::MustMay => (!bits & a | bits & !b).is_zero(),
            Kind::May => (bits & !a).is_zero(),
            Kind::Equal => bits.equals(a),
            Kind::SignMask => is_left_aligned(a) & has_sign_in(a),
            Kind::Repeats => is_left_aligned(a) & has_sign_in(a.ashr(a.one())),
            Kind::SignBits => {
                let (mask, is_possible) =
                    (self.sign_bits(first), first.is_at_most(unsigned(W::new(8, self.bits.into()))));
                is_possible & ((value.word & mask).is_zero() | (value.word & mask).equals(mask))
            }
            Kind::Stride => {
                let width = self.bits.max(a.width()).max(b.width());
                let (value_word, offset) = (value.resized(width), second.resized(width));
                let distance = second.is_at_most(value).select(value_word - offset, offset - value_word);
                let step = first.resized(width);
                distance.urem(if first.is_signed { step.abs() } else { step }).is_zero()
            }
            Kind::NonZero => a.is_zero() | !value.word.is_zero(),
            Kind::Empty => a.is_zero(),
            Kind::FloatClass => self.classes(words).contains(value.word),
            Kind::Sign => value.word.is_negative().select(a.is_zero(), b.is_zero()),
            Kind::Denormals => {
                let is_named = |word: W| word.trunc(2).zext(word.width()).equals(word);
                is_named(a) & is_named(b) & self.mode(words).contains(value.word)
            }
        }
    }

    /// The floats that a mask of `llvm.is.fpclass` stands for.
    pub fn classes<W: Word>(&self, words: &[W]) -> FloatClass<W> {
        FloatClass::from_test(self.bits, self.field(words, 0).word.trunc(float::CLASS_COUNT))
    }

    /// The two treatments of denormals, with no flag.
    pub fn mode<W: Word>(&self, words: &[W]) -> FloatMode<W> {
        let [output, input] = [0, 1].map(|at| self.field(words, at).word.trunc(2));
        FloatMode::of(output.concat(input).zext(FloatModeDomain::WIDTH))
    }

    /// The top bits, for a `count` of up to all of them.
    pub fn sign_bits<W: Word>(&self, count: Number<W>) -> W {
        let (all, is_none) =
            (W::new(self.bits, u64::MAX), count.is_at_most(Number { word: count.word.zero(), ..count }));
        is_none.select(all.zero(), !(all >> count.resized(self.bits)))
    }

    /// Whether each field that is wider than the value is no more than its low bits, extended.
    pub fn fits<W: Word>(&self, words: &[W]) -> W::Bool {
        let wide = self.fields.iter().map(|&(at, _)| words[at]).filter(|word| word.width() > self.bits);
        let each = wide.map(|word| self.part(word).resized(word.width()).equals(word));
        let is_sized = self.kind.is_masks() || self.kind.is_arc() || matches!(self.kind, Kind::Signed | Kind::Unsigned);
        each.filter(|_| is_sized).fold(W::Bool::constant(true), |all, next| all & next)
    }

    /// What keeps these `fields` from being the fact's, if anything does.
    pub fn misfit(&self, fields: &[Field], must_fit: bool) -> Option<String> {
        let (key, bits) = (self.kind.key(), self.bits);
        let own = Vec::from_iter(self.fields.iter().map(|&(at, _)| &fields[at]));
        own.iter().find_map(|&&Field { ref name, width, is_signed }| {
            let as_bits = "To take its bits as they are, cast it in `make` and `getters`";
            Some(match self.kind {
                Kind::Signed if !is_signed => format!("{name} is unsigned, so it cannot hold a negative bound. {as_bits}"),
                Kind::Unsigned if is_signed && width == bits => {
                    format!("{name} is signed, so it cannot hold the upper half of the bounds. {as_bits}")
                }
                kind if (kind.is_masks() || kind.is_arc()) && width < bits => {
                    format!("{name} has {width} bits, and `{key}` is about {bits}. `bits = {width}` makes it about the low ones")
                }
                Kind::FirstLast | Kind::HalfOpen if width > bits && !must_fit => {
                    format!("{name} has {width} bits, and an end of an arc has {bits}. Give the state `fits = true`")
                }
                Kind::FloatClass if ![16, 32, 64].contains(&bits) => "a float has 16, 32 or 64 bits".into(),
                Kind::FloatClass if width < float::CLASS_COUNT => format!("{name} has {width} bits, and there are ten classes"),
                Kind::Denormals if bits != FloatModeDomain::WIDTH => "`denormals` is for the mode of an operation on floats".into(),
                Kind::Denormals if width < 2 => format!("{name} has one bit, and there are four treatments"),
                kind if kind.is_masks() && width != own[0].width => format!("{name} and {} differ in width", own[0].name),
                _ => return None,
            })
        })
    }
}

/// Whether its ones, if any, are all above its zeros.
fn is_left_aligned<W: Word>(mask: W) -> W::Bool {
    (mask << 1u32 & !mask).is_zero()
}
