//! The analysis gets its arithmetic from proved rules, and from the identities that are proved here.

mod identities;
mod orders;

use soundbits_llvm::ir::{Binary, Flags, Predicate};

const PREDICATES: [Predicate; 10] = {
    use Predicate::*;
    [Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge]
};

const INTEGER_OPERATIONS: [Binary; 13] = {
    use Binary::*;
    [Add, Sub, Mul, Udiv, Sdiv, Urem, Srem, Shl, Lshr, Ashr, And, Or, Xor]
};

const WRAP_FLAGS: [Flags; 4] = [Flags::empty(), Flags::NSW, Flags::NUW, Flags::NSW.union(Flags::NUW)];

/// Each set of flags that LLVM allows on the operation.
fn flags_of(op: Binary) -> Vec<Flags> {
    match op {
        Binary::Add | Binary::Sub | Binary::Mul | Binary::Shl => WRAP_FLAGS.into(),
        Binary::Udiv | Binary::Sdiv | Binary::Lshr | Binary::Ashr => vec![Flags::empty(), Flags::EXACT],
        Binary::Or => vec![Flags::empty(), Flags::DISJOINT],
        _ => vec![Flags::empty()],
    }
}

fn casts() -> impl Iterator<Item = (soundbits_llvm::ir::Cast, Flags)> {
    use soundbits_llvm::ir::Cast::{Sext, Trunc, Zext};
    let extensions = [(Zext, Flags::empty()), (Zext, Flags::NNEG), (Sext, Flags::empty())];
    extensions.into_iter().chain(WRAP_FLAGS.map(|flags| (Trunc, flags)))
}
