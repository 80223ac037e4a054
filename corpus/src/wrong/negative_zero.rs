//! Wrong claims about the sign of a float.

use soundbits_domain::{Abstract, Boolean, Classes, FloatSign, Word};

/// LLVM r293115: a square root has a clear sign. But negative zero is its own root.
pub fn sqrt_clears_sign<W: Word>(a: FloatSign<W>) -> FloatSign<W> {
    let [no, yes] = [false, true].map(W::Bool::constant);
    FloatSign::new(a.width(), Classes { negative: no, negative_zero: no, positive_zero: yes, positive: yes })
}
