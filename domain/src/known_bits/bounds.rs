use crate::{Abstract, Choose, Word};

/// The words from `min` to `max`, unsigned and without wrapping. Empty if `min` is the greater.
///
/// Rules use it for the steps that are about magnitude alone. Such a step has no bitwise
/// operation in it, so the prover can take it over the integers, for every width at once.
#[derive(Clone, Copy)]
pub struct Bounds<W: Word> {
    min: W,
    max: W,
    witness: W::Witness,
}

impl<W: Word> Bounds<W> {
    /// The words from `min` to `max`, both included.
    #[inline]
    pub fn new(min: W, max: W) -> Self {
        Self { min, max, witness: W::Witness::default() }
    }

    /// The least member.
    #[inline]
    pub fn min(self) -> W {
        self.min
    }

    /// The greatest member.
    #[inline]
    pub fn max(self) -> W {
        self.max
    }
}

impl<W: Word> Abstract<W> for Bounds<W> {
    #[inline]
    fn width(self) -> u32 {
        self.min.width()
    }

    #[inline]
    fn contains(self, value: W) -> W::Bool {
        self.min.ule(value) & value.ule(self.max)
    }

    #[inline]
    fn map_words(self, mut replace: impl FnMut(W) -> W) -> Self {
        Self { min: replace(self.min), max: replace(self.max), ..self }
    }

    #[inline]
    fn witness(self) -> Option<W> {
        W::from_witness(self.witness)
    }

    #[inline]
    fn with_witness(self, witness: Option<W>) -> Self {
        Self { witness: W::into_witness(witness), ..self }
    }
}

impl<W: Word> Choose<W::Bool> for Bounds<W> {
    #[inline]
    fn choose(condition: W::Bool, then: Self, otherwise: Self) -> Self {
        let (min, max) = Choose::choose(condition, (then.min, then.max), (otherwise.min, otherwise.max));
        Self::new(min, max).with_witness(then.witness().or(otherwise.witness()))
    }
}
