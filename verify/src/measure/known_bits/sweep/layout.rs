//! Reads an operation's operands as one string of bits.

use std::ops::BitAnd;

use soundbits_corpus::PerInput;
use soundbits_domain::{Bits, Word};
use soundbits_transfer::Shape;

use crate::rule::Runs;
use crate::{Known, Operation};

/// The last bits of the string are decided all at once, into a row of cases.
const ROW_BITS: u32 = 6;

/// Known bits without their width. The join is AND, since an empty value has every bit set.
#[derive(Clone, Copy, Default)]
pub(super) struct Masks {
    pub zeros: u64,
    pub ones: u64,
}

impl Masks {
    const EMPTY: Self = Self { zeros: u64::MAX, ones: u64::MAX };

    /// With bit `index` decided as 0, as 1, and as unknown.
    pub fn decide(self, index: u32) -> [Self; 3] {
        [Self { zeros: self.zeros | 1 << index, ..self }, Self { ones: self.ones | 1 << index, ..self }, self]
    }

    #[inline]
    pub fn field(self, Field { offset, width }: Field) -> Known {
        Known::from_masks(Bits::new(width, self.zeros >> offset), Bits::new(width, self.ones >> offset))
    }
}

impl BitAnd for Masks {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self { zeros: self.zeros & other.zeros, ones: self.ones & other.ones }
    }
}

/// An operand's part of the string.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub offset: u32,
    pub width: u32,
}

/// Where the operands are in the string.
pub(super) struct Layout<'a> {
    pub operation: &'a Operation,
    pub shape: Shape,
    pub bits: u32,
    pub fields: PerInput<Field>,
    pub row_bits: u32,
    /// What each place in a row says of those bits.
    pub places: Vec<Masks>,
    pub result_width: u32,
}

impl<'a> Layout<'a> {
    /// A widest operand takes the lowest bits, so that few others change along a row.
    pub fn new(operation: &'a Operation, shape: Shape) -> Self {
        let mut fields: PerInput<_> =
            operation.signature.operands.iter().map(|size| Field { offset: 0, width: size.at(shape) }).collect();
        let inner = (0..fields.len()).max_by_key(|&index| fields[index].width).expect("an operation has an operand");
        let mut bits = fields[inner].width;
        for index in (0..fields.len()).rev().filter(|&index| index != inner) {
            fields[index].offset = bits;
            bits += fields[index].width;
        }
        let row_bits = bits.min(ROW_BITS);
        let refine = |row: Vec<Masks>, index| row.into_iter().flat_map(|masks| masks.decide(index)).collect();
        let places = (0..row_bits).rev().fold(vec![Masks::default()], refine);
        Self { operation, shape, bits, fields, row_bits, places, result_width: operation.signature.result.at(shape) }
    }

    /// The result for one concrete string, joined over every choice.
    pub fn run(&self, string: u32) -> Masks {
        let field = |field: &Field| Bits::new(field.width, (string >> field.offset).into());
        let mut inputs: PerInput<_> = self.fields.iter().map(field).collect();
        let result = |inputs: &[Bits]| match Bits::apply(self.operation, inputs, self.shape) {
            outcome if outcome.defined => Masks { zeros: (!outcome.value).unsigned(), ones: outcome.value.unsigned() },
            _ => Masks::EMPTY,
        };
        let Some(size) = self.operation.signature.choices.first() else {
            return result(&inputs);
        };
        Known::any(size.at(self.shape)).members().fold(Masks::EMPTY, |all, choice| {
            inputs.truncate(self.fields.len());
            inputs.push(choice);
            all & result(&inputs)
        })
    }
}
