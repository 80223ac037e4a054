//! What must hold of every domain and of the code that measures it.

mod laws;
mod listing;
mod measured;
mod programs;

use soundbits_domain::{Bits128, Word};

fn words(width: u32) -> impl Iterator<Item = Bits128> + Clone {
    (0..1 << width).map(move |word| Bits128::new(width, word))
}
