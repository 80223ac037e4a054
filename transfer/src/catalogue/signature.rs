//! The inputs and the result of an operation, and the widths at which it exists.

use soundbits_domain::float::FLOAT_WIDTHS;
use soundbits_domain::{Boolean, MAX_WIDTH, Word};

/// The widths at which an operation is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    /// A cast's result width. For other operations, the width of the widest operand or result.
    pub width: u32,
    /// The width that a cast starts from.
    pub from_width: Option<u32>,
}

impl Shape {
    /// The shape of anything but a cast.
    pub fn of(width: u32) -> Self {
        Self { width, from_width: None }
    }

    /// The wider of a cast's two widths, or else the only one.
    pub fn widest(self) -> u32 {
        self.width.max(self.from_width.unwrap_or(0))
    }
}

/// The width of one input or of the result, in terms of a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// The shape's `width`.
    Full,
    /// Half of the shape's `width`.
    Half,
    /// The shape's `from_width`.
    From,
    /// One bit.
    Bit,
    /// So many bits at every shape, as for a register whose low part an operation uses.
    Fixed(u32),
}

impl Size {
    /// The number of bits.
    #[inline]
    pub fn at(self, shape: Shape) -> u32 {
        match self {
            Self::Full => shape.width,
            Self::Half => shape.width / 2,
            Self::From => shape.from_width.expect("a cast's shape has two widths"),
            Self::Bit => 1,
            Self::Fixed(width) => width,
        }
    }
}

/// The shapes at which an operation exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Widths {
    /// One width, a multiple of this.
    MultipleOf(u32),
    /// Two widths, and `from_width` is the smaller.
    Widening,
    /// Two widths, and `from_width` is the larger.
    Narrowing,
    /// One width, that of a floating-point format.
    Floats,
    /// Two widths: any `from_width`, and that of a floating-point format.
    ToFloat,
    /// Two widths: that of a floating-point format, and any `width`.
    FromFloat,
    /// The widths of two floating-point formats, and `from_width` is the smaller.
    FloatWidening,
    /// Likewise, and `from_width` is the larger.
    FloatNarrowing,
}

/// The inputs and the result of an operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature {
    /// The operands, which a rule sees as abstract values.
    pub operands: &'static [Size],
    /// Last inputs of the meaning that no rule sees, such as the edge into a phi.
    pub choices: &'static [Size],
    /// The result.
    pub result: Size,
    /// The shapes at which the operation exists.
    pub widths: Widths,
    /// The width that a rule or a meaning gets as a plain number, if it takes one.
    pub parameter: Size,
    /// The input that picks which of the last two operands is read: the first of them when set.
    pub selector: Option<usize>,
    /// Whether any number of operands is allowed, by folding the two-operand rule over them.
    pub folds: bool,
}

use Size::{Bit, From, Full, Half};

impl Signature {
    /// `(w) -> w`
    pub const UNARY: Self = Self::new(&[Full], Full);
    /// `(w, w) -> w`
    pub const BINARY: Self = Self::new(&[Full, Full], Full);
    /// `(w, w, w) -> w`
    pub const TERNARY: Self = Self::new(&[Full, Full, Full], Full);
    /// `(w) -> 1`
    pub const QUESTION: Self = Self::new(&[Full], Bit);
    /// `(w, w) -> 1`
    pub const PREDICATE: Self = Self::new(&[Full, Full], Bit);
    /// `(w, w, 1) -> w`
    pub const WITH_CARRY: Self = Self::new(&[Full, Full, Bit], Full);
    /// `(w) -> w`, for an even number of bytes.
    pub const BYTE_PAIRS: Self = Self { widths: Widths::MultipleOf(16), ..Self::UNARY };
    /// `(from) -> w`, for a smaller `from`.
    pub const EXTEND: Self = Self { widths: Widths::Widening, ..Self::new(&[From], Full) };
    /// Like [`EXTEND`](Self::EXTEND), with a word that supplies the new bits.
    pub const EXTEND_ANY: Self = Self { choices: &[Full], ..Self::EXTEND };
    /// `(w) -> w`, from the low `from` bits.
    pub const EXTEND_IN_PLACE: Self = Self { widths: Widths::Widening, parameter: From, ..Self::UNARY };
    /// `(from) -> w`, for a larger `from`.
    pub const TRUNCATE: Self = Self { widths: Widths::Narrowing, ..Self::EXTEND };
    /// `(w) -> w/2`
    pub const SPLIT: Self = Self { widths: Widths::MultipleOf(2), ..Self::new(&[Full], Half) };
    /// `(w/2, w/2) -> w`
    pub const PAIR: Self = Self { widths: Widths::MultipleOf(2), ..Self::new(&[Half, Half], Full) };
    /// `(1, w, w) -> w`
    pub const SELECT: Self = Self { selector: Some(0), ..Self::new(&[Bit, Full, Full], Full) };
    /// `(w, w, ...) -> w`, with a bit that says which edge was taken.
    pub const PHI: Self = Self { choices: &[Bit], selector: Some(2), folds: true, ..Self::BINARY };

    /// At every width, with no choice.
    pub const fn new(operands: &'static [Size], result: Size) -> Self {
        let widths = Widths::MultipleOf(1);
        Self { operands, choices: &[], result, widths, parameter: Full, selector: None, folds: false }
    }

    /// The sizes of the meaning's inputs: the operands, and then the choices.
    pub fn inputs(&self) -> impl Iterator<Item = Size> + Clone {
        self.operands.iter().chain(self.choices).copied()
    }

    /// Whether the operation exists at `shape`.
    pub fn allows(&self, shape: Shape) -> bool {
        let in_range = |width| (1..=MAX_WIDTH).contains(&width);
        let is_float = |width| FLOAT_WIDTHS.contains(&width);
        in_range(shape.width)
            && match (self.widths, shape.from_width) {
                (Widths::MultipleOf(step), None) => shape.width.is_multiple_of(step),
                (Widths::Widening, Some(from)) => in_range(from) && from < shape.width,
                (Widths::Narrowing, Some(from)) => in_range(from) && from > shape.width,
                (Widths::Floats, None) => is_float(shape.width),
                (Widths::ToFloat, Some(from)) => in_range(from) && is_float(shape.width),
                (Widths::FromFloat, Some(from)) => is_float(from),
                (Widths::FloatWidening, Some(from)) => is_float(from) && is_float(shape.width) && from < shape.width,
                (Widths::FloatNarrowing, Some(from)) => is_float(from) && is_float(shape.width) && from > shape.width,
                _ => false,
            }
    }

    /// The shapes whose [widest](Shape::widest) width is `widest`.
    pub fn shapes(self, widest: u32) -> impl Iterator<Item = Shape> {
        let casts = (1..widest).flat_map(move |narrow| [(widest, narrow), (narrow, widest)]).chain([(widest, widest)]);
        let casts = casts.map(|(width, from)| Shape { width, from_width: Some(from) });
        casts.chain([Shape::of(widest)]).filter(move |&shape| self.allows(shape))
    }

    /// Whether the result depends on operand `index` at these inputs. An operand that is not read
    /// may be poison, so its abstract value may be empty.
    #[inline]
    pub fn reads<W: Word>(&self, index: usize, inputs: &[W]) -> W::Bool {
        match (self.selector, self.operands.len() - index) {
            (Some(selector), 2) => inputs[selector].bit(0),
            (Some(selector), 1) => !inputs[selector].bit(0),
            _ => W::Bool::constant(true),
        }
    }
}
