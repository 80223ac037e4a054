//! What stands for each operation on narrow words when they are held in wide ones, under a mask.

use arrayvec::ArrayVec;
use soundbits_domain::{Bits, Boolean, MAX_WIDTH, Word};

use soundbits_kernel::term::{BOOL, Id, Op, Prop, Term};

/// Words up to this width, such as counts of bits, stay as they are.
pub const FIXED_WIDTH: u32 = 8;
/// A greater literal is taken to belong to one width, unless it is a power of two.
const GREATEST_LITERAL: u64 = 64;

pub type Arguments = ArrayVec<Id, 3>;

/// One operation, or a pattern of them whose length depends on the width.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Form {
    /// A variable or a hidden term, which is its own argument.
    Leaf,
    /// An operator, with its immediate.
    Plain(Op, u64),
    /// The number that is this width, less one or not.
    Width(u32, bool),
    /// The number that is the first width less the second.
    Gap(u32, u32),
    /// All ones, the sign bit's weight, or one less than that.
    Extreme(Extreme),
    SignBit,
    TrailingZeros,
    LeadingZeros,
    FillDown,
    /// A sum whose carries run from the top down.
    MirroredSum,
    /// The bits that are not below the width's trailing zeros.
    Aligned,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Extreme {
    Greatest,
    LeastSigned,
    GreatestSigned,
}

impl Extreme {
    /// For words whose bits are those of `mask`.
    fn of<W: Word>(self, mask: W) -> W {
        match self {
            Self::Greatest => mask,
            Self::LeastSigned => mask ^ mask >> 1,
            Self::GreatestSigned => mask >> 1,
        }
    }

    fn at(self, width: u32) -> u64 {
        self.of(Bits::new(width, u64::MAX)).unsigned()
    }
}

/// A form at its widths. One lemma links it to its wide form, whichever goal it is in.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Operator {
    form: Form,
    width: u32,
    argument_widths: ArrayVec<u32, 3>,
    wide: u32,
}

/// The mask of a width, marked so that it is no other constant and can become a variable.
pub fn mask(width: u32, wide: u32) -> Term {
    Term::from_u128(wide, !u128::MAX.unbounded_shl(width)).as_result()
}

/// The width as a number, marked likewise.
pub fn number(width: u32) -> Term {
    Term::new(FIXED_WIDTH, width.into()).as_result()
}

/// That `image` holds the value of `term`.
fn link(term: Id, image: Id) -> Prop {
    match term.node().width {
        BOOL => !(Prop(image) ^ Prop(term)),
        1..=FIXED_WIDTH => Term(image).equals(Term(term)),
        _ => Term(image).equals(Term(term).zext(image.node().width)),
    }
}

/// The `x` for which `term` is `pattern(x)`, looked for under the first piece that is taken of a word.
fn operand_of(term: Id, pattern: fn(Term) -> Term, pieces: usize) -> Option<Id> {
    let firsts = std::iter::successors(Some(term), |term| term.arguments().next()).take(3 * MAX_WIDTH as usize + 8);
    let piece = firsts.filter(|term| term.node().op == Op::Extract).nth(pieces)?;
    piece.arguments().next().filter(|&x| x.node().width == term.node().width && pattern(Term(x)).0 == term)
}

fn mirrored_sum(x: Term, y: Term) -> Term {
    (x.reverse_bits() + y.reverse_bits()).reverse_bits()
}

/// The two words of which `term` is the [`mirrored_sum`].
fn mirrored_addends(term: Id) -> Option<Arguments> {
    let sum = operand_of(term, Term::reverse_bits, 0).filter(|sum| sum.node().op == Op::Add)?;
    sum.arguments().map(|addend| operand_of(addend, Term::reverse_bits, 0)).collect()
}

fn aligned(width: u32) -> Id {
    (Term::new(width, 0).all_ones() << width.trailing_zeros()).0
}

impl Operator {
    /// How `term` is made, if that has a wide form. `widths` are those that vary, narrowest first.
    pub fn of(term: Id, is_leaf: bool, widths: &[u32], wide: u32) -> Option<(Self, Arguments)> {
        let (node, mut arguments) = (term.node(), term.arguments().collect::<Arguments>());
        let from = arguments.first().map_or(BOOL, |first| first.node().width);
        let mut on = |operand: Id, form| {
            arguments = Arguments::from_iter([operand]);
            form
        };
        let form = match node.op {
            _ if is_leaf => on(term, Form::Leaf),
            Op::Const => {
                let mut extremes = [Extreme::Greatest, Extreme::LeastSigned, Extreme::GreatestSigned].into_iter();
                let is_it = |it: &Extreme| {
                    (FIXED_WIDTH + 1..=u64::BITS).contains(&node.width) && it.at(node.width) == node.immediate
                };
                extremes.find(is_it).map(Form::Extreme).or_else(|| Self::constant(node.immediate, widths))?
            }
            Op::ZExt if node.width > FIXED_WIDTH => {
                let trailing = operand_of(term, Term::trailing_zeros, 0).map(|x| (x, Form::TrailingZeros));
                // Leading zeros are the trailing zeros of a reversal, so they are looked for first.
                let count = operand_of(term, Term::leading_zeros, 1).map(|x| (x, Form::LeadingZeros)).or(trailing);
                count.map_or(Form::Plain(Op::ZExt, 0), |(x, form)| on(x, form))
            }
            Op::Concat
                if node.width > FIXED_WIDTH
                    && let Some(addends) = mirrored_addends(term) =>
            {
                arguments = addends;
                Form::MirroredSum
            }
            Op::Concat if node.width > FIXED_WIDTH => {
                on(operand_of(term, Term::fill_down_by_carry, 1)?, Form::FillDown)
            }
            Op::Shl if node.width > FIXED_WIDTH && term == aligned(node.width) => {
                arguments.clear();
                Form::Aligned
            }
            Op::Extract if from > FIXED_WIDTH && node.immediate == u64::from(from - 1) => Form::SignBit,
            Op::Extract if node.immediate >= if node.width > FIXED_WIDTH { 1 } else { FIXED_WIDTH.into() } => {
                return None;
            }
            Op::Float => return None,
            op => Form::Plain(op, node.immediate),
        };
        let argument_widths = arguments.iter().map(|argument| argument.node().width).collect();
        Some((Self { form, width: node.width, argument_widths, wide }, arguments))
    }

    /// A wrong guess at what a number means gives a wide goal that is false, or that no other width has.
    fn constant(value: u64, widths: &[u32]) -> Option<Form> {
        let equals = |number: u32| value > 1 && value == number.into();
        let less = |by: u32| widths.iter().find(|&&width| equals(width - by)).map(|&width| Form::Width(width, by == 1));
        let gap = match *widths {
            [narrow, broad] if equals(broad - narrow) => Some(Form::Gap(broad, narrow)),
            _ => None,
        };
        less(0)
            .or(less(1))
            .or(gap)
            .or((value <= GREATEST_LITERAL || value.is_power_of_two()).then_some(Form::Plain(Op::Const, value)))
    }

    /// Whether it only joins truth values, and so needs no lemma.
    pub fn is_logic(&self) -> bool {
        self.width == BOOL && self.argument_widths.iter().all(|&width| width == BOOL)
    }

    /// What becomes a variable of the wide goal in place of `leaf`.
    pub fn stand_in(&self, leaf: Id) -> Id {
        if self.width > FIXED_WIDTH { Term(leaf).zext(self.wide).0 } else { leaf }
    }

    fn held_in(&self, width: u32) -> u32 {
        if width > FIXED_WIDTH { self.wide } else { width }
    }

    fn narrow(&self, arguments: &[Id]) -> Id {
        let (x, constant) = (|| Term(arguments[0]), |value: u32| Term::new(self.width, value.into()).0);
        match self.form {
            Form::Leaf => arguments[0],
            Form::Plain(op, immediate) => Id::new(op, self.width, immediate, arguments),
            Form::Width(width, less_one) => constant(width - u32::from(less_one)),
            Form::Gap(broad, narrow) => constant(broad - narrow),
            Form::Extreme(extreme) => Term::new(self.width, extreme.at(self.width)).0,
            Form::SignBit => x().extract(x().width() - 1, 1).0,
            Form::TrailingZeros => x().trailing_zeros().0,
            Form::LeadingZeros => x().leading_zeros().0,
            Form::FillDown => x().fill_down_by_carry().0,
            Form::MirroredSum => mirrored_sum(x(), Term(arguments[1])).0,
            Form::Aligned => aligned(self.width),
        }
    }

    /// The wide form, on the arguments' `images`. A leaf is its own.
    pub fn image(&self, images: &[Id]) -> Id {
        let (from, held) = (self.argument_widths.first().copied().unwrap_or(BOOL), self.held_in(self.width));
        let (x, y) = (|| Term(images[0]), || Term(images[1]));
        let cut = |word: Term| if self.width > FIXED_WIDTH { word & mask(self.width, self.wide) } else { word };
        let resized = |number: Term| if held > FIXED_WIDTH { number.zext(held) } else { number.trunc(held) };
        let sign = || mask(from, self.wide) ^ mask(from, self.wide) >> 1;
        let is_negative = || !(x() & sign()).is_zero();
        let extended = || is_negative().select(x() | !mask(from, self.wide), x());
        match self.form {
            Form::Leaf if self.width == BOOL => images[0],
            Form::Leaf => cut(Term(self.stand_in(images[0]))).0,
            Form::Width(width, false) => resized(number(width)).0,
            Form::Width(width, true) => resized(number(width) - number(width).one()).0,
            Form::Gap(broad, narrow) => resized(number(broad) - number(narrow)).0,
            Form::Extreme(extreme) => extreme.of(mask(self.width, self.wide)).0,
            Form::SignBit => Term::from_bool(is_negative()).0,
            Form::TrailingZeros => (x() | !mask(from, self.wide)).trailing_zeros().0,
            Form::LeadingZeros => {
                let padding = Term::new(FIXED_WIDTH, self.wide.into()) - number(from);
                resized(x().leading_zeros().trunc(FIXED_WIDTH) - padding).0
            }
            Form::FillDown => x().fill_down_by_carry().0,
            Form::MirroredSum => mirrored_sum(x(), y()).0,
            Form::Aligned => cut(resized(number(self.width)).fill_up()).0,
            Form::Plain(Op::Slt, _) if from > FIXED_WIDTH => (x() ^ sign()).ult(y() ^ sign()).0,
            Form::Plain(Op::AShr, _) if from > FIXED_WIDTH => cut(extended().ashr(y())).0,
            Form::Plain(Op::SExt, _) if from > FIXED_WIDTH => cut(extended()).0,
            Form::Plain(op, immediate) => {
                let same = Id::new(op, held, immediate, images);
                let spills =
                    [Op::Not, Op::Neg, Op::Add, Op::Sub, Op::Mul, Op::Shl, Op::SExt, Op::Extract].contains(&op);
                if spills && self.width != BOOL { cut(Term(same)).0 } else { same }
            }
        }
    }

    /// That the link between the arguments and their images carries over. Its variables are the
    /// arguments, and then their images.
    pub fn lemma(&self) -> Prop {
        let widths = self.argument_widths.iter().copied();
        let widths = widths.clone().chain(widths.map(|width| self.held_in(width)));
        let variables: Vec<Id> = widths.enumerate().map(|(number, width)| Term::variable(number, width).0).collect();
        let (arguments, images) = variables.split_at(self.argument_widths.len());
        if self.form == Form::Leaf {
            return link(arguments[0], self.image(arguments));
        }
        let given = Prop::all(arguments.iter().zip(images).map(|(&argument, &image)| link(argument, image)));
        given.implies(link(self.narrow(arguments), self.image(images)))
    }
}
