//! Chooses the vector instructions at run time.

use multiversion::multiversion;

/// Which instructions to use. The results are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instructions {
    /// AVX2 if this processor has it, and otherwise the portable ones.
    Best,
    /// Those that every processor of the target has.
    Portable,
}

impl Instructions {
    /// Runs `work`. Only what is inlined into it, with `#[inline(always)]`, gets these instructions.
    #[inline]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        match self {
            Self::Best => with_best(work),
            Self::Portable => work(),
        }
    }
}

#[multiversion(targets("x86_64+avx2+popcnt"))]
fn with_best<R, F: FnOnce() -> R>(work: F) -> R {
    work()
}
