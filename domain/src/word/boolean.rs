use core::ops::{BitAnd, BitOr, BitXor, Not};

/// A truth value: `bool` natively, a formula in the prover.
pub trait Boolean:
    Choose<Self> + Not<Output = Self> + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// A truth value that depends on no input.
    fn constant(value: bool) -> Self;

    /// `then` where `self` holds, and `otherwise` elsewhere.
    #[inline]
    fn select<T: Choose<Self>>(self, then: T, otherwise: T) -> T {
        T::choose(self, then, otherwise)
    }

    /// Like [`select`](Self::select), but a native run computes one arm only.
    #[inline]
    fn branch<T: Choose<Self>>(self, then: impl Fn() -> T, otherwise: impl Fn() -> T) -> T {
        self.select(then(), otherwise())
    }

    /// False only where `self` holds and `consequence` does not.
    #[inline]
    fn implies(self, consequence: Self) -> Self {
        !self | consequence
    }
}

/// A value that a [`Boolean`] can choose between.
pub trait Choose<B>: Copy {
    /// `then` where `condition` holds, and `otherwise` elsewhere.
    fn choose(condition: B, then: Self, otherwise: Self) -> Self;
}

impl<B: Copy, First: Choose<B>, Second: Choose<B>> Choose<B> for (First, Second) {
    #[inline]
    fn choose(condition: B, then: Self, otherwise: Self) -> Self {
        (First::choose(condition, then.0, otherwise.0), Second::choose(condition, then.1, otherwise.1))
    }
}

impl Choose<bool> for bool {
    #[inline]
    fn choose(condition: bool, then: Self, otherwise: Self) -> Self {
        if condition { then } else { otherwise }
    }
}

impl Boolean for bool {
    #[inline]
    fn constant(value: bool) -> Self {
        value
    }

    #[inline(always)]
    fn branch<T: Choose<Self>>(self, then: impl Fn() -> T, otherwise: impl Fn() -> T) -> T {
        if self { then() } else { otherwise() }
    }
}
