//! Loads from constant globals.

use soundbits_domain::{Bits128, Word};

use super::Lowering;
use crate::Fact;
use crate::engine::graph::NodeId;
use crate::engine::operation::Operation;
use crate::engine::rules::Integer;
use crate::engine::scalar::exactly;
use crate::engine::store::Column;
use soundbits_llvm::ir::{Flags, Op, Scalar, ValueId, VectorLength};

const MOST_OFFSETS: usize = 4;
const MOST_ENTRIES: usize = 4096;

impl Lowering<'_> {
    /// A load outside the global is undefined behaviour, so the value is one of the entries that it can address.
    pub(super) fn table_entry(&mut self, load: ValueId) -> Option<NodeId> {
        let column = self.column(load)?;
        let fact = match self.store.columns.get(&column) {
            Some(&fact) => fact,
            None => {
                let entries = Fact::Integer(self.entries(column)?);
                let fact = self.store.add(entries);
                *self.store.columns.entry(column).or_insert(fact)
            }
        };
        Some(self.leaf(fact))
    }

    fn column(&self, load: ValueId) -> Option<Column> {
        let (function, value) = (self.function, self.function.value(load));
        let (Scalar::Integer(width @ (8 | 16 | 32 | 64)), VectorLength::None) = (value.ty.scalar, value.ty.lanes)
        else {
            return None;
        };
        let base_of = |&id: &ValueId| (function.value(id).op == Op::Offset).then(|| function.operands_of(id)[0]);
        let chain = || std::iter::successors(Some(function.operands_of(load)[0]), base_of).take(MOST_OFFSETS + 1);
        let Op::Global(global) = function.value(chain().last()?).op else { return None };
        self.module.globals[global.0 as usize].content.as_ref().filter(|_| !value.flags.contains(Flags::MAY_STOP))?;

        let (mut offset, mut stride, mut may_wrap) = (0i128, 0, false);
        for id in chain().filter(|id| base_of(id).is_some()) {
            may_wrap |= !function.value(id).flags.intersects(Flags::INBOUNDS | Flags::NSW);
            for step in function.operands_of(id)[1..].chunks_exact(2) {
                let size = self.signed_literal(step[1])?;
                match self.signed_literal(step[0]) {
                    Some(index) => offset += i128::from(index.checked_mul(size)?),
                    None => stride = num_integer::gcd(stride, size.unsigned_abs()),
                }
            }
        }
        // Only a power of two still divides an offset that has wrapped.
        let stride = if may_wrap { stride & stride.wrapping_neg() } else { stride };
        let first = offset.checked_rem_euclid(stride.into()).unwrap_or(offset).try_into().ok()?;
        Some(Column { global, first, stride, bytes: width as usize / 8 })
    }

    fn signed_literal(&self, value: ValueId) -> Option<i64> {
        Bits128::from_u128(self.width_of(value)?, self.literal(value)?).signed().try_into().ok()
    }

    fn entries(&self, Column { global, first, stride, bytes }: Column) -> Option<Integer> {
        let content = self.module.globals[global.0 as usize].content.as_ref()?.get(first as usize..)?;
        let entries = content.windows(bytes).step_by(if stride == 0 { usize::MAX } else { stride as usize });
        let number = |entry: &[u8]| {
            let append = |so_far: u64, &byte: &u8| so_far << 8 | u64::from(byte);
            if self.module.is_big_endian { entry.iter().fold(0, append) } else { entry.iter().rfold(0, append) }
        };
        let join = |a, b| self.store.rules.on_integers(Operation::Join, [a, b, a]);
        let is_short = entries.len() <= MOST_ENTRIES;
        is_short.then(|| entries.map(|entry| exactly(Bits128::new(bytes as u32 * 8, number(entry)))).reduce(join))?
    }
}
