//! What must hold of every domain and of the code that measures it. No test here names one.

mod laws;
mod listing;
mod measured;

use soundbits_domain::{Bits, Word};

fn words(width: u32) -> impl Iterator<Item = Bits> + Clone {
    (0..1 << width).map(move |word| Bits::new(width, word))
}
